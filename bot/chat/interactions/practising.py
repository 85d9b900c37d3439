"""Private practice and its lessons, in one message that every tap redraws."""

from typing import TypeGuard, get_args

from bot.chat.interactions import browser, learning, playing
from bot.chat.interactions.request import Request
from bot.chat.screens import buttons
from bot.chat.screens.buttons.practice import PracticeSetting
from bot.chat.screens.frame import Frame
from bot.chat.screens.guides import rules_frame
from bot.chat.screens.practice.lessons import lesson_frame, lessons_frame
from bot.chat.screens.practice.options import options_frame
from bot.chat.screens.practice.playing import picker_frame, practice_frame, with_way_back
from bot.chat.screens.reports.advice import coach_text
from bot.chat.screens.table.browser import with_open_table
from bot.chat.screens.table.seat_buttons import Picker, next_draw
from bot.person import Person
from bot.tables import commands
from bot.tables.errors import OutOfTurn, StillWorking
from bot.tables.state.private import PRIVATE_TABLE
from bot.tables.state.seat import Turn
from bot.tables.view import PlayerView
from bot.words.lessons import lesson_page
from games.variants import GAMES
from games.view import View


def is_at_private_table(button: buttons.ids.AnyTap | None) -> TypeGuard[buttons.ids.AnyTap]:
    """A private table has the same buttons as any other, under an id that no other has."""
    return isinstance(button, buttons.base.AtTable | buttons.report.Review) and button.table == PRIVATE_TABLE


async def open_practice(
    request: Request, game: str | None = None, opponents: int | None = None, level: str | None = None
) -> None:
    screen = await _Screen.of(request)
    table = await request.practice.open(screen.owner, await _change(request, game, opponents, level))
    await request.reply.show_to_keep(screen.frame(table))


async def handle(request: Request, button: buttons.ids.AnyTap) -> None:
    if isinstance(button, buttons.practice.OpenPractice):
        await open_practice(request, button.game or None)
    elif isinstance(button, buttons.practice.LearnToPlay):
        await request.reply.show_to_keep(lessons_frame())
    elif isinstance(button, buttons.practice.ListLessons):
        await request.reply.replace(lessons_frame())
    else:
        screen = await _Screen.of(request)
        try:
            await screen.answer(button)
        except StillWorking:  # The tap before this one is about to redraw the message.
            await request.reply.acknowledge()
        except OutOfTurn:  # It was tapped twice, or on an older message.
            await screen.draw(await screen.table())


class _Screen:
    """One person's practice message, while one of their taps is answered."""

    def __init__(self, request: Request, person: Person | None) -> None:
        self.owner = request.as_owner(person)
        self._art = request.art_for(person)
        self._request = request
        self._practice = request.practice
        self._reply = request.reply

    @classmethod
    async def of(cls, request: Request) -> "_Screen":
        return cls(request, await request.find_person())

    async def table(self) -> PlayerView:
        """A message can outlive its table, and then a tap begins a new one."""
        return await self._practice.view(self.owner) or await self._practice.open(self.owner)

    def frame(self, table: PlayerView, advice: str = "") -> Frame:
        page = lesson_page(table)
        if page:
            return lesson_frame(table, page, self._art)
        frame = practice_frame(table, self._art, advice)
        return with_open_table(frame, table) if self._request.site else frame

    async def draw(self, table: PlayerView) -> None:
        await self._reply.replace(self.frame(table))

    async def answer(self, button: buttons.ids.AnyTap) -> None:
        match button:
            case buttons.practice.StartLesson():
                await self._submit(commands.StartLesson(button.game))
            case buttons.practice.ContinueLesson():
                await self._submit(commands.ContinueLesson(button.step))
            case buttons.practice.NextHand():
                await self._submit(commands.NextHand(button.hand))
            case buttons.table.OpenTable():
                await browser.open_table(self._request, await self.table())
            case buttons.table.ShowRules():
                table = await self.table()
                rules = rules_frame(table.game.variant, self._art)
                await self._reply.replace(with_way_back(rules, table))
            case buttons.report.Review():
                review = await learning.review_of_practice(self._request, button)
                await self._reply.replace(with_way_back(review, await self.table()))
            case buttons.table.More() | buttons.table.GameMenu() | buttons.practice.SetPractice():
                table = await self._practice.open(self.owner, await self._change_asked_by(button))
                await self._reply.replace(options_frame(table))
            case buttons.seat.Mark():
                await self._mark(button)
            case buttons.base.OnTurn():
                await self._take_turn(button)
            case _:
                await self.draw(await self.table())

    async def _submit(self, command: commands.Command) -> None:
        await self.draw(await self._practice.submit(self.owner, command))

    async def _take_turn(self, button: buttons.base.OnTurn) -> None:
        table, view = await self._own_turn(button.turn)
        match button:
            case buttons.turn.AskAmount():
                await self._reply.ask(playing.amount_form(button, view.legal.raise_to))
            case buttons.turn.AskCoach():
                advice = await self._practice.coach(self.owner)
                await self._own_turn(button.turn)  # They may not have waited for it.
                await self._reply.replace(self.frame(table, coach_text(advice)))
            case buttons.seat.Pick():
                await self._show_picker(table, view, Picker(next_draw(table.hand_number, view)))
            case _:
                await self._submit(commands.Act(button.turn, playing.action_of(self._request, button, view)))

    async def _own_turn(self, turn: Turn) -> tuple[PlayerView, View]:
        table = await self.table()
        if table.playing is None or table.turn != turn:
            raise OutOfTurn("That hand is over, so nothing changed.")
        return table, table.playing

    async def _mark(self, button: buttons.seat.Mark) -> None:
        table = await self.table()
        view = table.playing
        if view is None or not view.is_drawing or next_draw(table.hand_number, view) != button.draw:
            raise OutOfTurn("That draw is over, so nothing changed.")
        await self._show_picker(table, view, self._request.practice_pickers.after(self.owner.user_id, button))

    async def _show_picker(self, table: PlayerView, view: View, picker: Picker) -> None:
        self._request.practice_pickers.keep(self.owner.user_id, picker)
        await self._reply.replace(picker_frame(table, view, self._art, picker.marks))

    async def _change_asked_by(self, button: buttons.ids.AnyTap) -> commands.ChangePractice | None:
        request = self._request
        match button:
            case buttons.table.GameMenu():
                return await _change(request, game=GAMES[request.picked].default.key)
            case buttons.practice.SetPractice(PracticeSetting.OPPONENTS, count):
                return await _change(request, opponents=int(count))
            case buttons.practice.SetPractice(PracticeSetting.LEVEL, level):
                return await _change(request, level=level)
            case buttons.practice.SetPractice(_, game):
                return await _change(request, game=game)
        return None


async def _change(
    request: Request, game: str | None = None, opponents: int | None = None, level: str | None = None
) -> commands.ChangePractice:
    """A game that is named in a server is dealt under that server's house rules."""
    house_rules = (await request.server()).house_rules if game else ()
    strategy = next((one for one in get_args(commands.Strategy) if one == level), None)
    return commands.ChangePractice(game, opponents, strategy, house_rules)

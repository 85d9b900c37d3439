"""What a player can open to read: the rules, the last hand and a tournament's standings."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from markupsafe import Markup

from bot.ids import PlayerId
from bot.tables.errors import TableError
from bot.tables.view import PlayerView
from bot.web.messages import Open, Sheet
from bot.web.page.buttons import PageButton, button
from bot.web.page.cards import card_html, cards_html
from bot.web.page.rendering import render
from bot.web.page.status import NAME_WIDTH, mark_time, names_at, with_times
from bot.words import showdown, tournament
from bot.words.basics import Ladder, glossary, how_a_hand_goes, ladders
from bot.words.names import distinct_names
from bot.words.phrases import game_and_hand, sentence
from bot.words.rules import rules_of
from bot.words.story import tell
from games.advice.words import say_street
from games.advice.words.charts import has_chart
from games.cards import known
from games.compare import rank_cards
from games.events import Event, Kind
from games.language import ordinal, tr, tr_context
from games.variant import Variant
from games.view import View

_BREAK = Markup("<br>")


class PastHandStory(NamedTuple):
    """A finished hand, as one player saw it."""

    number: int
    names: Mapping[PlayerId, str | None]  # They are in the order of the hand's seats.
    events: Sequence[Event]
    ending: View


class Section(NamedTuple):
    """A heading and what stands under it."""

    heading: str
    paragraphs: Sequence[str]
    cards: Sequence[Markup] = ()
    buttons: Sequence[PageButton] = ()


def sheet(title: str, template: str, /, **values: object) -> Markup:
    return render("sheet", title=title, close=tr("Close"), body=render(template, **values))


def rules(table: PlayerView) -> Markup:
    variant = table.game.variant
    text = rules_of(variant)
    sections = [
        Section("", [text.goal]),
        Section(tr("How a hand goes"), how_a_hand_goes(variant)),
        *(_what_beats_what(variant, ladder) for ladder in ladders(variant)),
        Section(tr("In detail"), text.points),
    ]
    if text.rulings:
        sections.append(Section(tr("Our rulings"), text.rulings))
    return sheet(
        text.title, "rules", sections=sections, buttons=chart_buttons(table), glossary=glossary(variant)
    )


def _what_beats_what(variant: Variant, ladder: Ladder) -> Section:
    """The hands are read at their printed ranks, so no card is drawn as wild."""
    heading = tr("What beats what, best first")
    if len(variant.rankings) > 1:
        heading += f" ({ladder.name})"
    rungs = [render("rung", cards=map(card_html, rung.cards), name=rung.name) for rung in ladder.rungs]
    return Section(heading, rungs)


def chart_buttons(table: PlayerView) -> list[PageButton]:
    """The list is empty in a game that has no chart of starting hands."""
    if not has_chart(table.game.variant):
        return []
    return [button(tr_context("button", "Starting hands"), Open(Sheet.STARTING_HANDS))]


def last_hand(story: PastHandStory) -> Markup:
    view = story.ending
    distinct = distinct_names(story.names, NAME_WIDTH)
    names = [distinct[player] for player in story.names]
    pots = showdown.pot_results(view, names)
    sections = [Section("", [sentence(f"{outcome}: {why}") for outcome, why in pots])]
    for seat in view.shown:
        held = view.exposed[seat]
        if view.variant.draws:  # The order of drawing is a secret, but that of a deal can decide a pot.
            held = tuple(sorted(held))
        rank = rank_cards(view.variant, held, view.board)
        playing, unused = showdown.in_playing_order(view, held, rank)
        cards = cards_html(view.variant, (*playing, *unused), playing=playing)
        sections.append(Section(f"{names[seat]} · {showdown.with_stand_ins(rank)}", [], cards))
    title = game_and_hand(view.variant, story.number)
    return sheet(title, "sections", sections=[*sections, *_streets(story, names)])


def _streets(story: PastHandStory, names: list[str]) -> list[Section]:
    variant = story.ending.variant
    told: dict[int, list[str]] = {}
    street = 0
    for event in story.events:
        if event.kind is Kind.STREET:
            street = event.amount
        elif event.kind is not Kind.ANTE and (event.kind is not Kind.DEAL or known(event.cards)):
            told.setdefault(street, []).append(tell(event, names, variant))
    return [Section(say_street(variant.streets[place]), [_BREAK.join(said)]) for place, said in told.items()]


def standings(table: PlayerView) -> Markup:
    event = table.tournament
    if event is None or not event.standings:
        raise TableError("You are not in this tournament.")
    names = names_at(table)
    ranked = sorted(event.standings.items(), key=lambda entry: -entry[1].stack)
    prizes = [] if table.is_practice else event.prizes
    return sheet(
        tr("Standings"),
        "standings",
        figures=[tournament.level(table, event), tournament.players_left(event)],
        outlook=with_times(" · ".join(tournament.outlook(table, event, mark_time))),
        players=[(names[player], standing.stack, player == table.viewer) for player, standing in ranked],
        prizes_title=tr("Prizes"),
        prizes=[(ordinal(place), prize) for place, prize in enumerate(prizes, start=1)],
    )

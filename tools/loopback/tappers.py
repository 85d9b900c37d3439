"""People who tap as fast as the bot answers, and remember all that it has told them."""

from typing import NamedTuple

from tools.loopback.game import passive_button
from tools.loopback.resuming import has_whole_turn
from tools.loopback.routes import UPDATE
from tools.loopback.users import Interaction


class Choice(NamedTuple):
    label: str  # A button's label begins with this.
    move: str  # The bot must store the tap as this.
    weight: int


CHOICES = (
    Choice("Check", "call", 4),
    Choice("Call", "call", 4),
    Choice("Stand pat", "draw", 4),
    Choice("Bring in", "bring-in", 4),
    Choice("Fold", "fold", 3),
    Choice("Bet", "raise", 2),
    Choice("Complete", "raise", 2),
    Choice("Raise", "raise", 1),
)


class Decision(NamedTuple):
    table: int
    hand: int
    number: int


class Click(NamedTuple):
    move: str
    interaction: Interaction


class Tappers:
    def __init__(self, rng):
        self.shown = {}  # Each table's id gives the latest decision that it has asked for.
        self.clicks = {}  # Each decision taken since the last kill gives its click.
        self.in_browser = set()  # These people do not tap in Discord.
        self._rng = rng
        self._dealt = set()  # These channels' lobbies have had Deal tapped since the last kill.
        self._killed_at = 0
        self._saved_moves = {}

    def start_afresh(self, killed_at, saved_moves):
        """A tap that the kill cut short can be made again."""
        self.clicks = {}
        self._dealt = set()
        self._killed_at = killed_at
        self._saved_moves = saved_moves

    def look(self, game):
        """Note and return the decision that the table asks for, if any."""
        if not game.turn:
            return None
        _, table, hand, number, *_ = passive_button(game.table)["custom_id"].split(":")
        decision = Decision(int(table), int(hand), int(number))
        self.shown[decision.table] = max(decision, self.shown.get(decision.table, decision))
        return decision

    def tap(self, game):
        decision = self.look(game)
        if decision is None:
            self._deal_if_offered(game)
        elif self._is_open(decision) and has_whole_turn(game, self._killed_at):
            if game.actor in self.in_browser:
                return
            label, move = self._choose(game.table.labels)
            self.clicks[decision] = Click(move, game.actor.click(game.table, label))

    def count_unanswered(self):
        return len([click for click in self.clicks.values() if click.interaction.response_type is None])

    def confirmed(self):
        """The bot confirms a click by redrawing its message in the response, or by showing a later turn."""
        return {
            decision: click.move
            for decision, click in self.clicks.items()
            if click.interaction.response_type == UPDATE or self.shown[decision.table] > decision
        }

    def _deal_if_offered(self, game):
        if game.live and "Deal" in game.table.labels and game.channel not in self._dealt:
            self._dealt.add(game.channel)
            game.host.click(game.table, "Deal")

    def _is_open(self, decision):
        """Until it is redrawn, a table may still ask for a move that was saved just before the kill."""
        saved = self._saved_moves.get((decision.table, decision.hand), ())
        return decision not in self.clicks and decision.number >= len(saved)

    def _choose(self, labels):
        offered = {label: choice for label in labels for choice in CHOICES if label.startswith(choice.label)}
        [label] = self._rng.choices(list(offered), [choice.weight for choice in offered.values()])
        return label, offered[label].move

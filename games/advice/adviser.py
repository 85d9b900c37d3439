"""The one source of advice. It takes up to about a second, so a bot calls it in a worker process."""

from collections.abc import Iterator
from random import Random

from games.actions import Action
from games.advice.bets import Bets
from games.advice.draws import drawing_plays
from games.advice.plays import Advice, Grade, Play, Rationale, is_mixed
from games.advice.upcards import upcard_plays
from games.errors import IllegalAction
from games.players.reading.equity import Forecast
from games.players.reading.runout import ranking_work
from games.players.trained import badugi_strategy, razz_strategy
from games.starting import Idea
from games.view import View

# How many times the strong player's trials a spot gets, shared out among the seats.
_EFFORT = 80
_LEAST_EFFORT = 5
_LEAST_EFFORT_OF_A_LOOK = 0.5  # With less, a slow game at a full table would get a handful of trials.
_MILDER_REASONS: dict[Rationale | Idea, Rationale] = {
    Rationale.TOO_WEAK_TO_RAISE: Rationale.BLUFF,
    Rationale.RAISE_OR_FOLD: Rationale.PRESSURE,
}


def advise(view: View, other: Action | None = None, *, care: float = 1) -> Advice:
    """Advises the player to act. The generator is fixed, so a spot always gets the same answer.

    `other` is graded too, and changes nothing else. A `care` below 1 is for a quick first look.
    """
    if view.seat is None or view.seat != view.actor:
        raise IllegalAction("There is advice only on your turn.")
    forecast = Forecast(view, view.seat, Random(0), _effort(view, care))
    if view.is_choosing:
        return Advice(view, tuple(upcard_plays(forecast)))
    strategy = badugi_strategy(view) or {}
    if view.is_drawing:
        return Advice(view, tuple(drawing_plays(forecast, strategy, other)))
    plays = Bets(forecast, strategy, other).plays()
    return Advice(view, tuple(_excuse_usual_plays(plays, razz_strategy(view) or {})))


def _effort(view: View, care: float) -> float:
    work: float = len(view.live) * ranking_work(view.variant) ** 0.5
    if view.is_drawing:
        work *= 2  # Each way to draw is dealt out by itself.
    return max(_LEAST_EFFORT_OF_A_LOOK, care * max(_LEAST_EFFORT, _EFFORT / work))


def _excuse_usual_plays(plays: list[Play], strategy: dict[Action, float]) -> Iterator[Play]:
    """The Razz table is too erratic to choose the advice, but a play that it often makes is no mistake.

    Its traps with the best starting hands are not excused, since they are no habit to teach.
    """
    for play in plays:
        is_usual = is_mixed(strategy.get(play.action)) and play.reason is not Idea.PREMIUM
        if play.grade is Grade.MISTAKE and is_usual:
            yield play._replace(grade=Grade.CLOSE, reason=_MILDER_REASONS.get(play.reason, play.reason))
        else:
            yield play

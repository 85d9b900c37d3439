"""What a review says of each decision in a hand."""

from collections import Counter
from collections.abc import Sequence

from bot.words.actions import label
from games.actions import Move
from games.advice.plays import Grade, Rationale, equity_needed, pot_to_win
from games.advice.review import Judgement
from games.advice.words import say_judgement
from games.advice.words.figures import say_cost, say_frequencies
from games.advice.words.ideas import say_idea
from games.advice.words.plays import joined
from games.language import tr
from games.starting import Idea

# Pot odds belong to the price of staying in, whether it is paid or declined.
_WITH_POT_ODDS = (Move.CALL, Move.PAY, Move.FOLD)
_ALWAYS = 0.995  # A frequency from here up is written as 100%.


def decision_figures(judged: Judgement) -> str:
    """Names what was played, with its price and the equity that the player had."""
    view = judged.advice.view
    played = judged.played
    legal = view.legal
    pot = pot_to_win(view)
    price = (
        # Translators: The price of a call, the pot, and the chance of winning that it takes to break even.
        tr("{cost:,} into {pot:,} needs {needed:.0%}", cost=legal.cost, pot=pot, needed=equity_needed(view))
        if legal.cost and played.action.move in _WITH_POT_ODDS
        else tr("pot {pot:,}", pot=pot)
    )
    equity = tr(
        "equity about {equity:.0%}", equity=(played if view.is_drawing else judged.advice.best).equity
    )
    return f"{label(played.action, legal)} ({price}) · {equity}"


def count_grades(judgements: Sequence[Judgement]) -> dict[Grade, int]:
    """A grade that was not given is left out."""
    counts = Counter(judged.played.grade for judged in judgements)
    return {grade: counts[grade] for grade in Grade if counts[grade]}


def decision_note(judged: Judgement, explained: set[Rationale | Idea]) -> str:
    """`explained` has what this review has explained so far, and the note adds to it."""
    advice, played = judged
    repeats_the_advice = (advice.best.frequency or 0) >= _ALWAYS
    frequencies = "" if repeats_the_advice else say_frequencies(advice)
    return joined(_note(judged, explained), say_cost(advice, played), frequencies)


def _note(judged: Judgement, explained: set[Rationale | Idea]) -> str:
    """Each kind of mistake or bluff is explained once, as is any advice that its figures go against."""
    advice, played = judged
    view = advice.view
    best = advice.best
    needs_a_reason = played.grade is Grade.MISTAKE or played.reason in (Rationale.SNOW, Rationale.BLUFF)
    if needs_a_reason and played.reason not in explained:
        explained.add(played.reason)
        return say_idea(advice, played) if played.grade is Grade.MISTAKE else say_judgement(judged)
    has_price = view.legal.cost > 0 and Move.FOLD in view.legal.moves
    surprises = has_price and (best.equity >= equity_needed(view)) == (best.action.move is Move.FOLD)
    reason = say_idea(advice, best) if surprises else ""
    if played.grade is not Grade.CLOSE:
        return reason
    # Translators: {action} is a button's label, like "Call 20". "Close" is a close decision.
    return joined(tr("Close. The advice: {action}.", action=label(best.action, view.legal)), reason)

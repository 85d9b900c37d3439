"""What is said of the daily puzzle."""

from bot.storage.people.puzzles import PuzzleRecord
from bot.tables.private.puzzles import Puzzle
from bot.words.actions import label
from bot.words.phrases import day_and_month
from games.advice.words.ideas import say_idea
from games.language import capitalised, tr, tr_plural

_SQUARES = {True: "🟩", False: "🟥", None: "⬜"}


def title(record: PuzzleRecord) -> str:
    return tr("Poker puzzle, {day}", day=day_and_month(record.day))


def invitation(record: PuzzleRecord) -> str:
    rule = tr("You get one answer, and everyone has the same spot.")
    return f"{rule} {_streak(record)}".strip()


def verdict(puzzle: Puzzle) -> str:
    drill = puzzle.drill
    answer = label(drill.advice.best.action, drill.view.legal)
    if puzzle.record.is_right:
        # Translators: {answer} is a button's label, like "Call 20".
        return tr("Right! {answer}", answer=answer)
    return tr("Not this time. The answer: {answer}", answer=answer)


def idea(puzzle: Puzzle) -> str:
    """After the first round it names the hand too, since that is easy to misread."""
    advice = puzzle.drill.advice
    view = advice.view
    reason = say_idea(advice, advice.best)
    if not view.street:
        return reason
    ranking = view.variant.rankings[0]
    return f"{capitalised(ranking.describe(ranking.strength(view.cards)))}. {reason}"


def week(record: PuzzleRecord) -> str:
    """Draws a square for each of the last seven days, with today's last."""
    squares = "".join(_SQUARES[is_right] for is_right in record.week)
    return f"{squares} {_streak(record)}".strip()


def result_to_share(record: PuzzleRecord) -> list[str]:
    """It is written from the record alone, so it cannot give the answer away."""
    outcome = tr("solved") if record.is_right else tr("missed")
    return [f"{title(record)}: {outcome}", week(record)]


def _streak(record: PuzzleRecord) -> str:
    if not record.streak:
        return ""
    return tr_plural("Streak: {count:,} day 🔥", "Streak: {count:,} days 🔥", record.streak)

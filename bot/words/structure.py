"""How a tournament is built, in plain sentences. People read this before they pay."""

from collections.abc import Sequence

from bot.tables.state.formats import Tournament
from bot.tables.terms import Structure, Terms
from bot.words.phrases import bets_text, duration
from games.language import number, ordinal, tr, tr_plural

_LEVELS_LISTED = 6
_ESTIMATE_STEP = 5  # Minutes. A finer figure would promise too much.


def structure_lines(terms: Terms, tournament: Tournament) -> list[str]:
    """The length comes first, if there is one, since it is what people most want to know."""
    facts = []
    if estimate := tournament.estimate:
        length = _hours_and_minutes(_ESTIMATE_STEP * round(estimate.minutes / _ESTIMATE_STEP))
        facts.append(tr("With {count} players it takes about {time}.", count=estimate.players, time=length))
    stacks = tr("Stacks of {chips:,}.", chips=tournament.starting_stack)
    facts.append(f"{stacks} {_pace_of_levels(tournament.structure)}")
    facts.append(_first_levels(terms, tournament))
    facts += _entry_and_breaks(tournament.structure)
    if tournament.shares:
        shares = ", ".join(f"{share}%" for share in tournament.shares)
        facts.append(tr("The prizes are shared {shares}.", shares=shares))
    return facts


def prize_list(prizes: Sequence[int]) -> str:
    return ", ".join(f"{ordinal(place)} {number(prize)}" for place, prize in enumerate(prizes, start=1))


def _pace_of_levels(structure: Structure) -> str:
    if minutes := structure.level_minutes:
        return tr_plural(
            "The stakes rise every {count:,} minute.", "The stakes rise every {count:,} minutes.", minutes
        )
    return tr_plural(
        "The stakes rise every {count:,} hand.",
        "The stakes rise every {count:,} hands.",
        structure.level_hands,
    )


def _first_levels(terms: Terms, tournament: Tournament) -> str:
    first = [terms.stakes(terms.lineup[0], percent) for percent in tournament.ladder[:_LEVELS_LISTED]]
    return tr("Levels: {stakes} and so on.", stakes=", ".join(map(bets_text, first)))


def _entry_and_breaks(structure: Structure) -> list[str]:
    facts = []
    if structure.late_levels and structure.reentries:
        facts.append(
            tr_plural(
                "Entry is open through level {level}, with {count} re-entry each.",
                "Entry is open through level {level}, with {count} re-entries each.",
                structure.reentries,
                level=structure.late_levels,
            )
        )
    elif structure.late_levels:
        facts.append(tr("Entry is open through level {level}.", level=structure.late_levels))
    if structure.break_every:
        facts.append(
            tr(
                "A {minutes}-minute break every {every} minutes.",
                minutes=structure.break_minutes,
                every=structure.break_every,
            )
        )
    return facts


def _hours_and_minutes(total: int) -> str:
    hours, minutes = divmod(total, 60)
    if hours and minutes:
        return tr("{hours} h {minutes} min", hours=hours, minutes=minutes)
    return duration(60 * total)

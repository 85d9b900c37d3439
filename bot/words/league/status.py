"""Whether a game counts for the league, and if not, why."""

from bot.storage.league.scoring import LeagueStatus, LeagueTerms
from games.language import Phrase, tr

STATUSES = {
    LeagueStatus.COUNTS: Phrase("It counts for the league."),
    LeagueStatus.COUNTED: Phrase("A manager has counted it for the league."),
    LeagueStatus.STRUCK: Phrase("No league points: a manager has struck it."),
    LeagueStatus.UNSCHEDULED: Phrase("No league points: this is not a scheduled night."),
    LeagueStatus.NOT_BY_LEAGUE_HOST: Phrase("No league points: no manager or league host scheduled it."),
    LeagueStatus.TOO_FEW: Phrase("No league points: it needed {least} to take part, and had {field}."),
}


def prospect(terms: LeagueTerms, *, is_practice: bool) -> str:
    """Say whether a game that has yet to be played will count, and if not, why."""
    if is_practice and terms.status is LeagueStatus.UNSCHEDULED:
        return ""  # Nobody expects points from it.
    if is_practice:
        return tr("No league points: computers are playing.")
    if terms.status is LeagueStatus.COUNTS:
        return tr("League night: it counts if {least} or more take part.", least=terms.least_field)
    return tr(STATUSES[terms.status])

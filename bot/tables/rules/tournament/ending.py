"""The ways that people can stop a tournament in play. None of them takes back a loss."""

from bot.ids import PlayerId
from bot.person import Person
from bot.storage.admin import AdminAction, LogEntry
from bot.tables.errors import NeedsAgreement, NotAllowed, TableError, Unconfirmed
from bot.tables.rules.step import Step
from bot.tables.rules.tournament import places, stopping
from bot.tables.state.formats import PauseKind, Tournament
from bot.tables.state.news import AnswerKind, CallKind, NewsKind
from bot.tables.state.phase import CloseReason

AWAY_SECONDS = 1800  # A player who has been away this long has no say in ending it.
_LEAST_TO_AGREE = 2


def end_early(step: Step, player: PlayerId | None, is_manager: bool, is_confirmed: bool) -> None:
    """Nobody with a stake in the prizes can end it alone. Practice has no prizes."""
    tournament = _require_play(step)
    is_impartial = is_manager and player is not None and player not in tournament.entries
    if not (is_impartial or step.room.is_practice):
        raise NeedsAgreement
    if not is_confirmed:
        raise Unconfirmed
    if player is not None:
        _log(step, player, AdminAction.END_TOURNAMENT, len(tournament.entries))
    _end_after_hands(step, CloseReason.ENDED_EARLY)
    _say_when_it_ends(step)


def accept_chop(step: Step, player: PlayerId | None) -> None:
    """The first to accept is offering it. A knock-out or a new entry ends the offer."""
    tournament = _require_play(step)
    player = step.at_seat_of(player).table.seat_of(player).player
    if any(seat.is_computer for seat in step.seats):
        raise TableError("Computers do not chop. The host can use /table end.")
    if step.room.awaits_its_field:
        raise TableError("There is no chop while half of the places are held for those who said “In”.")
    if player in tournament.chop:
        raise TableError("You have already accepted. Play goes on until everyone has.")
    tournament.chop += (player,)
    chop_if_agreed(step)
    if tournament.ending:
        _say_when_it_ends(step)
        return
    if len(tournament.chop) == 1 and tournament.chop_called_in != tournament.hands:
        tournament.chop_called_in = tournament.hands
        step.at(step.first).call(CallKind.CHOP_OFFERED, (one for one in step.seats if one.player != player))
    step.answer(AnswerKind.CHOP_ACCEPTED, others=_acceptances_needed(step))


def chop_if_agreed(step: Step) -> None:
    """This follows every step too, since those who have not answered may by now have been away too long."""
    tournament = step.tournament
    if tournament.chop and not tournament.ending and not _acceptances_needed(step):
        _log(step, tournament.chop[0], AdminAction.AGREE_TO_END, len(tournament.chop))
        _end_after_hands(step, CloseReason.CHOPPED)


def _acceptances_needed(step: Step) -> int:
    accepted = step.tournament.chop
    silent = [seat for seat in step.seats if seat.player not in accepted]
    with_a_say = [one for one in silent if one.out_since is None or step.now < one.out_since + AWAY_SECONDS]
    return max(len(with_a_say), _LEAST_TO_AGREE - len(accepted))


def refuse_chop(step: Step, player: PlayerId | None) -> None:
    tournament = _require_play(step)
    player = step.at_seat_of(player).table.seat_of(player).player
    if tournament.chop:
        tournament.chop = ()
        step.announce_everywhere(NewsKind.CHOP_REFUSED, player)
    step.answer(AnswerKind.CHOP_REFUSED)


def refund(step: Step, manager: Person, is_confirmed: bool) -> None:
    """The caller has checked that this is a manager."""
    tournament = step.table.tournament
    if not (tournament and step.table.has_started):
        raise TableError("No tournament is being played here. Before the deal, /table end refunds it.")
    if manager.id in tournament.entries:
        raise NotAllowed("You entered this tournament, so you cannot refund it. Ask another manager.")
    if not is_confirmed:
        raise Unconfirmed
    _log(step, manager.id, AdminAction.REFUND_TOURNAMENT, len(tournament.entries))
    places.refund(step)
    step.answer(AnswerKind.REFUNDED)


def _require_play(step: Step) -> Tournament:
    tournament = step.table.tournament
    if not (tournament and step.table.has_started):
        raise TableError("No tournament is being played here.")
    if tournament.ending:
        raise TableError("The tournament already ends once the hands in progress are over.")
    return tournament


def _end_after_hands(step: Step, reason: CloseReason) -> None:
    """Hands in progress are played out first, so that nobody escapes a pot."""
    step.tournament.ending = reason
    is_later = any(table.playing for table in step.tables)
    if is_later and step.tournament.pause not in (None, PauseKind.CALL_BACK):
        stopping.call_back(step)


def _say_when_it_ends(step: Step) -> None:
    is_later = any(table.playing for table in step.tables)
    step.answer(AnswerKind.ENDS_AFTER_HANDS if is_later else AnswerKind.ENDED_EARLY)


def _log(step: Step, player: PlayerId, action: AdminAction, number: int) -> None:
    if not step.room.is_practice:
        channel_id = step.first.channel_id or step.room.parent_id
        step.effects.log_entry = LogEntry(player, int(step.now), action, number, channel_id=channel_id)

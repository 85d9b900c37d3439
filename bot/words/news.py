"""The sentences for what a table has to say."""

from collections.abc import Callable, Iterable, Mapping

from bot.ids import ChannelId, PlayerId
from bot.tables.state.news import Answer, AnswerKind, NewsKind
from bot.tables.state.phase import CloseReason
from bot.tables.terms import Terms
from bot.tables.view import PlayerView
from bot.words.phrases import duration, game_in_a_mix, stakes_text
from bot.words.tournament import WriteTime
from games.language import Phrase, tr
from games.variants import VARIANTS

_NAMES_LISTED = 8

NEWS = {
    NewsKind.LEFT: Phrase("{name} left the table."),
    NewsKind.REMOVED: Phrase("{name} was removed from the table."),
    NewsKind.CASHED_OUT: Phrase("{name} was out for {sit_out} and has been cashed out."),
    NewsKind.NEW_HOST: Phrase("{name} is now the host."),
    NewsKind.PRACTICE: Phrase("This is a practice table: stacks are free, and no wallet is touched."),
    NewsKind.TIMED_OUT: Phrase("{name} ran out of time."),
    NewsKind.TIMED_OUT_TWICE: Phrase("{name} timed out twice and is sitting out."),
    NewsKind.DID_NOT_CHOOSE: Phrase("{name} did not choose in time, so the game is {game}."),
    NewsKind.VOID_BY_FAULT: Phrase("Hand {hand} is void: the dealer made a mistake. Every bet went back."),
    NewsKind.VOID_BY_MANAGER: Phrase(
        "Hand {hand} is void: a server manager stopped it. Every bet went back."
    ),
    NewsKind.VOID_BY_CLOSING: Phrase("Hand {hand} is void: the table closed. Every bet went back."),
    NewsKind.NOT_RESUMED: Phrase("Hand {hand} could not be resumed. Any open bets went back."),
    NewsKind.NEW_LEVEL: Phrase("Level {level}: the stakes have gone up."),
    NewsKind.KNOCKED_OUT: Phrase("{name} is out in place {place}."),
    NewsKind.FOR_CHIPS: Phrase(
        "No computer is left, so this table now plays for chips, and everyone is in for up to {chips:,}. "
        "Leave before the deal to get it back."
    ),
    NewsKind.CANNOT_PAY: Phrase("{name} has too few chips to stay."),
    NewsKind.ENTERED_LATE: Phrase("{name} has entered."),
    NewsKind.ENTRY_RETURNED: Phrase("{name} was never dealt a hand, and has their entry back."),
    NewsKind.WANTS_TO_RESUME: Phrase("{name} wants to play on ({votes} of {needed} needed)."),
    NewsKind.NO_THREAD: Phrase("I could not open a thread for another table, so the waiting list stays."),
    NewsKind.SAT_OUT: Phrase("The host has sat {name} out."),
    NewsKind.NEW_COHOST: Phrase("{name} is now a co-host."),
    NewsKind.CHOP_REFUSED: Phrase("{name} would rather play on than chop."),
}
ANSWERS = {
    AnswerKind.SEATED: Phrase("You sit down with {chips:,} chips."),
    AnswerKind.SEATED_NEXT_HAND: Phrase("You sit down with {chips:,} chips, from the next hand."),
    AnswerKind.WAITING: Phrase(
        "You are number {number} on the waiting list, with {chips:,} chips set aside."
    ),
    AnswerKind.BACK: Phrase("Welcome back."),
    AnswerKind.OWES_BLIND: Phrase("You post a big blind to come back in."),
    AnswerKind.CHIPS_ADDED: Phrase("You add {chips:,} chips."),
    AnswerKind.CHIPS_ADDED_AFTER_HAND: Phrase("You add {chips:,} chips after this hand."),
    AnswerKind.SITTING_OUT: Phrase(
        "You sit out from the next hand. Your seat and chips are kept for {duration}."
    ),
    AnswerKind.AWAY: Phrase(
        "You are away. You still post blinds and antes, and fold to any bet. Tap “I'm back” to play."
    ),
    AnswerKind.BLINDED_OFF: Phrase(
        "A tournament seat cannot be cashed out, so you are blinded off. Tap “I'm back” to play on."
    ),
    AnswerKind.LEAVING: Phrase("You leave after this hand. If you still have a turn in it, you fold."),
    AnswerKind.LEFT: Phrase("You leave the table."),
    AnswerKind.CASHED_OUT: Phrase("You leave the table, and your chips are in your wallet."),
    AnswerKind.PAUSED: Phrase(
        "The clocks are stopped for up to {minutes} minutes, or until you tap “Play on”."
    ),
    AnswerKind.RESUMED: Phrase("Play goes on."),
    AnswerKind.KICKED: Phrase("They leave, with all their chips."),
    AnswerKind.KICKED_AFTER_HAND: Phrase("They leave after this hand, with all their chips."),
    AnswerKind.HANDED_OVER: Phrase("They are now the host."),
    AnswerKind.LAST_ORBIT: Phrase("Last orbit: the night ends after hand {hand}."),
    AnswerKind.CLOSING: Phrase("The table closes, and everyone is cashed out."),
    AnswerKind.CLOSING_AFTER_HAND: Phrase("The table closes after this hand, and everyone is cashed out."),
    AnswerKind.CANCELLED: Phrase(
        "The tournament is cancelled before its first deal, and every entry goes back."
    ),
    AnswerKind.SEATED_AT: Phrase("Your seat is at {where}."),
    AnswerKind.ENTERED_LATE: Phrase("You enter with {chips:,} chips."),
    AnswerKind.TOURNAMENT_PAUSED: Phrase(
        "The tournament is paused, for up to a week. “Play on” calls everyone back."
    ),
    AnswerKind.CALLED_BACK: Phrase("Everyone is called back, and play goes on in a minute."),
    AnswerKind.VOTED: Phrase("That makes {votes} of the {needed} players needed to end the pause."),
    AnswerKind.SPLIT: Phrase("From now on, tables open in threads and merge as people come and go."),
    AnswerKind.TERMS_CHANGED: Phrase("That holds from the next hand."),
    AnswerKind.SAT_OUT: Phrase("They sit out from the next hand, until they tap “I'm back”."),
    AnswerKind.READMITTED: Phrase("They may play here again."),
    AnswerKind.COHOST_ADDED: Phrase("They can now do all that the host can."),
    AnswerKind.COHOST_REMOVED: Phrase("They are no longer a co-host."),
    AnswerKind.ENDED_EARLY: Phrase("The tournament is over, and the prizes are paid."),
    AnswerKind.ENDS_AFTER_HANDS: Phrase(
        "The tournament ends, and is paid, once the hands in progress are over."
    ),
    AnswerKind.CHOP_ACCEPTED: Phrase(
        "You accept the chop. Play goes on until everyone has, with {others} to go."
    ),
    AnswerKind.CHOP_REFUSED: Phrase("There is no chop, and play goes on."),
    AnswerKind.REFUNDED: Phrase("Every entry is refunded. This is in the server's log."),
    AnswerKind.VOIDED: Phrase("The hand is void, and every bet went back."),
}
CLOSE_REASONS = {
    CloseReason.ENDED: Phrase("The night is over."),
    CloseReason.EMPTY: Phrase("No people are left at the table."),
    CloseReason.IDLE: Phrase("The table was idle for {idle}."),
    CloseReason.TOO_FEW_CAME: Phrase("Too few people came to play."),
    CloseReason.TOURNAMENT_OVER: Phrase("The tournament is over."),
    CloseReason.TOURNAMENT_CANCELLED: Phrase("The tournament was cancelled."),
    CloseReason.ENDED_EARLY: Phrase("The tournament was ended early."),
    CloseReason.CHOPPED: Phrase("The players agreed to chop."),
    CloseReason.PAUSED_TOO_LONG: Phrase("The tournament was paused for a week, so it is over."),
    CloseReason.REFUNDED: Phrase("A server manager refunded the tournament."),
    CloseReason.BROKEN: Phrase("This table has broken up."),
    CloseReason.CHANNEL_DELETED: Phrase("Its channel was deleted."),
    CloseReason.THREAD_DELETED: Phrase("Its thread was deleted."),
    CloseReason.THREAD_LOCKED: Phrase("Its thread was locked."),
    CloseReason.CHANNEL_UNUSABLE: Phrase("The channel is gone or locked."),
    CloseReason.BOT_REMOVED: Phrase("The bot was removed from the server."),
    CloseReason.NEVER_SHOWN: Phrase("The table could not be shown for half an hour."),
}


def news_sentences(table: PlayerView, names: Mapping[PlayerId, str]) -> list[str]:
    lines = []
    for news in table.news:
        values = {"sit_out": duration(table.terms.sit_out_seconds), **news.values}
        if news.player:
            values["name"] = names[news.player]
        if "game" in values:
            values["game"] = VARIANTS[str(values["game"])].name
        lines.append(tr(NEWS[news.kind], **values))
    return lines


def close_reason(table: PlayerView, reason: CloseReason) -> str:
    return tr(CLOSE_REASONS[reason], idle=duration(table.terms.idle_seconds))


def table_by_number(number: int, channel_id: ChannelId) -> str:
    return tr("Table {number}", number=number)


def answer_text(
    answers: Iterable[Answer], name_table: Callable[[int, ChannelId], str] = table_by_number
) -> str:
    """`name_table` is given the number and the channel of a table that an answer points to."""
    sentences = []
    for answer in answers:
        values = answer.values
        where = name_table(values.get("table", 0), ChannelId(values.get("channel", 0)))
        how_long = duration(values.get("seconds", 0))
        sentences.append(tr(ANSWERS[answer.kind], **values, duration=how_long, where=where))
    return " ".join(sentences)


def notices(table: PlayerView, names: Mapping[PlayerId, str], write_time: WriteTime) -> list[str]:
    """Say what is about to change, whose places are held, and when a scheduled lobby deals."""
    said = []
    if table.next_terms:
        said.append(tr("From the next hand: {terms}.", terms=_changes(table.terms, table.next_terms)))
    if table.held and table.held_until and table.is_first_table:
        said.append(_held_places(table, names, write_time(table.held_until)))
    if table.deals_at:
        said.append(
            tr("I deal at {time}, or once two have sat down after that.", time=write_time(table.deals_at))
        )
    return said


def _held_places(table: PlayerView, names: Mapping[PlayerId, str], until: str) -> str:
    who = ", ".join(names[player] for player in table.held[:_NAMES_LISTED])
    if len(table.held) > _NAMES_LISTED:
        who = tr("{names} and {count} more", names=who, count=len(table.held) - _NAMES_LISTED)
    return tr("Places are held until {time} for {names}.", time=until, names=who)


def _changes(old: Terms, new: Terms) -> str:
    changes = []
    if new.lineup != old.lineup and new.dealers_choice:
        changes.append(tr("Dealer's choice"))
    elif new.lineup != old.lineup and new.is_mixed:
        changes += [game_in_a_mix(game.variant, game.limit) for game in new.lineup]
    elif new.lineup != old.lineup:
        changes.append(tr(new.lineup[0].variant.name))
    if (new.lineup, new.amounts, new.ante, new.bring_in) != (old.lineup, old.amounts, old.ante, old.bring_in):
        changes.append(stakes_text(new.stakes(new.lineup[0])))
    if new.clock != old.clock:
        changes.append(tr("{time} a turn", time=duration(new.clock)))
    if new.seats != old.seats:
        changes.append(tr("{count} seats", count=new.seats))
    return ", ".join(changes)

"""What the page says about the table as a whole."""

import re
from collections.abc import Mapping
from functools import lru_cache

from markupsafe import Markup

from bot.ids import PlayerId
from bot.tables.state.phase import Closed
from bot.tables.state.private import OWNER
from bot.tables.view import PlayerView
from bot.words.names import distinct_names, everyone_at
from bot.words.news import close_reason, news_sentences, notices
from bot.words.practice import running_result
from bot.words.structure import structure_lines
from bot.words.tournament import announcements, outlook, own_finish, prizes_line
from games.language import Language, current_language, ordinal, tr

NAME_WIDTH = 14
# Only the browser knows its time zone, so a time is marked in a sentence and then made an element.
_MARKED_TIME = re.compile("\0([0-9]+)\0")


def names_at(table: PlayerView) -> Mapping[PlayerId, str]:
    """Private practice stores no name."""
    named = dict(table.names)
    if table.private:
        named[OWNER] = tr("Player")
    return _distinct(tuple((player, named.get(player)) for player in everyone_at(table)), current_language())


def mark_time(moment: float) -> str:
    return f"\0{round(moment)}\0"


def with_times(text: str) -> Markup:
    return Markup(_MARKED_TIME.sub(r'<time data-at="\1"></time>', str(Markup.escape(text))))


def notes(table: PlayerView, names: Mapping[PlayerId, str]) -> list[str]:
    """Says what has just happened, and what the table is waiting for."""
    said = news_sentences(table, names)
    if table.tournament:
        said += [" ".join(parts) for parts in announcements(table, table.tournament, mark_time)]
    elif table.paused_until:
        said.append(tr("Paused."))
    if table.is_closed or table.private:
        return said
    said += notices(table, names, mark_time)
    if table.tournament and table.has_started:
        coming = outlook(table, table.tournament, mark_time)
        said.append(" · ".join(filter(None, [*coming, prizes_line(table, table.tournament)])))
    elif table.tournament:
        said.append(" ".join(structure_lines(table.terms, table.tournament)))
    if not (table.has_started or table.deals_at):
        said.append(tr("{host} deals when everyone is in.", host=names[table.host]))
    elif table.chooser:
        said.append(tr("{name} is choosing the game.", name=names[table.chooser]))
    elif not (said or table.playing or table.deadline):
        said.append(tr("Waiting for players."))
    return said


def standing(table: PlayerView) -> list[str]:
    """Gives the few words that say how the viewer's night is going."""
    if table.private:
        return [running_result(table.private)] if table.private.hands and not table.lesson else []
    if table.last_hand is not None:
        return [tr("ends after hand {number}", number=table.last_hand)]
    if not (table.tournament and table.viewer and table.viewer in table.tournament.standings):
        return []
    standings = table.tournament.standings
    ahead = [other for other in standings.values() if other.stack > standings[table.viewer].stack]
    place = tr("{place} of {players}", place=ordinal(len(ahead) + 1), players=len(standings))
    return [tr("level {level}", level=table.level + 1), place]


def farewell(table: PlayerView) -> str:
    if table.is_kicked:
        return tr("The host has removed you from this table.")
    if isinstance(table.phase, Closed):
        said = [close_reason(table, table.phase.reason)]
    else:
        said = [tr("You are no longer at this table.")]
    return " ".join(said + own_finish(table))


@lru_cache(1024)
def _distinct(names: tuple[tuple[PlayerId, str | None], ...], language: Language) -> Mapping[PlayerId, str]:
    """The language is part of the cache's key, since an erased player's name is translated."""
    return distinct_names(dict(names), NAME_WIDTH)

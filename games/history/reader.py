"""PHH text into histories, by way of the hand machine."""

import tomllib
from decimal import Decimal

from games.errors import HistoryError, PokerError, UserText, excerpt
from games.history.fields import Fields, Line, read_actions, read_line, read_players, read_setup
from games.history.record import History
from games.history.replay import Replay


def read_phh(text: str) -> list[History]:
    """Every hand of a .phh or .phhs text. The first fault raises a HistoryError."""
    return [replay_hand(name, fields) for name, fields in split_hands(text).items()]


def split_hands(text: str) -> dict[str, Fields]:
    """Each hand's fields by the name of its table. The one hand of a .phh text is "1"."""
    try:
        document = tomllib.loads(text.removeprefix("\ufeff"), parse_float=Decimal)
    except (ValueError, ArithmeticError, RecursionError) as error:
        raise HistoryError("This is not valid TOML: {cause}.", cause=UserText(error)) from None
    if not document:
        raise HistoryError("There is no hand in it.")
    loose = [name for name, value in document.items() if not isinstance(value, dict)]
    if loose and any(isinstance(table, dict) and "actions" in table for table in document.values()):
        raise HistoryError(
            "The field “{typed}” stands above the first hand's [heading]. Move it below.",
            typed=excerpt(loose[0]),
        )
    return {"1": document} if loose else document


def replay_hand(name: str, fields: Fields) -> History:
    """Its `finishing_stacks` are the machine's own. A HistoryError names the hand, action and cause."""
    number, actions = 0, []
    try:
        setup = read_setup(fields)
        players, actions = read_players(fields, len(setup.stacks)), read_actions(fields)
        lines: dict[int, Line] = {}
        for number, action in enumerate(actions, 1):
            if line := read_line(action, len(setup.stacks)):
                lines[number] = line
        replay = Replay(setup, list(lines.values()))
        for number in lines:
            replay.play(lines[number])
    except PokerError as error:
        hand = UserText(name[:40])
        if not number:
            raise HistoryError("Hand {hand}: {cause}", hand=hand, cause=error) from None
        raise HistoryError(
            "Hand {hand}, action {number} “{typed}”: {cause}",
            hand=hand,
            number=number,
            typed=excerpt(actions[number - 1]),
            cause=error,
        ) from None
    return replay.history(players)

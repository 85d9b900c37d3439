"""PHH text into histories, by way of the hand machine."""

import tomllib
from decimal import Decimal

from games.errors import HistoryError, PokerError
from games.history.fields import Fields, Step, quoted, read_actions, read_players, read_setup, read_step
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
        raise HistoryError(f"This is not valid TOML: {error}.") from None
    if not document:
        raise HistoryError("There is no hand in it.")
    loose = [name for name, value in document.items() if not isinstance(value, dict)]
    if loose and any(isinstance(table, dict) and "actions" in table for table in document.values()):
        raise HistoryError(
            f"The field {quoted(loose[0])} stands above the first hand's [heading]. Move it below."
        )
    return {"1": document} if loose else document


def replay_hand(name: str, fields: Fields) -> History:
    """Its `finishing_stacks` are the machine's own. A HistoryError names the hand, action and cause."""
    number, actions = 0, []
    try:
        setup = read_setup(fields)
        players, actions = read_players(fields, len(setup.stacks)), read_actions(fields)
        steps: dict[int, Step] = {}
        for number, action in enumerate(actions, 1):
            if step := read_step(action, len(setup.stacks)):
                steps[number] = step
        replay = Replay(setup, list(steps.values()))
        for number in steps:
            replay.play(steps[number])
    except PokerError as error:
        action = f", action {number} {quoted(actions[number - 1])}" if number else ""
        raise HistoryError(f"Hand {name[:40]}{action}: {error}") from None
    return replay.history(players)

"""PHH text into histories, by way of the hand machine."""

from games.errors import HistoryError, PokerError, excerpt
from games.history.document import split_hands
from games.history.fields import Fields, read_actions, read_players, read_setup, read_unit
from games.history.lines import Line, read_line
from games.history.occasion import read_occasion
from games.history.proof import read_proof
from games.history.record import History
from games.history.replay import Replay


def read_phh(text: str) -> list[History]:
    """Reads every hand of a .phh or .phhs text. The first fault raises a HistoryError."""
    return [replay_hand(name, fields) for name, fields in split_hands(text)]


def replay_hand(name: str, fields: Fields) -> History:
    """Its `finishing_stacks` are the machine's own. A HistoryError names the hand, action and cause."""
    number = 0  # It follows the action that is being read or played, for an error to name.
    actions = []
    try:
        unit = read_unit(fields)
        setup = read_setup(fields, unit)
        players = read_players(fields, len(setup.stacks))
        actions = read_actions(fields)
        lines: dict[int, Line] = {}
        for number, action in enumerate(actions, 1):
            if line := read_line(action, len(setup.stacks), unit):
                lines[number] = line
        replay = Replay(setup, unit, list(lines.values()))
        for number in lines:
            replay.play(lines[number])
    except PokerError as error:
        hand = excerpt(name)
        if not number:
            raise HistoryError("Hand {hand}: {cause}", hand=hand, cause=error) from None
        raise HistoryError(
            "Hand {hand}, action {number} “{typed}”: {cause}",
            hand=hand,
            number=number,
            typed=excerpt(actions[number - 1]),
            cause=error,
        ) from None
    return replay.history()._replace(
        players=players, proof=read_proof(fields), occasion=read_occasion(fields)
    )

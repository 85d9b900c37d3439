"""Play .phh and .phhs hand histories through the engine and tell what happened."""

import argparse
import json
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from bot.display.story import tell
from games.errors import HistoryError
from games.history.reader import replay_hand, split_hands
from games.history.record import History

MAX_MEGABYTES = 50


class Outcome(NamedTuple):
    """What came of replaying one hand of a file."""

    hand: str | None  # None when the file itself is at fault.
    result: History | HistoryError
    recorded_stacks: object = None


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("files", nargs="+", type=Path, metavar="FILE", help=f"up to {MAX_MEGABYTES} MB each")
    parser.add_argument(
        "--json", action="store_true", help="print one line a hand, with its finishing_stacks or an error"
    )


def run(arguments: argparse.Namespace) -> int:
    status = 0
    report = _print_json if arguments.json else _print_story
    for path in arguments.files:
        for outcome in _replay_file(path):
            report(path, outcome)
            status |= isinstance(outcome.result, HistoryError)
    return status


def _replay_file(path: Path) -> Iterator[Outcome]:
    try:
        hands = split_hands(_read(path))
    except HistoryError as error:
        yield Outcome(None, error)
        return
    for name, fields in hands.items():
        try:
            yield Outcome(name, replay_hand(name, fields), fields.get("finishing_stacks"))
        except HistoryError as error:
            yield Outcome(name, error)


def _read(path: Path) -> str:
    try:
        if path.stat().st_size > MAX_MEGABYTES * 1_000_000:
            raise HistoryError(
                "The limit is {limit} MB a file. Split it into smaller ones.", limit=MAX_MEGABYTES
            )
        return path.read_text(encoding="utf-8")
    except OSError as error:
        raise HistoryError("It cannot be read: {cause}.", cause=error.strerror) from None
    except UnicodeDecodeError:
        raise HistoryError("It is not UTF-8 text, which PHH requires. Save it as UTF-8.") from None


def _print_json(path: Path, outcome: Outcome) -> None:
    line: dict[str, object] = {"file": str(path), "hand": outcome.hand}
    if isinstance(outcome.result, HistoryError):
        line["error"] = f"{path}: {outcome.result}"
    else:
        line["finishing_stacks"] = outcome.result.finishing_stacks
        if note := _note(outcome.result, outcome.recorded_stacks):
            line["note"] = note
    print(json.dumps(line))


def _print_story(path: Path, outcome: Outcome) -> None:
    history = outcome.result
    if isinstance(history, HistoryError):
        _say(f"pokerbot: {path}: {history}", error=True)
        return
    setup = history.setup
    given = history.players or ("",) * len(setup.stacks)
    # Two players of one name are told apart by their seats.
    names = [
        name if name and given.count(name) == 1 else f"{name} p{seat}".strip()
        for seat, name in enumerate(given, 1)
    ]
    _say(f"{path}, hand {outcome.hand}: {setup.variant.full_name}, {setup.stakes.limit}")
    for event in history.events:
        _say("  " + tell(event, names, setup.variant))
    if history.finishing_stacks is not None:
        stacks = zip(names, history.finishing_stacks, setup.stacks, strict=True)
        results = [f"{name} {chips:,} ({chips - start:+,})" for name, chips, start in stacks]
        _say(f"  Finishing stacks: {', '.join(results)}.")
    if note := _note(history, outcome.recorded_stacks):
        _say("  " + note)
    print()


def _note(history: History, recorded: object) -> str:
    if history.finishing_stacks is None:
        return "The history stops before the hand is decided, or a shown card is unknown."
    if recorded is not None and recorded != list(history.finishing_stacks):
        return "The file records different finishing stacks."
    return ""


def _say(line: str, error: bool = False) -> None:
    # A file's own text must not be able to send the terminal control codes.
    printable = "".join(letter if letter.isprintable() else " " for letter in line)
    print(printable, file=sys.stderr if error else sys.stdout)

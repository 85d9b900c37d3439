"""The fields of a PHH hand, checked and turned into the engine's terms."""

import re
from collections.abc import Mapping
from decimal import Decimal
from enum import StrEnum
from typing import NamedTuple

from games.cards import Cards, decode, known
from games.errors import HistoryError, excerpt
from games.history.amounts import UNKNOWN_STACK, WHOLE_CHIPS, Unit
from games.stakes import Setup, Stakes, set_up
from games.variant import Limit
from games.variants import VARIANTS, variant_of

MAX_ACTIONS = 10_000

Fields = Mapping[str, object]

_AMOUNT = re.compile(r"[0-9]+(\.[0-9]*)?")
_AMOUNT_FIELDS = (
    "antes",
    "blinds_or_straddles",
    "starting_stacks",
    "bring_in",
    "small_bet",
    "big_bet",
    "min_bet",
)
_PLAYER = re.compile(r"p([0-9]{1,3})")


class Code(StrEnum):
    """What a line of `actions` does, by the word that PHH has for it. The last four are our own."""

    DEAL = "dh"
    BOARD = "db"
    BRING_IN = "pb"
    RAISE = "cbr"
    CALL = "cc"
    FOLD = "f"
    DRAW = "sd"
    SHOW = "sm"
    MUCK = "muck"  # Written as a show of no cards.
    PAY = "pay"
    BUY = "buy"
    DECLINE = "decline"
    TURN = "turn"


class Line(NamedTuple):
    """One line of `actions`."""

    code: Code
    seat: int | None  # None for the board.
    amount: int = 0
    cards: Cards = ()


def read_unit(fields: Fields) -> Unit:
    """Finds the unit in which all of the hand's amounts are whole."""
    values: list[object] = []
    for value in map(fields.get, _AMOUNT_FIELDS):
        values += value if isinstance(value, list) else [value]
    for action in read_actions(fields):
        match _words(action):
            case [_, "cbr", amount]:
                values.append(_number(amount))
    return Unit.fitting(values)


def read_setup(fields: Fields, unit: Unit) -> Setup:
    games = {code: (key, limit) for key, each in VARIANTS.items() for limit, code in each.codes.items()}
    code = _required(fields, "variant")
    if not isinstance(code, str) or code not in games:
        raise HistoryError(
            "The variant “{typed}” is unknown. These are dealt: {codes}.",
            typed=excerpt(code),
            codes=", ".join(games),
        )
    key, limit = games[code]
    variant = variant_of(key, _read_house_rules(fields))
    stacks = [
        UNKNOWN_STACK if stack == Decimal("inf") else unit.chips(stack, "starting_stacks")
        for stack in _list(fields, "starting_stacks")
    ]
    seats = len(stacks)
    # Heads-up, PHH lists the button's forced bets first.
    order = -1 if seats == 2 else 1
    antes = _for_each_seat(fields, "antes", seats, unit)[::order]
    stakes = _read_stakes(fields, limit, unit)._replace(ante=min(antes, default=0))
    setup = set_up(variant, stakes, stacks)
    trimmed = fields.get("ante_trimming_status", False)
    if not isinstance(trimmed, bool):
        raise HistoryError(
            "ante_trimming_status must be true or false, not “{typed}”.", typed=excerpt(trimmed)
        )
    setup = setup._replace(antes=antes, dead_antes=not trimmed)
    if variant.bring_in:
        bring_in = unit.chips(_required(fields, "bring_in"), "bring_in", least=1)
        if bring_in >= stakes.small_bet:
            raise HistoryError("bring_in must be less than small_bet.")
        return setup._replace(stakes=stakes._replace(bring_in=bring_in))
    if variant.antes_only:
        if "blinds_or_straddles" in fields and any(_list(fields, "blinds_or_straddles")):
            raise HistoryError(
                "{game} has no blinds, so blinds_or_straddles must be zeros.", game=variant.name
            )
        return setup
    blinds = _for_each_seat(fields, "blinds_or_straddles", seats, unit, least=None)
    posts = tuple(seat for seat, blind in enumerate(blinds[::order]) if blind == -stakes.small_bet)
    return setup._replace(
        stakes=stakes._replace(small_blind=max(blinds[0], 0)),
        blinds=tuple(0 if seat in posts else blind for seat, blind in enumerate(blinds[::order])),
        posts=posts,
    )


def read_players(fields: Fields, seats: int) -> tuple[str, ...]:
    if "players" not in fields:
        return ()
    names = _list(fields, "players")
    if len(names) != seats:
        raise HistoryError(
            "players has {count} names, but there are {seats} starting stacks.", count=len(names), seats=seats
        )
    return tuple(map(str, names))


def read_actions(fields: Fields) -> list[str]:
    actions = _list(fields, "actions")
    if len(actions) > MAX_ACTIONS:
        raise HistoryError("The limit is {limit:,} actions a hand.", limit=MAX_ACTIONS)
    return list(map(str, actions))


def read_line(action: str, seats: int, unit: Unit) -> Line | None:
    """Returns None for a line that is empty or only a comment."""
    match _words(action):
        case []:
            return None
        case ["d", "db", cards]:
            return Line(Code.BOARD, None, cards=decode(cards))
        case ["d", "dh", player, cards]:
            return Line(Code.DEAL, _seat(player, seats), cards=decode(cards))
        case [player, "pb" | "cc" | "f" | "sd" | "pay" | "buy" | "decline" as code]:
            return Line(Code(code), _seat(player, seats))
        case [player, "cbr", amount]:
            return Line(Code.RAISE, _seat(player, seats), unit.chips(_number(amount), "The amount"))
        case [player, "turn", card] if len(known(decode(card))) == len(decode(card)) == 1:
            return Line(Code.TURN, _seat(player, seats), cards=decode(card))
        case [player, "sm"]:
            return Line(Code.MUCK, _seat(player, seats))
        case [player, "sm", "-"]:
            return Line(Code.SHOW, _seat(player, seats))
        case [player, "sd" | "sm" as code, cards]:
            return Line(Code(code), _seat(player, seats), cards=decode(cards))
    raise HistoryError("This is not a PHH action. They look like “d dh p1 AcKd”, “p1 cbr 20” or “p2 cc”.")


def holder_name(seat: int | None) -> str:
    return "the board" if seat is None else f"p{seat + 1}"


def _words(action: str) -> list[str]:
    return action.partition("#")[0].split()


def _number(word: str) -> Decimal | str:
    return Decimal(word) if _AMOUNT.fullmatch(word) else word


def _read_house_rules(fields: Fields) -> dict[str, str]:
    rules = fields.get("_house_rules", {})
    if not isinstance(rules, dict) or not all(isinstance(value, str) for value in rules.values()):
        raise HistoryError('_house_rules must be a table of texts in quotes, like { wilds = "2" }.')
    return rules


def _read_stakes(fields: Fields, limit: Limit, unit: Unit) -> Stakes:
    if limit is not Limit.FIXED:
        least = unit.chips(_required(fields, "min_bet"), "min_bet", least=1)
        return Stakes(limit, least, 2 * least, cap=None)
    small = unit.chips(_required(fields, "small_bet"), "small_bet", least=1)
    big = unit.chips(_required(fields, "big_bet"), "big_bet", least=small)
    cap = WHOLE_CHIPS.chips(fields["_raise_cap"], "_raise_cap") if "_raise_cap" in fields else None
    return Stakes(limit, small, big, cap=cap)


def _required(fields: Fields, name: str) -> object:
    if name not in fields:
        raise HistoryError("The field {field} is missing.", field=name)
    return fields[name]


def _list(fields: Fields, name: str) -> list[object]:
    values = _required(fields, name)
    if not isinstance(values, list):
        raise HistoryError(
            "{field} must be a list in square brackets, not “{typed}”.", field=name, typed=excerpt(values)
        )
    return values


def _for_each_seat(
    fields: Fields, name: str, seats: int, unit: Unit, least: int | None = 0
) -> tuple[int, ...]:
    values = _list(fields, name)
    if len(values) != seats:
        raise HistoryError(
            "{field} has {count} amounts, but there are {seats} starting stacks.",
            field=name,
            count=len(values),
            seats=seats,
        )
    return tuple(unit.chips(value, name, least) for value in values)


def _seat(player: str, seats: int) -> int:
    match = _PLAYER.fullmatch(player)
    if not match or not 1 <= int(match[1]) <= seats:
        raise HistoryError(
            "There is no player “{typed}”. They are p1 to p{seats}.", typed=excerpt(player), seats=seats
        )
    return int(match[1]) - 1

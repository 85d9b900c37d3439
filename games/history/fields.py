"""The fields of a PHH hand, checked and turned into the engine's terms."""

from collections.abc import Mapping, Sequence
from decimal import Decimal

from games.errors import HistoryError, excerpt
from games.history.amounts import UNKNOWN_STACK, WHOLE_CHIPS, Unit
from games.history.lines import amount_raised_to
from games.stakes import Setup, Stakes, set_up
from games.variant import Limit
from games.variants import VARIANTS, variant_of

MAX_ACTIONS = 10_000

Fields = Mapping[str, object]

_AMOUNT_FIELDS = (
    "antes",
    "blinds_or_straddles",
    "starting_stacks",
    "bring_in",
    "small_bet",
    "big_bet",
    "min_bet",
)


def read_unit(fields: Fields) -> Unit:
    """Finds the unit in which all of the hand's amounts are whole."""
    values: list[object] = []
    for value in map(fields.get, _AMOUNT_FIELDS):
        values += value if isinstance(value, list) else [value]
    values += map(amount_raised_to, read_actions(fields))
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
    antes = swap_if_heads_up(_for_each_seat(fields, "antes", seats, unit))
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
    written = _for_each_seat(fields, "blinds_or_straddles", seats, unit, least=None)
    blinds = swap_if_heads_up(written)
    posts = tuple(seat for seat, blind in enumerate(blinds) if blind == -stakes.small_bet)
    return setup._replace(
        stakes=stakes._replace(small_blind=max(written[0], 0)),
        blinds=tuple(0 if seat in posts else blind for seat, blind in enumerate(blinds)),
        posts=posts,
    )


def swap_if_heads_up(forced_bets: Sequence[int]) -> tuple[int, ...]:
    """Heads-up, PHH lists the button's forced bets first, and the engine lists them last."""
    return tuple(reversed(forced_bets) if len(forced_bets) == 2 else forced_bets)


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

"""A refusal carries its values apart from its sentence."""

import ast
import re
from pathlib import Path

import pytest

import games
from games import PokerError, hand_odds, rank_hand, read_phh
from games.errors import UserText

REFUSALS = (
    "PokerError",
    "CardError",
    "AmountError",
    "NotAnAmount",
    "IllegalAction",
    "SetupError",
    "HistoryError",
)


def refusals():
    for path in Path(games.__file__).parent.rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            name = getattr(getattr(node, "func", None), "id", "")
            if name in REFUSALS:
                yield f"{path.name}:{node.lineno}", node


def test_no_refusal_is_formatted_beforehand_and_what_it_quotes_is_marked_as_typed():
    found = list(refusals())
    assert len(found) > 50
    for place, call in found:
        assert not any(isinstance(part, ast.JoinedStr) for part in ast.walk(call.args[0])), place
        values = {value.arg: ast.unparse(value.value) for value in call.keywords}
        sentence = ast.unparse(call.args[0])
        assert set(re.findall(r"{(\w+)[}!:]", sentence)) <= values.keys(), place
        for quoted in re.findall(r"“{(\w+)}”", sentence):
            assert values[quoted].startswith(("UserText(", "excerpt(")), place


@pytest.mark.parametrize(
    ("call", "typed"),
    [
        (lambda: rank_hand("{game} **", "As"), "{game} **"),
        (lambda: rank_hand("razz", "As @everyone"), "@everyone"),
        (lambda: hand_odds("holdem", ["As Ks Qs", "2c"]), "A♠ K♠ Q♠"),
        (lambda: read_phh('"{0}" = 1\n[1]\nactions = []'), "{0}"),
    ],
)
def test_what_was_typed_is_a_value_and_never_part_of_the_sentence(call, typed):
    with pytest.raises(PokerError) as refusal:
        call()
    error = refusal.value
    assert [value for value in error.values.values() if isinstance(value, UserText)] == [typed]
    assert f"“{typed}”" in str(error) and typed not in error.sentence

"""The proof of a hand's shuffle, and its four fields in PHH."""

from collections.abc import Mapping
from typing import NamedTuple


class Proof(NamedTuple):
    """What a history says of its shuffle, as written. Only the check says whether any of it is true."""

    seal: str
    word: str
    leaves: tuple[str, ...]
    opened: tuple[str, ...]  # Each is SLOT:SALT:CARD.


def proof_fields(proof: Proof) -> dict[str, object]:
    return {
        "_seal": proof.seal,
        "_cut": proof.word,
        "_leaves": list(proof.leaves),
        "_opened": list(proof.opened),
    }


def read_proof(fields: Mapping[str, object]) -> Proof | None:
    """Nothing is refused here, so that a hand with a damaged proof still replays."""
    if fields.keys().isdisjoint(("_seal", "_cut", "_leaves", "_opened")):
        return None
    return Proof(
        seal=str(fields.get("_seal", "")),
        word=str(fields.get("_cut", "")),
        leaves=_texts(fields.get("_leaves", [])),
        opened=_texts(fields.get("_opened", [])),
    )


def _texts(value: object) -> tuple[str, ...]:
    return tuple(map(str, value if isinstance(value, list) else [value]))

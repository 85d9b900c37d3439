"""Proving a finished hand's shuffle to one viewer, and checking such a proof."""

import re
from enum import Enum, auto
from typing import NamedTuple

from games.cards import UNKNOWN, Card, Cards, decode, known
from games.errors import HistoryError, excerpt
from games.events import Kind
from games.history.lines import holder_name
from games.history.positions import DealtCard, dealt_cards
from games.history.proof import Proof
from games.history.record import History, sort_shows
from games.language import Phrase
from games.shuffle import MAX_WORD_LENGTH, SLOTS, Shuffle, dealing_order, leaf_of, seal_of

_HASH = re.compile(r"[0-9a-f]{64}")
_OPENING = re.compile(r"([1-4]?[0-9]|5[01]):([0-9a-f]{32}):([2-9TJQKA][cdhs])")


class ShuffleVerdict(Enum):
    """What a check of the shuffle came to."""

    PROVED = auto()
    NOTHING_OPENED = auto()  # The viewer saw no card that may be opened.
    NO_PROOF = auto()
    FAILED = auto()


class ShuffleCheck(NamedTuple):
    """What a proof showed, and what it left open. A check that failed has only its fault."""

    verdict: ShuffleVerdict
    proof: Proof | None = None
    fault: HistoryError | None = None  # The first thing that is wrong.
    proved: tuple[DealtCard, ...] = ()
    after_reshuffle: tuple[DealtCard, ...] = ()  # Seen, but dealt from a deck that has no seal.
    shown_after_draws: Cards = ()  # Other players' cards, seen only at the showdown of a draw game.


def with_proof(history: History, shuffle: Shuffle) -> History:
    """Opens the cards that the history names, so give it one seat's history or a spectator's."""
    if history.final_chips is None:
        raise HistoryError("The shuffle can be checked only when the hand is over.")
    slots = {card: slot for slot, card in enumerate(shuffle.cards())}
    leaves = shuffle.leaves()
    # Found by card, so that even the wrong shuffle opens no card that the viewer has not seen.
    cards = [each.card for each in _seen(history) if not each.after_reshuffle]
    opened = tuple(f"{slots[card]}:{shuffle.salt(slots[card])}:{card!r}" for card in cards)
    return history._replace(proof=Proof(seal_of(leaves), shuffle.word, leaves, opened))


def check_shuffle(history: History) -> ShuffleCheck:
    """It uses only what the history holds."""
    proof = history.proof
    if proof is None:
        return ShuffleCheck(ShuffleVerdict.NO_PROOF)
    seen = _seen(history)
    sealed = tuple(each for each in seen if not each.after_reshuffle)
    try:
        _check_seal(proof)
        _check_deal(proof, _open_slots(proof), sealed)
    except HistoryError as fault:
        return ShuffleCheck(ShuffleVerdict.FAILED, proof, fault)
    dealt = {(each.seat, each.card) for each in seen}
    shows = (event for event in sort_shows(history).events if event.kind is Kind.SHOW)
    return ShuffleCheck(
        ShuffleVerdict.PROVED if sealed else ShuffleVerdict.NOTHING_OPENED,
        proof,
        proved=sealed,
        after_reshuffle=tuple(each for each in seen if each.after_reshuffle),
        shown_after_draws=tuple(
            card for show in shows for card in known(show.cards) if (show.seat, card) not in dealt
        ),
    )


def _seen(history: History) -> list[DealtCard]:
    return [each for each in dealt_cards(history) if each.card != UNKNOWN]


def _check_seal(proof: Proof) -> None:
    if not _HASH.fullmatch(proof.seal):
        raise HistoryError(
            "_seal must be 64 lower-case hex digits, not “{typed}”.", typed=excerpt(proof.seal)
        )
    if len(proof.word) > MAX_WORD_LENGTH:
        raise HistoryError("_cut is longer than {most} characters.", most=MAX_WORD_LENGTH)
    if len(proof.leaves) != len(SLOTS):
        raise HistoryError("_leaves must list 52 leaves, not {count:,}.", count=len(proof.leaves))
    for slot, leaf in enumerate(proof.leaves):
        # Leaves of other lengths could join into the same text, and so the same seal.
        if not _HASH.fullmatch(leaf):
            raise HistoryError("The leaf of slot {slot} is not 64 lower-case hex digits.", slot=slot)
    if seal_of(proof.leaves) != proof.seal:
        raise HistoryError("The leaves do not give the seal.")


def _open_slots(proof: Proof) -> dict[int, Card]:
    cards: dict[int, Card] = {}
    for opening in proof.opened:
        if not (parts := _OPENING.fullmatch(opening)):
            raise HistoryError("“{typed}” in _opened is not SLOT:SALT:CARD.", typed=excerpt(opening))
        slot = int(parts[1])
        salt = parts[2]
        (card,) = decode(parts[3])
        if leaf_of(salt, card) != proof.leaves[slot]:
            raise HistoryError(
                "{card} and its salt do not give the leaf of slot {slot}.", card=card, slot=slot
            )
        if card in cards.values():
            raise HistoryError("{card} is opened twice, and a deck has only one.", card=card)
        cards[slot] = card
    return cards


def _check_deal(proof: Proof, opened: dict[int, Card], sealed: tuple[DealtCard, ...]) -> None:
    if sealed and not opened:
        raise HistoryError(
            "The proof opens no card, so nothing was checked. It should open those in the hand."
        )
    order = dealing_order(proof.seal, proof.word)
    positions = {card: order.index(slot) for slot, card in opened.items()}
    for position, seat, card in sealed:
        holder = Phrase("the board") if seat is None else holder_name(seat)
        # Otherwise a dealer could leave out just the card that it had changed.
        if card not in positions:
            raise HistoryError(
                "The history deals {card} to {holder}, but the proof does not open it.",
                card=card,
                holder=holder,
            )
        if positions[card] != position:
            raise HistoryError(
                "The history deals {card} to {holder} as card {dealt} of the deck, "
                "but the seal and the cut make it card {sealed}.",
                card=card,
                holder=holder,
                dealt=position + 1,
                sealed=positions[card] + 1,
            )
    for card in opened.values():
        if all(card != each.card for each in sealed):
            raise HistoryError("The proof opens {card}, but the history has no such deal.", card=card)

import random
from hashlib import sha256
from random import Random, SystemRandom

import msgspec
import pytest

from games.cards import DECK, encode
from games.shuffle import CutError, Shuffle


def sha(text):
    return sha256(text.encode()).hexdigest()


@pytest.mark.parametrize("word", ["", "Zoë: 🂡"])
def test_a_stored_secret_always_gives_the_same_seal_and_deck(word):
    secret = "0123456789abcdef" * 4
    cards = [repr(DECK[number]) for number in sorted(range(52), key=lambda n: sha(f"{secret}:card:{n}"))]
    seal = sha("".join(sha(sha(f"{secret}:salt:{slot}")[:32] + card) for slot, card in enumerate(cards)))
    order = sorted(range(52), key=lambda slot: sha(f"{seal}:{word}:{slot}"))
    shuffle = Shuffle(secret, word)
    assert shuffle.seal == seal
    assert encode(shuffle.deck(Random(0)).order) == "".join(cards[slot] for slot in order)


def test_the_secret_is_256_bits_of_the_generator_and_nothing_else(monkeypatch):
    assert Shuffle.new(SystemRandom()) != Shuffle.new(SystemRandom())
    monkeypatch.setattr(random, "_urandom", bytes)
    assert Shuffle.new(SystemRandom()) == Shuffle("0" * 64)


def test_a_cut_keeps_the_seal_and_changes_the_order():
    sealed = Shuffle.new(Random(1))
    cut = sealed.cut(" swordfish\n")
    assert (cut.seal, cut.word) == (sealed.seal, "swordfish")
    assert cut.deck(Random(0)).order != sealed.deck(Random(0)).order


def test_the_first_cut_stands():
    with pytest.raises(CutError, match="first cut stands"):
        Shuffle.new(Random(1)).cut("one").cut("two")


@pytest.mark.parametrize("word", ["", "  ", "x" * 41, "two\nlines", "\x1b[2J", "\ud83c"], ids=ascii)
def test_a_word_is_one_line_of_1_to_40_characters(word):
    with pytest.raises(CutError, match="Cut with a word"):
        Shuffle.new(Random(1)).cut(word)


def test_a_shuffle_is_small_to_store_and_its_repr_holds_no_secret():
    shuffle = Shuffle.new(Random(1)).cut("👩‍👩‍👧🂡🂡🂡" * 5)
    stored = msgspec.json.encode(shuffle)
    assert len(stored) < 250
    assert msgspec.json.decode(stored, type=Shuffle) == shuffle
    assert shuffle.secret not in repr(shuffle)

"""Proofs of the shuffle: what they open, and that no change to one passes."""

import re
import tomllib
from functools import cache
from pathlib import Path
from random import Random

import pytest

from games import history_of, read_phh, write_phh
from games.actions import Move, draw
from games.cards import DECK, encode, parse_cards
from games.deck import Deck
from games.errors import HistoryError
from games.hand import Hand
from games.history.check import ShuffleVerdict, check_shuffle, with_proof
from games.history.findings import findings
from games.history.proof import read_proof
from games.history.reader import replay_hand
from games.shuffle import Shuffle, dealing_order, leaf_of, seal_of
from games.stakes import set_up, stakes_for
from games.variants import VARIANTS
from tools.dealing import HOUSE_VARIANTS, call_down, play, play_out, random_hand, upcards

every_game = pytest.mark.parametrize("variant", [*VARIANTS.values(), *HOUSE_VARIANTS], ids=repr)
SHUFFLE = Shuffle.new(Random(0)).cut("swordfish")


class WatchedDeck(Deck):
    """Notes who is dealt each card of the sealed deck."""

    def __init__(self, deck):
        super().__init__(deck.order, Random(0))
        self.holders = {}

    def deal(self, seat):
        card = super().deal(seat)
        if not self.reshuffles:
            self.holders[card] = seat
        return card


@cache
def sealed_hands(variant):
    hands = []
    for seed in range(8):
        rng = Random(f"proof {variant} {seed}")
        shuffle = Shuffle.new(rng).cut(f"wörd: {seed}") if seed % 4 else Shuffle.new(rng)
        hand = Hand(
            random_hand(variant, rng.choice(variant.limits), rng).setup, WatchedDeck(shuffle.deck(rng))
        )
        hands.append((play_out(hand, rng), shuffle))
    return hands


def start(key, seats, deck=None):
    variant = VARIANTS[key]
    return Hand(set_up(variant, stakes_for(variant), [500] * seats), deck or SHUFFLE.deck(Random(0)))


def export(hand, seat, shuffle=SHUFFLE):
    return write_phh(with_proof(history_of(hand, [] if seat is None else [seat]), shuffle))


def check(fields):
    return check_shuffle(replay_hand("1", fields))


def passes(fields):
    try:
        return check(fields).verdict is not ShuffleVerdict.FAILED
    except HistoryError:  # The changed hand breaks the rules.
        return False


def opened(text):
    return [opening[-2:] for opening in tomllib.loads(text)["_opened"]]


@every_game
def test_a_proof_opens_just_the_viewers_own_and_the_public_cards_and_passes(variant):
    for hand, shuffle in sealed_hands(variant):
        seats, rail = range(len(hand.stacks)), hand.view()
        face_up = {card for seat in seats for card in upcards(hand, seat)}
        for viewer in (None, *seats):
            open_seats = {None, viewer, *(() if variant.draws else rail.shown)}
            if variant.turning:  # A pile is hidden from its owner too.
                open_seats = set()
            allowed = [
                card for card, seat in hand.deck.holders.items() if seat in open_seats or card in face_up
            ]
            text = export(hand, viewer, shuffle)
            [history] = read_phh(text)
            assert [opening[-2:] for opening in history.proof.opened] == list(map(repr, allowed))
            secrets = [shuffle.salt(slot) for slot, card in enumerate(shuffle.cards()) if card not in allowed]
            assert not any(secret in text for secret in (shuffle.secret, *secrets))
            result = check_shuffle(history)
            assert result.verdict is (ShuffleVerdict.PROVED if allowed else ShuffleVerdict.NOTHING_OPENED)
            assert result.proved == tuple(
                (hand.deck.order.index(c), hand.deck.holders[c], c) for c in allowed
            )


@pytest.mark.parametrize("variant", [each for each in VARIANTS.values() if each.draws], ids=repr)
def test_a_proof_is_the_same_whichever_cards_the_others_threw(variant):
    for hand, shuffle in sealed_hands(variant):
        rng = Random(1)
        twin = Hand(hand.setup, shuffle.deck(rng))
        for action in hand.actions:
            if action.move is Move.DRAW:
                action = draw(rng.sample(twin.view(twin.actor).cards, len(action.cards)))
            twin.act(action)
        for viewer in ([], [0], [1]):
            one, other = (with_proof(history_of(each, viewer), shuffle).proof for each in (hand, twin))
            assert one == other


def test_a_show_does_not_tell_which_card_was_drawn():
    def public(top):
        cards = parse_cards(top)
        hand = start("badugi-single", 2, Deck([*cards, *(c for c in DECK if c not in cards)], Random(0)))
        play(hand, "call check").act(draw(parse_cards("Ks")))
        history = history_of(call_down(hand), [1])
        as_logged = history._replace(events=hand.view().log)
        return history.events, write_phh(as_logged), check_shuffle(with_proof(as_logged, SHUFFLE))[3:]

    # p1 ends with the same four cards, having drawn the ace or the two.
    assert public("Ks 9c 2c 9d 3d 9h 4h 9s Qs As") == public("Ks 9c As 9d 3d 9h 4h 9s Qs 2c")


def flip(text, place):
    return text[:place] + ("1" if text[place] == "0" else "0") + text[place + 1 :]


def changed_proofs(fields, shuffle, rng):
    def with_item(name, place, *values):
        return {name: [*fields[name][:place], *values, *fields[name][place + 1 :]]}

    def renamed(names, lines):
        return [re.sub(r"[2-9TJQKA][cdhs]", lambda card: names.get(card[0], card[0]), each) for each in lines]

    yield {"_seal": flip(fields["_seal"], rng.randrange(64))}
    yield {"_cut": fields["_cut"] + "x"}
    yield {"_cut": "" if fields["_cut"] else " "}
    for slot, leaf in enumerate(fields["_leaves"]):
        yield with_item("_leaves", slot, flip(leaf, rng.randrange(64)))
    cards = [opening[-2:] for opening in fields["_opened"]]
    for place, opening in enumerate(fields["_opened"]):
        slot, salt, card = opening.split(":")
        other = rng.choice([each for each in DECK if repr(each) not in cards])
        other_slot = shuffle.cards().index(other)
        yield with_item("_opened", place)
        yield with_item("_opened", place, opening, opening)
        yield with_item("_opened", place, f"{(int(slot) + 1) % 52}:{salt}:{card}")
        yield with_item("_opened", place, f"{slot}:{flip(salt, rng.randrange(32))}:{card}")
        yield with_item("_opened", place, f"{slot}:{salt}:{other!r}")
        # A dealer who deals another card, and opens the old one, the new one or neither.
        dealt = {"actions": renamed({card: repr(other)}, fields["actions"])}
        yield dealt
        yield dealt | with_item("_opened", place, f"{other_slot}:{shuffle.salt(other_slot)}:{other!r}")
        yield dealt | with_item("_opened", place)
        yield {"actions": renamed({card: cards[place - 1], cards[place - 1]: card}, fields["actions"])}


@every_game
def test_changing_any_card_salt_leaf_word_or_position_fails_the_check(variant):
    hand, shuffle = sealed_hands(variant)[1]
    fields = tomllib.loads(export(hand, 0, shuffle))
    assert passes(fields)
    history = replay_hand("1", fields)
    for change in changed_proofs(fields, shuffle, Random(0)):
        if "actions" in change:
            assert not passes(fields | change), change
        else:  # The hand is the same, and need not be played again.
            changed = history._replace(proof=read_proof(fields | change))
            assert check_shuffle(changed).verdict is ShuffleVerdict.FAILED, change


def test_a_dealer_who_deals_from_the_wrong_place_is_caught_at_the_first_such_card():
    order = SHUFFLE.deck(Random(0)).order
    # Heads-up, four hole cards, a burn, the flop and a burn come first. This dealer burns the bottom card.
    hand = call_down(start("holdem", 2, Deck((*order[:8], order[51], *order[8:51]), Random(0))))
    assert findings(check_shuffle(*read_phh(export(hand, 0)))) == [
        f"The check failed. The history deals {order[8]} to the board as card 10 of the deck, "
        "but the seal and the cut make it card 9."
    ]


def test_the_wrong_shuffle_fails_and_still_opens_no_card_that_was_not_seen():
    hand = play(start("holdem", 2, Deck(DECK, Random(0))), "fold")
    text = export(hand, 0)
    assert opened(text) == ["2c", "2h"]
    assert not passes(tomllib.loads(text))


def test_there_is_no_proof_of_a_hand_in_play():
    with pytest.raises(HistoryError, match="when the hand is over"):
        export(start("razz", 2), 0)


def test_a_proof_that_opens_no_card_says_that_nothing_was_checked():
    hand = play(start("holdem", 2), "fold")
    spectator = check_shuffle(*read_phh(export(hand, None)))
    assert spectator.verdict is ShuffleVerdict.NOTHING_OPENED
    assert findings(spectator) == ["The proof opens no card, so nothing was checked."]
    emptied = check(tomllib.loads(export(hand, 0)) | {"_opened": []})
    assert emptied.verdict is ShuffleVerdict.FAILED
    assert "nothing was checked" in str(emptied.fault)


def test_a_hand_with_no_proof_says_so():
    result = check_shuffle(history_of(call_down(start("razz", 2)), [0]))
    assert (result.verdict, findings(result)) == (
        ShuffleVerdict.NO_PROOF,
        ["This hand has no proof, so nothing was checked."],
    )


def test_only_a_cut_rules_out_a_stacked_deck():
    for shuffle, says in ((SHUFFLE, "nobody could choose"), (Shuffle(SHUFFLE.secret), "does not rule out")):
        hand = call_down(start("razz", 2, shuffle.deck(Random(0))))
        assert says in findings(check_shuffle(*read_phh(export(hand, 0, shuffle))))[1]


def test_cards_dealt_after_a_reshuffle_and_those_shown_after_draws_are_named_as_not_checked():
    hand = call_down(start("badugi-single", 8), until_street=1)
    first = hand.view(4).cards
    for seat in range(8):
        hand.act(draw(hand.view(seat).cards))
    # 32 cards, a burn and four draws of four leave three for the fifth player.
    last = call_down(hand).view(4).cards
    text = export(hand, 4)
    result = check_shuffle(*read_phh(text))
    assert "".join(opened(text)) == encode(first + last[:3])
    assert [each.card for each in result.after_reshuffle] == [last[3]]
    assert set(result.shown_after_draws) == {
        c for seat in range(8) if seat != 4 for c in hand.view(seat).cards
    }
    assert f"Not checked, because dealt after a reshuffle: {last[3]}." in findings(result)
    assert "which draw brought them" in findings(result)[-1]


@pytest.mark.parametrize(("folds", "proved"), [(False, 48), (True, 48 - 2)])
def test_studs_shared_card_is_proved_only_if_it_came_from_the_sealed_deck(folds, proved):
    hand = call_down(start("razz", 8), until_street=2)
    call_down(play(hand, "fold" if folds else ""))
    result = check_shuffle(*read_phh(export(hand, None)))
    shared = [(each.seat, each.card) for each in (result.proved[-1:] if folds else result.after_reshuffle)]
    assert (len(result.proved), shared) == (proved, [(None, *hand.view().board)])


def test_a_sealed_deck_with_two_of_a_card_fails():
    leaves = [leaf_of("0" * 32, DECK[0])] * 52
    slots = dealing_order(seal_of(leaves), "")[:3:2]
    forged = {"_seal": seal_of(leaves), "_leaves": leaves, "_opened": [f"{s}:{'0' * 32}:2c" for s in slots]}
    fields = tomllib.loads(export(play(start("holdem", 2), "fold"), 0))
    assert "opened twice" in str(check(fields | forged).fault)


@pytest.mark.parametrize(
    ("name", "change", "fault"),
    [
        ("_seal", str.upper, "64 lower-case hex digits"),
        ("_seal", lambda seal: None, "64 lower-case hex digits"),
        ("_cut", lambda word: "x" * 41, "longer than 40"),
        ("_leaves", "".join, "52 leaves, not 1"),
        ("_leaves", lambda leaves: [leaves[0] + leaves[1], "", *leaves[2:]], "leaf of slot 0 is not"),
        ("_leaves", lambda leaves: leaves[::-1], "do not give the seal"),
        ("_opened", lambda opened: [7], "“7” in _opened"),
        ("_opened", lambda opened: [f"52:{'0' * 32}:As"], "not SLOT:SALT:CARD"),
        ("_opened", lambda opened: opened[1:], "to p1, but the proof does not open it"),
        ("actions", lambda actions: ["d dh p1 ????", *actions[1:]], "no such deal"),
    ],
)
def test_a_damaged_proof_is_named_and_its_hand_still_replays(name, change, fault):
    fields = tomllib.loads(export(play(start("holdem", 2), "fold"), 0))
    fields[name] = change(fields[name])
    history = replay_hand("1", {name: value for name, value in fields.items() if value is not None})
    assert history.net == (5, -5)
    assert fault in str(check_shuffle(history).fault)


@every_game
def test_the_checker_in_the_docs_agrees_and_imports_nothing_of_ours(variant):
    page = (Path(__file__).parents[3] / "docs" / "shuffle.md").read_text(encoding="utf-8")
    source, checker = re.search(r"```python\n(.*?)```", page, re.DOTALL)[1], {"__name__": "checker"}
    assert set(re.findall(r"^\s*(?:from|import) (\w+)", source, re.MULTILINE)) == {
        "hashlib",
        "sys",
        "tomllib",
    }
    exec(source, checker)
    for hand, shuffle in sealed_hands(variant):
        text = export(hand, 0, shuffle)
        cards = opened(text)
        deck = [repr(card) if repr(card) in cards else "??" for card in hand.deck.order]
        assert checker["check"](tomllib.loads(text)) == deck
    fields = tomllib.loads(text)
    changes = [{"_seal": flip(fields["_seal"], 0)}, {"_opened": [flip(fields["_opened"][0], 9)]}]
    for change in changes + [{"_cut": "another"}] * (not variant.has_upcards):
        with pytest.raises(AssertionError):
            checker["check"](fields | change)


def test_the_longest_word_that_can_cut_a_deck_passes_the_check():
    shuffle = Shuffle.new(Random(0)).cut("w" * 40)
    hand = call_down(start("holdem", 2, shuffle.deck(Random(0))))
    assert check(tomllib.loads(export(hand, 0, shuffle))).verdict is ShuffleVerdict.PROVED

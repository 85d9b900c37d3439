"""The stored forms of a hand. A change to a field needs a migration."""

import zlib
from random import Random
from typing import TypeVar

import msgspec
from msgspec import Struct

from games.actions import Action, Move
from games.cards import decode, encode
from games.deck import Deck
from games.errors import PokerError
from games.events import Event, Kind, Secrets
from games.hand import RULES_VERSION, Hand
from games.language import Phrase
from games.shuffle import Shuffle
from games.stakes import Setup, Stakes
from games.variant import HouseRules, Limit
from games.variants import variant_of

T = TypeVar("T")

# An event is stored as its kind, seat, amount and cards, and whether it was all-in.
LogRecord = list[tuple[Kind, int, int, str, int]]
# A secret is stored as the place of an event in the log, and the cards that the event hides.
SecretsRecord = list[tuple[int, str]]

# This primes the compression of finished hands. It is part of the stored format, so it never changes.
_COMMON_TEXT = (
    b'{"variant":"badugi","stakes":{"limit":"fixed limit","small_bet":10,"big_bet":20,"small_blind":5,'
    b'"ante":0,"bring_in":0,"cap":3},"stacks":[500,500],"antes":[0,0,0,0,0,0],"blinds":[5,10,0,0,0,0],'
    b'"posts":[],"house_rules":[],"rules":1,"deck":"","reshuffles":[],"actions":[["bring-in",0,""],'
    b'["fold",0,""],["raise",20,""],["draw",0,""],["call",0,""],["call",0,""]],"timeouts":[]}'
    b'[["ante",0,1,"",0],["blind",1,10,"",0],["street",-1,0,"",0],["deal",0,0,"????????",0],["board",-1,0,"'
    b'["bring-in",["complete",["refund",["bet",1,10,"",0],["raise",2,20,"",0],["fold",3,0,"",0],'
    b'["call",4,10,"",0],["draw",5,0,"??",0],["show",["win",["check",0,0,"",0],["check",1,0,"",0],'
)


class OlderRules(PokerError):
    """A record that would no longer play as it did."""

    def __init__(self) -> None:
        super().__init__(Phrase("That hand was dealt under older rules, so it cannot be reviewed."))


class StakesRecord(Struct):
    """`games.stakes.Stakes`, as stored."""

    limit: Limit
    small_bet: int
    big_bet: int
    small_blind: int
    ante: int
    bring_in: int
    cap: int | None


class SetupRecord(Struct, kw_only=True):
    """The public part of a hand's record: its game, stakes and stacks."""

    variant: str
    stakes: StakesRecord
    stacks: tuple[int, ...]
    antes: tuple[int, ...]
    blinds: tuple[int, ...]
    posts: tuple[int, ...]
    house_rules: HouseRules = ()

    def setup(self) -> Setup:
        variant = variant_of(self.variant, self.house_rules)
        stakes = Stakes(**msgspec.structs.asdict(self.stakes))
        return Setup(variant, stakes, self.stacks, self.antes, self.blinds, self.posts)


class SealedRecord(SetupRecord, kw_only=True):
    """All that it takes to prove a finished hand's shuffle. A hand from format 1 has none."""

    shuffle: Shuffle | None = None


class HandRecord(SealedRecord, kw_only=True):
    """All that it takes to deal a hand again."""

    rules: int
    deck: str
    reshuffles: list[str]
    actions: list[tuple[Move, int, str]]
    timeouts: tuple[int, ...] = ()  # These are the places of the actions that no player chose.

    def __repr__(self) -> str:
        return f"HandRecord({self.variant})"

    def play(self, rng: Random) -> tuple[Setup, Deck, list[Action]]:
        if self.rules != RULES_VERSION:
            raise OlderRules
        deck = Deck(decode(self.deck), rng, map(decode, self.reshuffles))
        actions = [Action(move, amount, decode(cards)) for move, amount, cards in self.actions]
        return self.setup(), deck, actions

    def replay(self, rng: Random) -> Hand:
        setup, deck, actions = self.play(rng)
        hand = Hand(setup, deck)
        for action in actions:
            hand.act(action)
        return hand


def record_of(hand: Hand, timeouts: tuple[int, ...] = (), shuffle: Shuffle | None = None) -> HandRecord:
    setup = hand.setup
    return HandRecord(
        variant=setup.variant.key,
        stakes=StakesRecord(**setup.stakes._asdict()),
        stacks=setup.stacks,
        antes=setup.antes,
        blinds=setup.blinds,
        posts=setup.posts,
        house_rules=setup.variant.house_rules,
        rules=RULES_VERSION,
        deck=encode(hand.deck.order),
        reshuffles=[encode(cards) for cards in hand.deck.reshuffles],
        actions=[(move, amount, encode(cards) if cards else "") for move, amount, cards in hand.actions],
        timeouts=timeouts,
        shuffle=shuffle,
    )


def compress(json: bytes) -> bytes:
    compressor = zlib.compressobj(zdict=_COMMON_TEXT)
    return compressor.compress(json) + compressor.flush()


def pack(record: HandRecord | LogRecord) -> bytes:
    return compress(msgspec.json.encode(record))


def unpack(packed: bytes, form: type[T]) -> T:
    return msgspec.json.decode(zlib.decompressobj(zdict=_COMMON_TEXT).decompress(packed), type=form)


def pack_log(log: tuple[Event, ...]) -> bytes:
    return pack(
        [(kind, seat, amount, encode(cards), int(all_in)) for kind, seat, amount, cards, all_in in log]
    )


def unpack_log(packed: bytes) -> tuple[Event, ...]:
    return tuple(
        Event(kind, seat, amount, decode(cards), bool(all_in))
        for kind, seat, amount, cards, all_in in unpack(packed, LogRecord)
    )


def dump_secrets(secrets: Secrets) -> str:
    return msgspec.json.encode([(place, encode(cards)) for place, cards in secrets]).decode()


def load_secrets(text: str) -> Secrets:
    return tuple((place, decode(cards)) for place, cards in msgspec.json.decode(text, type=SecretsRecord))

"""Spots to practise on. Each is dealt from a seed, and is asked only if its answer is clear."""

from collections.abc import Iterator, Sequence
from random import Random
from typing import NamedTuple

from games.actions import Action, Move
from games.advice.adviser import advise
from games.advice.discards import pat_rivals, suggested_discards
from games.advice.drill_kinds import DrillKind, Topic
from games.advice.plays import Advice, Grade, Rationale
from games.advice.review import Judgement, judge_by
from games.advice.starting_rank import better_starts
from games.deck import Deck
from games.errors import IllegalAction
from games.hand import Hand
from games.players.casual import casual
from games.ranking.badugi import BADUGI
from games.stakes import set_up, stakes_for
from games.starting import Idea
from games.variants import VARIANTS
from games.view import View

_STACK = 1000
_FIRST_LOOK = 0.025  # The care with which the adviser sifts spots.
_PATIENCE = 15  # After this many first looks, any clear answer will do.
# Every other choice must lose this much equity at a draw, or this many big bets otherwise.
_CLEAR_EQUITY = 0.07
_CLEAR_BIG_BETS = 0.4
_CLEAR_VALUE = 1.45  # Times an even share of the pot.
# With a top card under these, what to throw is too obvious to ask about.
_ROUGH_BADUGI = 9
_ROUGH_DRAW = 5
# A starting hand is asked about only if it is in this top part of all hands.
_WORTH_FOLDING = 0.7
_WORTH_RAISING = 0.3
_PLAIN_REASONS = {
    Rationale.PRICE_TOO_HIGH,
    Rationale.GOOD_PRICE,
    Rationale.NOT_AHEAD,
    Rationale.VALUE,
}
_REPEATS_A_MISS = 0.6  # How often the next drill is of a kind that was last missed, when there is one.


# A drill picks its answer first, so that no habit scores well: a move, or a number of cards to throw.
Answers = tuple[Move | int, ...]
_ANSWERS: dict[Topic, Answers] = {
    Topic.START: (Move.FOLD, Move.RAISE),
    Topic.DRAW: (1, 2),
    Topic.BREAK: (0, 1),
    Topic.CALL: (Move.FOLD, Move.CALL, Move.RAISE),
    Topic.BET: (Move.CALL, Move.RAISE),
}


class Drill(NamedTuple):
    """A spot in which one choice is right and each of the others is a mistake."""

    kind: DrillKind
    seed: int
    advice: Advice

    @property
    def view(self) -> View:
        return self.advice.view

    @property
    def choices(self) -> tuple[Action, ...]:
        """Their order does not tell the answer."""
        moves = self.view.legal.moves
        actions = [play.action for play in self.advice.plays]
        if self.view.legal.can_check:
            actions = [action for action in actions if action.move is not Move.FOLD]
        return tuple(sorted(actions, key=lambda action: (moves.index(action.move), len(action.cards))))

    def grade(self, action: Action) -> Judgement:
        if action not in self.choices:
            raise IllegalAction("That is not one of this drill's choices.")
        return judge_by(self.advice, action)


def deal_drill(kind: DrillKind, seed: int) -> Drill:
    """A kind and a seed always give the same drill. It searches, so a bot calls it in a worker process."""
    return first_confirmed(kind, seed, likely_spots(kind, seed))


def likely_spots(kind: DrillKind, seed: int) -> Iterator[Advice]:
    """Yields spots that are clear at a first look, without end. Most have the answer that the seed picks."""
    rng = Random(f"{kind} {seed}")
    answers = _ANSWERS[kind.topic]
    wanted = rng.choice(answers)
    looks = 0
    for view in _spots(kind, rng):
        allowed = (wanted,) if looks < _PATIENCE else answers
        if not _is_worth_asking(view, kind.topic, allowed):
            continue
        looks += 1
        advice = advise(view, care=_FIRST_LOOK)
        if _is_clear(advice, allowed):
            yield advice
            looks = 0


def first_confirmed(kind: DrillKind, seed: int, first_looks: Iterator[Advice]) -> Drill:
    """The first look is a separate sample, so a spot that is clear by luck has to be lucky twice."""
    while True:
        glance = next(first_looks)
        advice = advise(glance.view)
        if _is_clear(advice, (glance.best.action.move,)):
            return Drill(kind, seed, advice)


def next_kind(results: Sequence[tuple[DrillKind, bool]], rng: Random, only: str | None = None) -> DrillKind:
    """`results` are a player's answers, oldest first, and whether each was right.

    `only` is a game or a kind.
    """
    kinds = [kind for kind in DrillKind if only in (None, kind.game, kind)]
    latest = dict(results)
    missed = [kind for kind in kinds if not latest.get(kind, True)]
    return rng.choice(missed if missed and rng.random() < _REPEATS_A_MISS else kinds)


def _spots(kind: DrillKind, rng: Random) -> Iterator[View]:
    """Yields turns from hands between casual players."""
    variant = VARIANTS[kind.game]
    is_start = kind.topic is Topic.START
    while True:
        seats = rng.randint(4, 6) if is_start else rng.randint(2, 3)
        hand = Hand(set_up(variant, stakes_for(variant), [_STACK] * seats), Deck.shuffled(rng))
        if kind.topic is Topic.BREAK and all(
            len(_badugi_ranks(hand.view(seat))) < 4 for seat in range(seats)
        ):
            continue  # Without a badugi from the deal, the question seldom comes up.
        views: list[View] = []
        while hand.actor is not None and not (is_start and len(views) == seats):
            views.append(hand.view(hand.actor))
            hand.act(casual(views[-1], rng))
        yield from rng.sample(views, len(views))


def _is_worth_asking(view: View, topic: Topic, answers: Answers) -> bool:
    legal = view.legal
    if view.is_drawing:
        if topic not in (Topic.DRAW, Topic.BREAK) or len(suggested_discards(view)) not in answers:
            return False
        ranks = _badugi_ranks(view)
        if topic is Topic.BREAK:
            return len(ranks) == 4 and ranks[0] >= _ROUGH_BADUGI and pat_rivals(view) > 0
        return len(ranks) in (2, 3) and ranks[0] >= _ROUGH_DRAW
    if topic is Topic.START:
        better = better_starts(view)
        # Nobody needs to practise folding the very worst hands.
        most = _WORTH_FOLDING if Move.FOLD in answers else _WORTH_RAISING
        return better is not None and better < most and Move.FOLD in legal.moves and legal.cost > 0
    return view.street > 0 and topic is (Topic.BET if legal.can_check else Topic.CALL)


def _badugi_ranks(view: View) -> tuple[int, ...]:
    """Lists the ranks of the cards that count, highest first."""
    return BADUGI.read(BADUGI.strength(view.cards))[1]


def _is_clear(advice: Advice, answers: Answers) -> bool:
    """A review's mistakes include some that good players would argue about, so a drill asks for more."""
    view = advice.view
    best, *others = advice.plays
    if any(play.grade is not Grade.MISTAKE for play in others):
        return False
    if view.is_drawing:
        return all(best.equity - play.equity > _CLEAR_EQUITY for play in others)
    if isinstance(best.reason, Idea):
        return best.action.move in answers
    least = _CLEAR_BIG_BETS * view.setup.stakes.big_bet
    return (
        best.action.move in answers
        and best.reason in _PLAIN_REASONS
        and all(play.cost > least for play in others)
        and (best.action.move is not Move.RAISE or best.equity * len(view.live) > _CLEAR_VALUE)
    )

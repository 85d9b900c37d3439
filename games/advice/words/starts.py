"""Why a starting hand is played or folded, in a beginner's words."""

from games.advice.starting import starting_tier
from games.advice.starting_rank import better_starts
from games.cards import known
from games.events import WAGERS, Kind
from games.language import Phrase, tr
from games.ranking.badugi import BADUGI
from games.starting import Idea, Tier
from games.variants import badugi, baseball, razz
from games.view import View

_DECISIONS = {Kind.CHECK, Kind.CALL, *WAGERS}
_TIERS = {
    Tier.STRONG: Phrase("A strong starting hand here."),
    Tier.PLAYABLE: Phrase("A playable starting hand here."),
    Tier.WEAK: Phrase("A weak starting hand here."),
}
# Where no rules cover the hand, the hint gives only its rank, which is no opinion on whether to play it.
_RANKS = {
    0.15: Phrase("Among the best 15% of starting hands."),
    0.4: Phrase("Among the best 40% of starting hands."),
}
_IDEAS = {
    Idea.PREMIUM: Phrase("This is one of the best starting hands, so build the pot."),
    Idea.SOLID: Phrase("This is a good start from your seat, so make the others pay to play."),
    Idea.BREAKABLE: Phrase(
        "This hand has two ways to win: keep the badugi, or throw {top} and draw to three low cards."
    ),
    Idea.STEAL: Phrase("The few players left will often fold, so try to take the pot now."),
    Idea.RERAISE: Phrase("Your hand beats most of those that raise from that seat."),
    Idea.WORTH_A_CALL: Phrase("Your hand is good enough to pay for the raise."),
    Idea.DEFEND: Phrase("Your forced bet has paid part of the price, so this hand is just worth the rest."),
    Idea.PRICED_IN: Phrase("You are in the pot already, and one more bet is cheap."),
    Idea.CHEAP_CARD: Phrase("This hand is only fair, but it is cheap to see whether it improves."),
    Idea.FREE_CARD: Phrase("This hand is not worth a raise, and staying in is free."),
    Idea.BRING_IN: Phrase("You must put something in, and the least gives nothing away about your hand."),
    # Translators: {top} and {door} are each one card, like "K♠".
    Idea.TOO_ROUGH: Phrase("Low cards win this game, and your {top} is too high to start with."),
    Idea.TOO_EARLY: Phrase("Too many players are still to act. Save this hand for a later seat."),
    Idea.RAISED_AHEAD: Phrase("A raise usually means a better hand than this one."),
    Idea.ROUGH_BADUGI: Phrase("A badugi this high is often beaten, and it has no good draw to fall back on."),
    Idea.LONG_DRAW: Phrase("Too few of your cards count, so you would start far behind."),
    Idea.WRONG_DOOR: Phrase("Your {door} showing is too high to play, and everyone can see it."),
    Idea.PAIRED: Phrase("A pair counts only once, so you would start a card behind."),
    Idea.DEAD_CARDS: Phrase("Too many of the low cards that you need are already showing."),
    Idea.NO_WILD: Phrase("It takes a huge hand to win this game, and you have no wild card to make one."),
    Idea.WILDS_AGAINST: Phrase(
        "One wild card with no help is not enough against the wilds that are showing."
    ),
}
_IDEAS_OF_ONE_GAME = {
    (badugi.TRIPLE_DRAW.key, Idea.PREMIUM): Phrase(
        "Low cards of different suits are the best start, so build the pot."
    ),
    (razz.RAZZ.key, Idea.PREMIUM): Phrase("Three very low cards are the best start, so build the pot."),
    (razz.RAZZ.key, Idea.TOO_EARLY): Phrase("Too many players who show low cards are still to act."),
    (razz.RAZZ.key, Idea.STEAL): Phrase(
        "Few low cards are showing against you, so a raise will often take the pot now."
    ),
    (baseball.SEVEN_CARD.key, Idea.PREMIUM): Phrase(
        "You have three of a kind or better already, so build the pot."
    ),
}


def say_starting_hand(view: View) -> str:
    """This is the seat's hint, and is empty once the player has decided whether to play."""
    if any(event.seat == view.seat and event.kind in _DECISIONS for event in view.log):
        return ""
    if tier := starting_tier(view):
        return tr(_TIERS[tier])
    better = better_starts(view)
    if better is None:
        return ""
    for part, sentence in _RANKS.items():
        if better < part:
            return tr(sentence)
    return tr("Outside the best 40% of starting hands.")


def say_starting_idea(idea: Idea, view: View) -> str:
    assert view.seat is not None
    counted = BADUGI.playing_cards(view.cards) if view.variant.draws else view.cards
    top = max(counted, key=lambda card: card.low_rank)
    door = next(iter(known(view.exposed[view.seat])), top)
    sentence = _IDEAS_OF_ONE_GAME.get((view.variant.key, idea), _IDEAS[idea])
    return tr(sentence, top=str(top), door=str(door))

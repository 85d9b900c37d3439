"""The idea behind a play, in a beginner's words and without a figure."""

from games.advice.discards import pat_rivals
from games.advice.plays import Advice, Play, Rationale
from games.advice.words.plays import joined
from games.advice.words.signs import sign_of_being_ahead, sign_of_being_behind
from games.advice.words.starts import say_starting_idea
from games.cards import spell
from games.language import Phrase, listed, tr
from games.players.discards import other_cards
from games.players.rounds import has_cards_to_come
from games.starting import Idea

_IDEAS = {
    Rationale.WEAK_START: Phrase("This starting hand wins too seldom to pay for."),
    Rationale.PRICE_TOO_HIGH: Phrase("You are behind, and the pot is too small to chase."),
    Rationale.BETS_TO_COME: Phrase(
        "This bet looks cheap, but there are more bets to pay while you are behind."
    ),
    Rationale.PLAYERS_TO_COME: Phrase(
        "Your hand barely covers this bet, and a player after you can still raise."
    ),
    Rationale.TRAINED_FOLD: Phrase("This hand is not quite worth the bets that it would take to finish."),
    Rationale.PLAYABLE_START: Phrase(
        "This hand can play at this price, since others will fold or add chips."
    ),
    Rationale.GOOD_PRICE: Phrase("Your hand wins too often to give up at this price."),
    Rationale.MORE_TO_WIN: Phrase("You are behind, but you will win more bets when your hand comes in."),
    Rationale.CATCH_BLUFFS: Phrase("If you fold hands as good as this one, anybody can bluff you."),
    Rationale.NOT_AHEAD: Phrase("You are probably not ahead, so keep the pot small."),
    Rationale.CALLERS_AHEAD: Phrase("Your hand is fair, but mostly better hands would call a bet."),
    Rationale.LITTLE_TO_GAIN: Phrase("Worse hands would fold to a bet, and a check may tempt them to bet."),
    Rationale.TRAINED_CHECK: Phrase("Checking some good hands keeps your opponent guessing."),
    Rationale.BRING_IN: Phrase(
        "You must put something in, and the least gives nothing away about your hand."
    ),
    Rationale.STRONG_START: Phrase("This is a good start from your seat, so make the others pay to play."),
    Rationale.VALUE: Phrase("You are probably ahead, so make worse hands pay."),
    Rationale.PRESSURE: Phrase("Putting in more gives you a second way to win: the others may fold."),
    Rationale.CARD_WORTH_IT: Phrase("An extra card helps this hand by more than it costs."),
    Rationale.CARD_TOO_DEAR: Phrase("An extra card costs more than it would help this hand."),
    Rationale.MADE_HAND: Phrase("You already have a made hand, and most draws would make it worse."),
    Rationale.BREAK: Phrase("Your made hand is probably beaten, and it has a good draw in it."),
    Rationale.BEST_DRAW: Phrase("The cards worth building on are {kept}."),
    Rationale.FREE_CHECK: Phrase("Checking was free, and folding gave up your chance at the pot."),
    Rationale.TOO_WEAK_TO_RAISE: Phrase("Your hand is too weak to put in more: better hands will not fold."),
    Rationale.RAISE_OR_FOLD: Phrase("This hand is too weak to call with. It needs the others to fold."),
    Rationale.TOO_LARGE: Phrase(
        "That risks much more than it needs to: mostly, only better hands call so much."
    ),
    Rationale.THIN_VALUE: Phrase("You may be ahead, but not by much against the hands that would call."),
    Rationale.BLUFF: Phrase("This is a bluff: fine now and then, but not as a habit."),
    Rationale.SNOW: Phrase(
        "Standing pat on this hand is a bluff, called a snow. It only works if you keep betting."
    ),
    Rationale.UNMADE_HAND: Phrase("This hand needs cards, and standing pat gives up the chance to get them."),
    Rationale.KEPT_A_REPEAT: Phrase(
        "Only one card of each suit and rank counts, so a repeat wastes a place."
    ),
    Rationale.KEPT_TOO_MUCH: Phrase("Holding {cards} leaves you fewer new cards to improve with."),
    Rationale.THREW_TOO_MUCH: Phrase("You could have kept {cards}."),
}
_AHEAD = {Rationale.VALUE, Rationale.PRESSURE}
_BEHIND = {
    Rationale.PRICE_TOO_HIGH,
    Rationale.BETS_TO_COME,
    Rationale.MORE_TO_WIN,
    Rationale.NOT_AHEAD,
    Rationale.TOO_WEAK_TO_RAISE,
    Rationale.BREAK,
}


def say_idea(advice: Advice, play: Play) -> str:
    """A sign from the table comes first, if there is one that points the same way as the reason."""
    view = advice.view
    reason = play.reason
    if isinstance(reason, Idea):
        return say_starting_idea(reason, view)
    is_behind = advice.best.equity * len(view.live) < 1
    if reason is Rationale.GOOD_PRICE and is_behind:
        return joined(sign_of_being_behind(view), _say_worth_the_price(advice))
    idea = _say_reason(advice, play, reason)
    if reason in _AHEAD:
        return joined(sign_of_being_ahead(view), idea)
    return joined(sign_of_being_behind(view), idea) if reason in _BEHIND else idea


def _say_worth_the_price(advice: Advice) -> str:
    if has_cards_to_come(advice.view):
        return tr("You are probably behind, but the pot is big enough to stay in for.")
    return tr("You will often lose, but with a pot this big you need to win only now and then.")


def _say_reason(advice: Advice, play: Play, reason: Rationale) -> str:
    thrown = advice.best.action.cards
    kept = other_cards(advice.view, thrown)
    if reason is Rationale.BEST_DRAW and not kept:
        return tr("None of these cards is worth building on.")
    if reason is Rationale.PRICE_TOO_HIGH and not has_cards_to_come(advice.view):
        return tr("You are beaten too often to pay for a showdown.")
    if reason is Rationale.MADE_HAND and pat_rivals(advice.view):
        return tr("An opponent stood pat, but breaking your hand would win no more often than keeping it.")
    if reason is Rationale.NOT_AHEAD and len(advice.view.variant.rankings) > 1:
        return tr("The pot is split, and you are unlikely to win more than your share, so keep it small.")
    difference = sorted(set(play.action.cards) ^ set(thrown))
    return tr(_IDEAS[reason], kept=spell(kept), cards=listed(difference) if difference else "")

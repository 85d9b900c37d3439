"""The sentences that put figures to a reason."""

from games.advice.plays import Rationale
from games.language import Phrase

FIGURES = {
    # Translators: {rivals} is like "two players"; {share} is like "about 40% of the time".
    Rationale.WEAK_START: Phrase(
        "With {rivals} still in, this hand wins {share}: too seldom to pay to play."
    ),
    # Translators: {against} is like "against two players"; {share} is like "about 40% of the time".
    Rationale.PRICE_TOO_HIGH: Phrase(
        "To pay {cost:,} for a pot of {pot:,} you need to win {needed:.0%}, but {against} you win {share}."
    ),
    Rationale.BETS_TO_COME: Phrase(
        "To pay {cost:,} for a pot of {pot:,} you need to win {needed:.0%}, and you would win {share} if "
        "the rest were free. It is not: there are more bets to pay, mostly when you are behind."
    ),
    Rationale.PLAYERS_TO_COME: Phrase(
        "To pay {cost:,} for a pot of {pot:,} you need to win {needed:.0%}, and you would win {share} if "
        "that ended it. But a player after you can still raise."
    ),
    Rationale.TRAINED_FOLD: Phrase(
        "To pay {cost:,} for a pot of {pot:,} you need to win {needed:.0%}, and a rough count gives you "
        "{share}. The strong computer, which allows for all the betting still to come, finds it not worth "
        "the price."
    ),
    Rationale.GOOD_PRICE: Phrase(
        "To pay {cost:,} for a pot of {pot:,} you need to win {needed:.0%}, and {against} you win {share}."
    ),
    Rationale.MORE_TO_WIN: Phrase(
        "To pay {cost:,} for a pot of {pot:,} you need to win {needed:.0%}. You win {share}, but more "
        "chips are likely to come in when you do."
    ),
    Rationale.CATCH_BLUFFS: Phrase(
        "To pay {cost:,} for a pot of {pot:,} you need to win {needed:.0%}. You win {share} if they "
        "seldom bluff, but if you fold hands as good as this one, they can bet anything and profit."
    ),
    Rationale.NOT_AHEAD: Phrase(
        "{against} you win {share}, too little to bet for value, and checking is free."
    ),
    Rationale.LITTLE_TO_GAIN: Phrase(
        "You win {share}, but a bet gains little: worse hands tend to fold to it, and a check may draw a "
        "bet from them."
    ),
    Rationale.CALLERS_AHEAD: Phrase(
        "You win {share}, but the hands that would call more chips mostly beat yours, and checking is free."
    ),
    Rationale.TRAINED_CHECK: Phrase(
        "You win {share}. The strong computer, which allows for all the betting still to come, mostly checks"
        " here."
    ),
    Rationale.VALUE: Phrase("{against} you win {share}."),
    Rationale.PRESSURE: Phrase("You win {share} if nobody folds, and betting can also win the pot at once."),
    Rationale.CARD_WORTH_IT: Phrase(
        "Another card takes your chances from about {before:.0%} to {after:.0%}, which is worth the "
        "{cost:,} with {pot:,} in the pot."
    ),
    Rationale.CARD_TOO_DEAR: Phrase(
        "Another card takes your chances from about {before:.0%} to {after:.0%}, which is not worth "
        "{cost:,} with {pot:,} in the pot."
    ),
    Rationale.TOO_WEAK_TO_RAISE: Phrase(
        "{against} you win {share}, and the hands that stay in against a raise mostly beat yours."
    ),
    Rationale.RAISE_OR_FOLD: Phrase(
        "You win {share}, too little for a call. Fold, or raise to win the pot at once."
    ),
    Rationale.THIN_VALUE: Phrase(
        "{against} you win {share}, and less of that against the hands that call a raise."
    ),
    Rationale.BLUFF: Phrase(
        "You win {share} if nobody folds, so this is a bluff: fine now and then, not as a habit."
    ),
}
# In place of those, where the wager is the round's first.
FIGURES_OF_A_BET = {
    Rationale.TOO_WEAK_TO_RAISE: Phrase(
        "{against} you win {share}, and the hands that stay in against a bet mostly beat yours."
    ),
    Rationale.THIN_VALUE: Phrase(
        "{against} you win {share}, and less of that against the hands that call a bet."
    ),
}
VALUE_AGAINST_SEVERAL = Phrase("{against} you win {share}. An even share is {even:.0%}.")
EQUITY_ALONE = Phrase("{against} you win {share} if nobody folds. An even share is {even:.0%}.")

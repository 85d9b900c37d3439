"""The guided hand of Badugi."""

from bot.tables.state.lessons import LessonStep
from bot.words.lessons.page import WrittenExample, WrittenStep
from games.language import Phrase

STEPS = {
    LessonStep.BADUGI_GOAL: WrittenStep(
        Phrase("Low cards win"),
        Phrase(
            "You hold four cards. You want them low, with every number and every suit (♠ ♥ ♦ ♣) "
            "different. That is a badugi. The ace (A) is 1, and J, Q and K are 11, 12 and 13."
        ),
        examples=(
            WrittenExample("4c 3d 2h As", Phrase("The best hand")),
            WrittenExample("8c 7d 5h 3s", Phrase("Good: its top card is an 8")),
            WrittenExample("Kc 3d 2h As", Phrase("Worse: the top card decides")),
        ),
    ),
    LessonStep.BADUGI_REPEATS: WrittenStep(
        Phrase("Repeats do not count"),
        Phrase(
            "If two cards share a suit or a number, only one of them counts. Any four cards that "
            "count beat any three."
        ),
        examples=(
            WrittenExample("3d 2h As", Phrase("Two hearts, so only three count"), unused="9h"),
            WrittenExample("6d 4h As", Phrase("Two aces, so only three count"), unused="Ac"),
            WrittenExample("Kc Qd Jh Ts", Phrase("High, but it beats both")),
        ),
    ),
    LessonStep.BADUGI_CALL: WrittenStep(
        Phrase("Pay to stay in"),
        Phrase(
            "You play {name}, a computer, for the chips in the middle: the pot. To stay in you must match "
            "its bet, which is to call. To raise is to put in more, and to fold is to give up. Your three "
            "low cards are a fine start, so raise."
        ),
    ),
    LessonStep.BADUGI_DRAW: WrittenStep(
        Phrase("Swap a card"),
        Phrase(
            "Three times in a hand, you may throw cards away and draw new ones. You have two "
            "diamonds, so the higher one does not count. Throw it."
        ),
        correction=Phrase("Keep A♠ 2♥ 5♦, which are low and all different. Only K♦ is no use to you."),
    ),
    LessonStep.BADUGI_BET: WrittenStep(
        Phrase("Check or bet"),
        Phrase(
            "A second heart is no help. Nobody has bet, so you may check, which is free, or bet. "
            "{name} needed two cards and you only one, so you are probably ahead. Bet."
        ),
        correction=Phrase(
            "Checking is free, but it lets {name} see another card for nothing. When you are ahead, bet."
        ),
    ),
    LessonStep.BADUGI_OWN_DRAW: WrittenStep(
        Phrase("Now you choose"),
        Phrase("This is the second draw. Which of your cards does not count?"),
        correction=Phrase(
            "Look at the suits: you have two hearts. Keep the lower one, and throw the higher."
        ),
    ),
    LessonStep.BADUGI_RAISE: WrittenStep(
        Phrase("A badugi!"),
        Phrase(
            "You have four suits, and your top card is only a 7. That is very strong. {name} has bet, "
            "so raise: put in more, which it must match or fold."
        ),
        correction=Phrase("Calling is safe, but it wins less. With a hand this good, raise."),
    ),
    LessonStep.BADUGI_PAT: WrittenStep(
        Phrase("Keep a good hand"),
        Phrase("You never have to draw. Keeping all your cards is called standing pat."),
        correction=Phrase("All four of your cards count, and a new one would most likely not. Stand pat."),
    ),
    LessonStep.BADUGI_LAST_BET: WrittenStep(
        Phrase("The last bet"),
        Phrase(
            "{name} stood pat too, so it probably has a badugi. Few are lower than yours. What will you do?"
        ),
        correction=Phrase(
            "If you check, the hand ends and you win less. Bet, so that {name} must pay to see your cards."
        ),
    ),
    LessonStep.BADUGI_SHOWDOWN: WrittenStep(
        Phrase("The showdown"),
        Phrase(
            "You both have a badugi, and your 7 is lower than the jack. The pot is yours! That is the whole "
            "game. A tip: raise when you start with three low cards that count, and fold most other hands."
        ),
    ),
}

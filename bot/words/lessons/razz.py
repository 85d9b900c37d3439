"""The guided hand of Razz."""

from bot.tables.state.lessons import LessonStep
from bot.words.lessons.page import WrittenExample, WrittenStep
from games.language import Phrase

STEPS = {
    LessonStep.RAZZ_GOAL: WrittenStep(
        Phrase("Low cards win"),
        Phrase(
            "A hand is five cards, and the lowest hand wins. Compare the top cards first. The ace (A) "
            "is 1, and J, Q and K are 11, 12 and 13. Suits do not matter."
        ),
        examples=(
            WrittenExample("5h 4c 3d 2h As", Phrase("The best hand")),
            WrittenExample("8c 7d 5h 3s 2c", Phrase("Good: its top card is an 8")),
            WrittenExample("Qc 4d 3c 2d Ah", Phrase("Worse: the top card decides")),
        ),
    ),
    LessonStep.RAZZ_PAIRS: WrittenStep(
        Phrase("Five cards out of seven"),
        Phrase(
            "You get seven cards in all, and your lowest five different numbers count. Two of the "
            "same number are a pair, and the second is wasted."
        ),
        examples=(
            WrittenExample("8d 6c 5s 3h Ad", Phrase("The two high cards are left out"), unused="Ks Jh"),
            WrittenExample("Ks 6c 5s 3h Ad", Phrase("With two pairs, the king must count"), unused="5d 3c"),
        ),
    ),
    LessonStep.RAZZ_BRING_IN: WrittenStep(
        Phrase("Face down and face up"),
        Phrase(
            "You play {name}, a computer, for the chips in the middle: the pot. You each have two hidden "
            "cards and one face up. Its king is the highest, so it had to bet a little. You can call to "
            "match that, or complete to make it a full bet. You have three low cards, so complete."
        ),
    ),
    LessonStep.RAZZ_BET: WrittenStep(
        Phrase("Check or bet"),
        Phrase(
            "You each get another card face up, and the lower cards go first. You may check, which is "
            "free, or bet. You have four low cards, and {name} still shows that king. Bet."
        ),
        correction=Phrase(
            "Checking is free, but it lets {name} see another card for nothing. When you are ahead, bet."
        ),
    ),
    LessonStep.RAZZ_HIDDEN_PAIR: WrittenStep(
        Phrase("Your secret"),
        Phrase(
            "Your new 4 pairs your hidden one, so it is no help. But {name} cannot know that, and "
            "sees three low cards. Bets double from now on. You may check or bet."
        ),
    ),
    LessonStep.RAZZ_MADE_HAND: WrittenStep(
        Phrase("Five low cards!"),
        Phrase(
            "With that 2 you have 7-6-4-2-A, which is very strong. Look at the cards that {name} "
            "shows. What will you do?"
        ),
        correction=Phrase(
            "Checking is free, but it lets {name} see another card for nothing. When you are ahead, bet."
        ),
    ),
    LessonStep.RAZZ_LAST_BET: WrittenStep(
        Phrase("Read their cards"),
        Phrase(
            "The last card is hidden. {name} has three hidden cards, so it must use two of those that "
            "you see. At best its top card is the 8. Yours is a 7, so you cannot lose!"
        ),
        correction=Phrase(
            "If you check, the hand ends and you win less. Bet, so that {name} must pay to see your cards."
        ),
    ),
    LessonStep.RAZZ_SHOWDOWN: WrittenStep(
        Phrase("The showdown"),
        Phrase(
            "Your 7 is lower than the 9, so the pot is yours! That is the whole game. A tip: complete or "
            "raise when you start with three different cards of 8 or lower. With most others, fold, which "
            "is to give up the hand."
        ),
    ),
}

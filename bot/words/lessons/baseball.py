"""The guided hand of Baseball."""

from bot.tables.state.lessons import LessonStep
from bot.words.lessons.page import WrittenExample, WrittenStep
from games.language import Phrase

STEPS = {
    LessonStep.BASEBALL_GOAL: WrittenStep(
        Phrase("The best five cards win"),
        Phrase(
            "Cards run from 2 up to 10, then J, Q, K and the ace (A). You want cards that go "
            "together. Each of these beats the one before it."
        ),
        examples=(
            WrittenExample("Qs Qh", Phrase("One pair")),
            WrittenExample("Js Jd 5h 5c", Phrase("Two pair")),
            WrittenExample("7s 7h 7d", Phrase("Three of a kind")),
            WrittenExample("8c 7d 6s 5h 4c", Phrase("Straight: five in a row")),
        ),
    ),
    LessonStep.BASEBALL_BIG_HANDS: WrittenStep(
        Phrase("Bigger hands"),
        Phrase(
            "These beat all of those, and again each beats the one before it. You need not remember "
            "them: the table always names your hand."
        ),
        examples=(
            WrittenExample("Ah Jh 8h 5h 2h", Phrase("Flush: five of one suit")),
            WrittenExample("Ts Th Td 6c 6s", Phrase("Full house: three and a pair")),
            WrittenExample("8s 8h 8d 8c", Phrase("Four of a kind")),
            WrittenExample("8s 7s 6s 5s 4s", Phrase("Straight flush: both at once")),
        ),
    ),
    LessonStep.BASEBALL_WILDS: WrittenStep(
        Phrase("3s and 9s are wild"),
        Phrase(
            "A wild card becomes whichever card helps you most. So hands in Baseball are huge, and "
            "there is a new best one."
        ),
        examples=(
            WrittenExample("Qs Qh 9c", Phrase("Three queens")),
            WrittenExample("As Ah Ad 3c 9h", Phrase("Five of a kind beats everything")),
        ),
    ),
    LessonStep.BASEBALL_BRING_IN: WrittenStep(
        Phrase("Face down and face up"),
        Phrase(
            "You play {name}, a computer, for the chips in the middle: the pot. You each have two hidden "
            "cards and one face up. Its 6 is the lowest, so it had to bet a little. You can call to "
            "match that, or complete to make it a full bet. Your wild makes three kings, so complete."
        ),
    ),
    LessonStep.BASEBALL_EXTRA_CARD: WrittenStep(
        Phrase("A 4 earns an extra card"),
        Phrase(
            "Your next card is a face-up 4, which earns one more. It is a wild 3, so you have four "
            "kings! You may check, which is free, or bet. With this hand, bet."
        ),
        correction=Phrase(
            "Checking is free, but it lets {name} see another card for nothing. When you are ahead, bet."
        ),
    ),
    LessonStep.BASEBALL_THEIR_WILD: WrittenStep(
        Phrase("Watch their cards"),
        Phrase(
            "{name} gets a wild too, which makes a pair of aces. The best cards showing go first, and "
            "it bets. Bets are double from now on. Your four kings are still likely to be best, so "
            "raise, or at least call."
        ),
    ),
    LessonStep.BASEBALL_BEST_FIVE: WrittenStep(
        Phrase("Only five cards count"),
        Phrase(
            "That 2 is no help, but it does no harm either. However many cards you get, only your "
            "best five count. One card is still to come."
        ),
    ),
    LessonStep.BASEBALL_RAISE: WrittenStep(
        Phrase("Five kings!"),
        Phrase(
            "Your last card is hidden, and it is a king. Only five aces could beat you. {name} has "
            "bet, so raise: put in more, which it must match or fold."
        ),
        correction=Phrase("Calling is safe, but it wins less. With a hand this good, raise."),
    ),
    LessonStep.BASEBALL_SHOWDOWN: WrittenStep(
        Phrase("The showdown"),
        Phrase(
            "Five kings beat four jacks, so the pot is yours! That is the whole game. A tip: it often "
            "takes four of a kind to win. If you start with no wild, it is usually best to fold, "
            "which is to give up the hand."
        ),
    ),
}

"""The check of a finished hand's shuffle, as a player sees it."""

from collections.abc import Mapping

from bot.display.card_embed import with_art
from bot.display.cards import CardArt
from bot.display.frame import Frame
from bot.display.names import name_of
from bot.display.words import counted, escape, lines
from bot.storage.hands import PastHand
from bot.storage.person import Person
from games.history.check import ShuffleCheck, Verdict, check_shuffle
from games.history.findings import LIMITS, findings
from games.history.writer import write_phh


def check_frame(past: PastHand, people: Mapping[int, Person], art: CardArt) -> Frame:
    check = check_shuffle(past.history)
    title = f"Hand {past.number}: {_headline(check)}"
    if (proof := check.proof) is None:
        return Frame(title=title, text="This hand was dealt before decks were sealed, so it has no proof.")
    named = past.history._replace(players=tuple(name_of(player, people) for player in past.players))
    frame = Frame(
        title=title,
        footer="To check it without this bot, give the file to pokerbot verify, or to a checker of your own.",
        document=(f"hand-{past.number}.phh", write_phh(named)),
    )
    facts = f"**Seal** `{proof.seal}`\n**Cut** " + (f"“{escape(proof.word)}”" if proof.word else "none")
    found = lines(*findings(check))
    return with_art(frame, art, lambda cards: "\n\n".join((cards.inline(found), facts, " ".join(LIMITS))))


def _headline(check: ShuffleCheck) -> str:
    if check.verdict is not Verdict.PROVED:
        return "❌ The check failed" if check.verdict is Verdict.FAILED else "Nothing was checked"
    left = len(check.after_reshuffle) + len(check.shown_after_draws)
    return (
        f"✅ {counted(len(check.proved), 'card')} came from the sealed deck"
        + f", and {left} could not be checked" * bool(left)
    )

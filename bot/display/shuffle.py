"""The check of a finished hand's shuffle, as a player sees it."""

from collections.abc import Mapping

from bot.display.cards import TEXT, CardArt
from bot.display.frame import Frame, first_that_fits
from bot.display.names import name_of
from bot.display.words import escape, lines
from bot.storage.hands import PastHand
from bot.storage.person import Person
from games.history.check import Verdict, check_shuffle
from games.history.findings import LIMITS, findings
from games.history.writer import write_phh

_HEADLINES = {
    Verdict.PROVED: "✅ The cards that you saw were dealt from the sealed deck",
    Verdict.NOTHING_OPENED: "Nothing was checked",
    Verdict.NO_PROOF: "Nothing was checked",
    Verdict.FAILED: "❌ The check failed",
}


def check_frame(past: PastHand, people: Mapping[int, Person], art: CardArt) -> Frame:
    check = check_shuffle(past.history)
    title = f"Hand {past.number}: {_HEADLINES[check.verdict]}"
    if (proof := check.proof) is None:
        return Frame(title=title, text="This hand was dealt before decks were sealed, so it has no proof.")
    named = past.history._replace(players=tuple(name_of(player, people) for player in past.players))
    frame = Frame(
        title=title,
        footer="To check it without this bot, give the file to pokerbot verify, or to a checker of your own.",
        document=(f"hand-{past.number}.phh", write_phh(named)),
    )
    facts = f"**Seal** `{proof.seal}`\n**Cut** " + (f"“{escape(proof.word)}”" if proof.word else "none")
    return first_that_fits(
        frame._replace(text="\n\n".join((cards.inline(lines(*findings(check))), facts, " ".join(LIMITS))))
        for cards in (art, TEXT)
    )

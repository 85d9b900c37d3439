"""A check of the shuffle in plain sentences. Only a fault quotes the file, and none holds the cut's word."""

from games.cards import spell
from games.history.check import ShuffleCheck, ShuffleVerdict
from games.language import Phrase, tr

# True of every check, so a report on many hands says them once.
LIMITS = (
    Phrase(
        "This counts only if the seal is the one that you saw before the deal, and the cut is the one that "
        "the table named."
    ),
    Phrase(
        "It says nothing of cards that were not opened, and cannot stop whoever runs the bot from looking."
    ),
)


def findings(check: ShuffleCheck) -> list[str]:
    """Says what was proved of this hand, and what was not, in the current language."""
    if check.proof is None:
        return [tr("This hand has no proof, so nothing was checked.")]
    if fault := check.fault:
        return [tr("The check failed.") + " " + tr(fault.sentence, **fault.values)]
    if check.verdict is ShuffleVerdict.NOTHING_OPENED:
        lines = [tr("The proof opens no card, so nothing was checked.")]
    else:
        cards = spell(each.card for each in check.proved)
        lines = [
            tr("Proved to be fixed under the seal and dealt in order: {cards}.", cards=cards),
            tr("With the cut, nobody could choose who got which card, unless the cutter knew the deck.")
            if check.proof.word
            else tr("Nobody cut, so this does not rule out a deck that was stacked before it was sealed."),
        ]
    if check.after_reshuffle:
        cards = spell(each.card for each in check.after_reshuffle)
        lines.append(tr("Not checked, because dealt after a reshuffle: {cards}.", cards=cards))
    if check.shown_after_draws:
        cards = spell(check.shown_after_draws)
        lines.append(tr("Not checked, because it would tell which draw brought them: {cards}.", cards=cards))
    return lines

"""A table's seals and cuts, as players see them."""

from bot.display.names import player_name
from bot.display.words import escape, lines, small_print
from bot.tables.view import TableView


def seal_line(table: TableView) -> str:
    return small_print(f"Seal `{table.seal.digest}`") if table.seal else ""


def next_seal_line(table: TableView) -> str:
    if table.next_seal is None or table.is_last_hand:
        return ""
    return small_print(f"Seal of hand {table.hand_number + 1}: `{table.next_seal.digest}`")


def cut_line(table: TableView) -> str:
    """A cut stays on show to the end of its hand, however late it was made."""
    decks = (("this hand", table.seal if table.hand else None), ("the next hand", table.next_seal))
    return small_print(
        *(
            f"{player_name(table, seal.cutter)} cut {which} with “{escape(seal.word)}”"
            for which, seal in decks
            if seal and seal.cutter
        )
    )


def cut_prompt(hand_number: int, digest: str) -> str:
    return (
        f"The deck for hand {hand_number} is shuffled, and sealed as\n`{digest}`\n"
        "Your word decides the order in which it is dealt, so nobody can have chosen who gets what."
    )


def cut_answer(hand_number: int, digest: str, word: str) -> str:
    return lines(
        f"You cut hand {hand_number} with “{escape(word.strip())}”. Its seal is",
        f"`{digest}`",
        f"After the hand, `/hand number: {hand_number}` has **Check the shuffle**.",
    )

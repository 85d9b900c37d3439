"""What the draws and the upcards say of who is ahead. Each sentence is empty where they say nothing."""

from games.advice.boards import better_board, has_best_board
from games.advice.discards import pat_rivals
from games.cards import spell
from games.language import tr
from games.players.discards import has_made_hand
from games.view import View


def sign_of_being_ahead(view: View) -> str:
    if has_best_board(view):
        return tr("Your upcards are the best on the table.")
    fewest = _fewest_drawn_by_a_rival(view)
    if not fewest:
        return ""
    if has_made_hand(view):
        return tr("You have a made hand, and nobody else has stood pat.")
    return tr("You drew the fewest cards.") if _last_drawn(view, view.seat) < fewest else ""


def sign_of_being_behind(view: View) -> str:
    if board := better_board(view):
        return tr("An opponent shows {cards}, which is better than your upcards.", cards=spell(board))
    if pat_rivals(view):
        return tr("An opponent stood pat, which usually means a made hand.")
    if _last_drawn(view, view.seat) > _fewest_drawn_by_a_rival(view):
        return tr("An opponent drew fewer cards than you.")
    return ""


def _fewest_drawn_by_a_rival(view: View) -> int:
    return min(_last_drawn(view, seat) for seat in view.live if seat != view.seat)


def _last_drawn(view: View, seat: int | None) -> int:
    """This is 0 for a seat that has stood pat, or has had no draw."""
    assert seat is not None
    counts = view.draw_counts(seat)
    return counts[-1] if counts else 0

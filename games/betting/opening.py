"""Who acts first in a betting round, and at what size of bet."""

from collections.abc import Sequence

from games.betting.rounds import Betting
from games.cards import UNKNOWN, Cards, known
from games.stakes import Setup
from games.variant import Limit, Street, Turning, Variant


def open_first_round(betting: Betting, setup: Setup, street: Street, exposed: Sequence[Cards]) -> None:
    blinds = setup.blinds
    if bring_in := setup.variant.bring_in:
        upcards = [exposed[seat][street.down] for seat in betting.live]
        # A history may leave out an upcard that did not matter.
        worst = max(known(upcards), key=bring_in.upcard, default=UNKNOWN)
        betting.open_with_bring_in(betting.live[upcards.index(worst)])
    elif setup.variant.antes_only:
        betting.open(0)
    elif len(blinds) == 2 and any(blinds):
        betting.open(1)  # Heads-up, the button acts first.
    else:
        betting.open(setup.last_blind + 1)


def open_later_round(betting: Betting, variant: Variant, street: Street, exposed: Sequence[Cards]) -> None:
    stakes = betting.stakes
    size = stakes.big_bet if street.big_bet and stakes.limit is Limit.FIXED else stakes.small_bet
    first = 0
    has_open_pair = False
    if bring_in := variant.bring_in:
        boards = [known(exposed[seat]) for seat in betting.live]
        first = betting.live[boards.index(max(boards, key=bring_in.board.strength))]
        if street.open_pair_allows_big_bet:
            has_open_pair = any(len({card.rank for card in board}) < len(board) for board in boards)
    betting.start_round(size, stakes.big_bet if has_open_pair else size)
    betting.open(first)


def open_for_leader(betting: Betting, turning: Turning, leader: int, boards: Sequence[Cards]) -> None:
    """The boards of those who have left count too, so the bet never shrinks again."""
    is_big = max(map(len, boards)) >= turning.big_bet_from
    size = betting.stakes.big_bet if is_big else betting.stakes.small_bet
    betting.start_round(size, size)
    betting.open(leader)

"""The deals that several games share."""

from games.variant import Street


def triple_draw(cards: int) -> tuple[Street, ...]:
    return (
        Street("before the draw", down=cards),
        Street("first draw", draw=True),
        Street("second draw", draw=True, big_bet=True),
        Street("third draw", draw=True, big_bet=True),
    )


def single_draw(cards: int) -> tuple[Street, ...]:
    return (Street("before the draw", down=cards), Street("the draw", draw=True, big_bet=True))


def flop(cards: int) -> tuple[Street, ...]:
    return (
        Street("before the flop", down=cards),
        Street("flop", board=3),
        Street("turn", board=1, big_bet=True),
        Street("river", board=1, big_bet=True),
    )


def seven_card_stud(open_pair_allows_big_bet: bool = False) -> tuple[Street, ...]:
    return (
        Street("third street", down=2, up=1),
        Street("fourth street", up=1, open_pair_allows_big_bet=open_pair_allows_big_bet),
        Street("fifth street", up=1, big_bet=True),
        Street("sixth street", up=1, big_bet=True),
        Street("seventh street", down=1, big_bet=True),
    )

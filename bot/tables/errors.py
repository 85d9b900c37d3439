from games.errors import PokerError


class TableError(PokerError):
    """A request that the table refuses."""


class NoTable(TableError):
    def __init__(self, text: str = "There is no table here. Start one with /badugi start.") -> None:
        super().__init__(text)


class NotSeated(TableError):
    def __init__(self, text: str = "You are not at this table. Tap Sit or use /table join to play.") -> None:
        super().__init__(text)


class NotAllowed(TableError):
    """Only the host or a manager may."""


class OutOfTurn(TableError):
    """A click that is early, late or doubled."""

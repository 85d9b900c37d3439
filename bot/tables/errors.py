"""A table's refusals."""

from games.errors import PokerError
from games.language import Phrase


class TableError(PokerError):
    """A request that the table refuses."""


class NoTable(TableError):
    """There is no open table to ask."""

    def __init__(self, text: str = "") -> None:
        super().__init__(text or Phrase("There is no table here. Start one with /badugi start."))


class NotSeated(TableError):
    """Only somebody at the table may."""

    def __init__(self, text: str = "") -> None:
        super().__init__(text or Phrase("You are not at this table. Tap “Sit” or use /table join to play."))


class NotAllowed(TableError):
    """Only the host or a manager may."""


class Kicked(TableError):
    """A kicked player cannot sit at that table again."""

    def __init__(self) -> None:
        super().__init__(Phrase("The host has removed you from this table."))


class OutOfTurn(TableError):
    """A click that is early, late or doubled."""


class LastHand(TableError):
    """No further hand will be dealt, so nobody can buy chips for one."""

    def __init__(self) -> None:
        super().__init__(Phrase("This is the table's last hand. Start a new table when it has closed."))


class NoLastOrbit(TableError):
    """Only a cash game in play has a last orbit."""

    def __init__(self) -> None:
        super().__init__(Phrase("A last orbit is for a cash game that has started. Use /table end instead."))


class NeedsAgreement(NotAllowed):
    """One player cannot end a tournament that is played for chips."""

    def __init__(self) -> None:
        super().__init__(
            Phrase(
                "A tournament ends early when those who are still in agree, with /tournament chop. "
                "A manager who did not enter can also end it."
            )
        )


class Unconfirmed(TableError):
    """A request that cannot be undone, which the front end must first put to whoever made it."""

    def __init__(self) -> None:
        super().__init__(Phrase("That ends the tournament for everyone, so it must be confirmed."))


class NotUnderstood(TableError):
    """A request that no button on offer would have sent."""

    def __init__(self) -> None:
        super().__init__(Phrase("That is not a request that a table understands."))


class NotInPractice(TableError):
    """A request that means nothing at a private table."""

    def __init__(self) -> None:
        super().__init__(Phrase("That cannot be done in private practice."))


class StillWorking(TableError):
    """Each person may have one slow request at a time."""

    def __init__(self) -> None:
        super().__init__(Phrase("I am still working on your last request. Try again when it is answered."))

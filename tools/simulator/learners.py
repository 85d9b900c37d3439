"""People at private practice. Each remembers what they were last shown, and must find it again."""

from bot.ids import UserId
from bot.tables import commands
from bot.tables.offers import offered
from bot.tables.private.practice import Owner
from bot.tables.rules.private.hands import terms_for
from bot.tables.terms import Options
from games.actions import draw
from tools.simulator.checker import nets_of
from tools.simulator.promise import require

_OWNERS = [Owner(UserId(number), f"Learner {number}") for number in range(3)]


class Learners:
    def __init__(self, run, lineups):
        self._run, self._rng, self._tally = run, run.rng, run.checker.tally
        self._lineups = lineups
        self._shown = {}
        self._in_doubt = set()  # Their last command was cut short, so it may or may not have been saved.
        self._busy = set()

    async def practise(self, _):
        owner = self._rng.choice(_OWNERS)
        if owner in self._busy:
            return
        self._busy.add(owner)
        try:
            before = await self._run.practice.view(owner)
            self._check_kept(owner, before)
            self._shown[owner] = before
            self._in_doubt.add(owner)
            self._shown[owner] = after = await self._command(owner, before)
            self._in_doubt.remove(owner)
        finally:
            self._busy.remove(owner)
        if before:
            self._check_result(before, after)

    def _command(self, owner, view):
        rng, practice = self._rng, self._run.practice
        if view is None or rng.random() < 0.1:
            options = Options(computers=rng.randint(1, 3), strategy="random")
            return practice.begin(owner, terms_for(rng.choice(self._lineups), options))
        offers = offered(view)
        if rng.random() < 0.01:
            self._tally["guided hands begun"] += 1
            return practice.submit(owner, rng.choice(offers.of(commands.StartLesson)))
        ways_on = (
            offers.of(commands.Act) or offers.of(commands.NextHand) or offers.of(commands.ContinueLesson)
        )
        require(ways_on, "Stalled: the practice of", owner.name)
        command = rng.choice(ways_on)
        if offers.discards:
            command = commands.Act(view.turn, draw(rng.sample(offers.discards, rng.randrange(3))))
        return practice.submit(owner, command)

    def _check_kept(self, owner, stored):
        shown = self._shown.get(owner)
        if shown is None:
            return
        require(stored, "A shown action was lost: the practice of", owner.name)
        if owner not in self._in_doubt:
            is_kept = (stored.turn, stored.hand, stored.private) == (shown.turn, shown.hand, shown.private)
        elif stored.hand_number == shown.hand_number:
            is_kept = stored.hand.log[: len(shown.hand.log)] == shown.hand.log
        else:
            is_kept = stored.hand_number > shown.hand_number
        require(is_kept, "A shown action was lost: the practice of", owner.name)

    def _check_result(self, before, after):
        hand = after.hand
        has_ended = hand.is_over and not after.lesson
        won = nets_of(hand.log, len(hand.stacks))[hand.seat] if has_ended else 0
        require(after.private.net == before.private.net + won, "The running result of practice is wrong")
        self._tally["private practice hands"] += has_ended

"""A simcord whose timers follow only its virtual clock, so that the machine's speed changes no outcome.

simcord also fires each timer by the real clock, and waits in real time for those that are nearly due.
It has no setting for that, so its private methods are overridden, and its version is pinned.
"""

import simcord

_SHORT_SECONDS = 4.9  # The bot has timers of 5 seconds, which a test must wait for.
_PATIENCE_SECONDS = 300  # These are real seconds, which only a bot that never rests uses up.


class VirtualTimeEnv(simcord.Env):
    """A short timer, such as a retry's, runs before an action returns. Others wait for `advance_time`."""

    def __init__(self, bot):
        super().__init__(bot, shard_count=1, settle_timeout=_PATIENCE_SECONDS)
        self._short_timers = []

    def _schedule_timer(self, record, *_):
        if record.when < self._virtual_time + _SHORT_SECONDS:
            self._short_timers.append(record)

    async def _settle_internal(self, *, dispatch=None, **_):
        await super()._settle_internal(idle=0.001, dispatch=dispatch)
        if self._advancing:
            return
        end = self._virtual_time + _SHORT_SECONDS
        while (due := self._next_short_timer()) is not None and due < end:
            await self._advance_to(due, self._loop.time() + _PATIENCE_SECONDS)

    def _next_short_timer(self):
        now = self._virtual_time
        self._short_timers = [
            one for one in self._short_timers if one.when > now and not one.handle.cancelled()
        ]
        return min((timer.when for timer in self._short_timers), default=None)

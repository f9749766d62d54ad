"""Who gets the processor. Turns never wait behind long jobs, and are scripted while other turns are waiting."""

import time
from collections.abc import Callable
from typing import TypeVar

from anyio import CapacityLimiter, to_thread
from fastapi import HTTPException

from madsa.agent.reply.listener import IsBusy
from madsa.cancellation import Cancelled, check_cancelled
from madsa.parallel import core_count

Result = TypeVar("Result")
_PATIENCE_SECONDS = 3.0  # After this, a turn does only what it must.
_CORES_A_REPLY = 2


class _Lane:
    def __init__(self, threads: int, most: int) -> None:
        self._limiter, self._most = CapacityLimiter(threads), most
        self.load = 0  # Jobs that are running or waiting.

    async def run(self, job: Callable[[], Result]) -> Result:
        if self.load >= self._most:
            raise HTTPException(503, "I'm very busy just now. Please try again in a moment.", {"Retry-After": "2"})

        def unless_cancelled() -> Result:
            try:
                check_cancelled()
                return job()
            except Cancelled:
                raise HTTPException(499, "The caller has gone.") from None

        self.load += 1
        try:
            return await to_thread.run_sync(unless_cancelled, limiter=self._limiter)
        finally:
            self.load -= 1


class Lanes:
    def __init__(self) -> None:
        self._room = max(1, core_count() // _CORES_A_REPLY)
        # A few threads beyond the cores, so that one very long message holds nobody up.
        self.turns, self.long_jobs = _Lane(self._room + 3, most=200), _Lane(self._room + 1, most=50)

    def is_busy(self) -> IsBusy:
        """For a turn that arrives now."""
        deadline = time.monotonic() + _PATIENCE_SECONDS
        return lambda: self.turns.load > self._room or time.monotonic() > deadline

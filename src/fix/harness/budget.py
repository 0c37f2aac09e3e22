"""Stops edited code that runs away, by counting steps and not time, so that each machine gives the same answer."""

import sys
from sys import getsizeof, monitoring
from types import CodeType

TOOL = 2
STEPS = monitoring.events.JUMP | monitoring.events.PY_START
# A value that doubles at each turn of a loop fills the memory long before the steps run out.
LEAST_VALUE_BYTES = 500_000
VALUE_BYTES_PER_STEP = 50
STEPS_BETWEEN_WEIGHINGS = 4


class RanAway(BaseException):
    """Not an Exception, so that the code's own handlers let it through."""


class Budget:
    def __init__(self, steps: int) -> None:
        self.steps = steps
        self.used = 0
        self._value_bytes = max(LEAST_VALUE_BYTES, steps * VALUE_BYTES_PER_STEP)
        monitoring.use_tool_id(TOOL, "budget")
        monitoring.register_callback(TOOL, monitoring.events.JUMP, self._step)
        monitoring.register_callback(TOOL, monitoring.events.PY_START, self._step)

    def watch(self, code: CodeType) -> None:
        monitoring.set_local_events(TOOL, code, STEPS)
        for constant in code.co_consts:
            if isinstance(constant, CodeType):
                self.watch(constant)

    def _step(self, code: CodeType, *_: int) -> None:
        self.used += 1
        if self.used > self.steps:
            raise RanAway
        if self.used % STEPS_BETWEEN_WEIGHINGS == 0 and code.co_name != "<module>":
            for value in sys._getframe(1).f_locals.values():
                if type(value) in (int, str, list, tuple) and getsizeof(value) > self._value_bytes:
                    raise RanAway

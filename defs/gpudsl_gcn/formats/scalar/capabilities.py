"""What the scalar formats ask of a generation."""

from collections.abc import Callable, Mapping, Sequence
from typing import TypeAlias

from gpudsl import Bits, Capability, Parameter

Names: TypeAlias = Mapping[int, str | Sequence[str]]
"""A name for each value of a field. Of several, the first is printed."""

HARDWARE_REGISTERS = Parameter[Names]({}, "the names in hwreg(), after HW_REG_")
MESSAGES = Parameter[Names]({}, "the messages that take no operation, after MSG_")
SYSTEM_OPERATIONS = Parameter[Names]({}, "those of MSG_SYSMSG, after SYSMSG_OP_")
BYTE_MESSAGES = Capability("a message's number is a whole byte, with no operation or stream")
WAIT_COUNTERS = Parameter[Callable[[Bits], Mapping[str, Bits]]](
    lambda _: {}, "where each counter lies in the immediate of s_waitcnt"
)
WAIT_REGISTER = Capability("s_waitcnt_vscnt and its like take any register, and not only null")
HOLD_COUNTER = Capability("s_waitcnt_depctr has depctr_hold_cnt")

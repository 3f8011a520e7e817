"""What the scalar formats ask of a generation."""

from collections.abc import Callable, Mapping

from gpudsl import Bits, Capability, Parameter

HARDWARE_REGISTERS = Parameter[Mapping[int, str]]({}, "the names in hwreg(), after HW_REG_")
MESSAGES = Parameter[Mapping[int, str]]({}, "the messages that take no operation, after MSG_")
SYSTEM_OPERATIONS = Parameter[Mapping[int, str]]({}, "those of MSG_SYSMSG, after SYSMSG_OP_")
BYTE_MESSAGES = Capability("a message's number is a whole byte, with no operation or stream")
WAIT_COUNTERS = Parameter[Callable[[Bits], Mapping[str, Bits]]](
    lambda _: {}, "where each counter lies in the immediate of s_waitcnt"
)

"""How the 16-bit immediates of SOPK and SOPP are written: numbers, counters, hwreg, sendmsg."""

from collections.abc import Mapping
from itertools import combinations

from gpudsl import Bits, Features, Spelled, i32
from gpudsl.syntax import Spelling, assign, flag, group, names, number, one_of

from ...constants import constants
from .capabilities import (
    BYTE_MESSAGES,
    HARDWARE_REGISTERS,
    HOLD_COUNTER,
    MESSAGES,
    SYSTEM_OPERATIONS,
    WAIT_COUNTERS,
    Names,
)


def hexadecimal(x: Bits) -> Spelling:
    """Printed unsigned, and written with either sign."""
    return number(x, -(1 << x.width - 1), (1 << x.width) - 1, signed=False, radix=16)


def small_or_hexadecimal(x: Bits) -> Spelling:
    return one_of(number(x, 0, 64), hexadecimal(x))


def _word(x: Bits, cpu: Features) -> Spelling:
    """A whole word, which prints as an inline constant does if it has the value of one."""
    inline = constants(i32, cpu).inline
    floats = {constant.value: constant.text for constant in inline if constant.code >= 240}
    return one_of(number(x, -16, 64), names(x, floats), hexadecimal(x))


def _prefixed(table: Names, prefix: str) -> dict[int, list[str]]:
    return {
        n: [prefix + name for name in ([each] if isinstance(each, str) else each)]
        for n, each in table.items()
    }


def _counter(name: str, count: Bits, saturating: bool) -> Spelling:
    """`name(n)`, or `name_sat(n)`, which takes a count that is too large as the largest."""
    exact = f"{name}(", number(count), ")"
    if not saturating:
        return exact
    return one_of(exact, (f"{name}_sat(", number(count, saturates=True), ")"))


def _counters(counters: Mapping[str, Bits], saturating: bool = False) -> Spelling:
    """The counters to wait for. One left out is at its maximum, which is no wait."""
    items = [_counter(name, count, saturating) for name, count in counters.items()]
    idle = [assign(count, (1 << count.width) - 1) for count in counters.values()]
    return group(*items, lead="", also=["&", ","], nonempty=True, defaults=idle)


def _waitcnt(x: Bits, cpu: Features) -> Spelling:
    return one_of(_counters(cpu[WAIT_COUNTERS](x), saturating=True), hexadecimal(x))


def _hwreg(x: Bits, cpu: Features) -> Spelling:
    """`size` bits of a hardware register, from bit `offset` up."""
    which = one_of(names(x(5, 0), _prefixed(cpu[HARDWARE_REGISTERS], "HW_REG_")), number(x(5, 0)))
    offset, size = number(x(10, 6)), number(x(15, 11), bias=1)
    whole = [assign(x(10, 6), 0), assign(x(15, 11), 31)]
    fields = [("id:", which), ("offset:", offset), ("size:", size)]
    return one_of(
        ("hwreg(", which, one_of((")", *whole), (", ", offset, ", ", size, ")"))),
        ("{", group(*fields, lead="", separator=", ", defaults=whole), "}"),
        number(x),
    )


_EMITS = {1: "GS_OP_CUT", 2: "GS_OP_EMIT", 3: "GS_OP_EMIT_CUT"}
_NOTHING = {0: "GS_OP_NOP"}
_GEOMETRY = {**_EMITS, **_NOTHING}


def _operation(bits: Bits, table: Names) -> Spelling:
    """One of a message's operations, by its name or by its number."""
    low, high = min(table, default=0), max(table, default=0)
    runs = [(low, high)] if len(table) == high - low + 1 else [(n, n) for n in table]
    return one_of(names(bits, table), *(number(bits, *run) for run in runs))


def _message_in_parts(x: Bits, cpu: Features) -> Spelling:
    """A message's number, then for some messages an operation, then for some a stream.

    A message that is named takes only its own operations. One that is numbered takes any number.
    """
    which, operation, stream = x(3, 0), x(6, 4), x(9, 8)
    asks = _prefixed(cpu[SYSTEM_OPERATIONS], "SYSMSG_OP_")
    end = one_of((", ", number(stream), ")"), ")")
    no_stream = assign(stream, 0), ")"
    spare = assign(x(7), 0), assign(x(15, 10), 0)
    return one_of(
        (names(which, _prefixed(cpu[MESSAGES], "MSG_")), assign(operation, 0), no_stream),
        (names(which, {2: "MSG_GS", 3: "MSG_GS_DONE"}), ", ", _operation(operation, _EMITS), end),
        (names(which, {3: "MSG_GS_DONE"}), ", ", _operation(operation, _NOTHING), no_stream),
        (names(which, {15: "MSG_SYSMSG"}), ", ", _operation(operation, asks), no_stream),
        (number(which), one_of((", ", number(operation), end), ")"), spare),
        (number(which, 0, 14), ", ", names(operation, _GEOMETRY), end, spare),
        (number(which, 15, 15), ", ", names(operation, asks), end, spare),
    )


def _whole_message(x: Bits, cpu: Features) -> Spelling:
    """The low byte is the message's number, and an operation can only be part of it."""
    high = [assign(x(15, 8), 0)] if x.width > 8 else []
    which, operation = x(3, 0), x(6, 4)
    asks = _prefixed(cpu[SYSTEM_OPERATIONS], "SYSMSG_OP_")
    end = one_of(", 0)", ")")
    return one_of(
        (names(x(7, 0), _prefixed(cpu[MESSAGES], "MSG_")), ")"),
        (number(x(7, 0)), one_of((", 0", end), ")"), high),
        (names(which, {15: "MSG_SYSMSG"}), ", ", _operation(operation, asks), ")", high),
        (number(which), ", ", number(operation), end, high),
        (number(which, 0, 14), ", ", names(operation, _GEOMETRY), end, high),
        (number(which, 15, 15), ", ", names(operation, asks), end, high),
    )


def _sendmsg(x: Bits, cpu: Features) -> Spelling:
    if BYTE_MESSAGES not in cpu:
        return one_of(("sendmsg(", _message_in_parts(x, cpu)), number(x))
    # A stream means nothing here and prints as part of a number, but llvm-mc still takes one.
    streams = []
    if x.width > 8:
        parts = number(x(3, 0)), ", ", number(x(6, 4)), ", ", number(x(9, 8))
        streams.append(("sendmsg(", parts, ")", assign(x(7), 0), assign(x(15, 10), 0)))
    return one_of(("sendmsg(", _whole_message(x, cpu)), number(x), *streams)


def _gpr_idx(x: Bits) -> Spelling:
    """The operands to whose VGPR numbers m0 is added."""
    operands = [flag(x(n), name) for n, name in enumerate(["SRC0", "SRC1", "SRC2", "DST"])]
    return one_of(("gpr_idx(", group(*operands, lead="", separator=","), ")"), number(x))


def _depctr(x: Bits, cpu: Features) -> Spelling:
    holds = HOLD_COUNTER in cpu
    counters = {
        **({"depctr_hold_cnt": x(7)} if holds else {}),
        "depctr_sa_sdst": x(0),
        "depctr_va_vdst": x(15, 12),
        "depctr_va_sdst": x(11, 9),
        "depctr_va_ssrc": x(8),
        "depctr_va_vcc": x(1),
        "depctr_vm_vsrc": x(4, 2),
    }
    return one_of((_counters(counters), assign(x(6, 5) if holds else x(7, 5), 0)), hexadecimal(x))


def _delay(x: Bits) -> Spelling:
    """What the next instruction waits for, how far on a second lies, and what that waits for."""
    waits = ["NO_DEP", *(f"VALU_DEP_{n}" for n in (1, 2, 3, 4))]
    waits += [*(f"TRANS32_DEP_{n}" for n in (1, 2, 3)), "FMA_ACCUM_CYCLE_1"]
    waits += [f"SALU_CYCLE_{n}" for n in (1, 2, 3)]
    skips = ["SAME", "NEXT", *(f"SKIP_{n}" for n in (1, 2, 3, 4))]
    fields = group(
        ("instid0(", names(x(3, 0), waits), ")"),
        ("instskip(", names(x(6, 4), skips), ")"),
        ("instid1(", names(x(10, 7), waits), ")"),
        lead="",
        separator=" | ",
        nonempty=True,
    )
    return one_of(number(x(10, 0), 0, 0), fields, hexadecimal(x))


def _version(x: Bits) -> Spelling:
    """A microcode version and its option bits, printed as the expression that joins them."""
    known = {0: "GFX7", 4: "GFX10", 6: "GFX11", 9: "GFX12"}
    versions = [f"UC_VERSION_{known[n]}" if n in known else str(n) for n in range(256)]
    options = {1: "|UC_VERSION_W64_BIT", 2: "|UC_VERSION_W32_BIT", 4: "|UC_VERSION_MDP_BIT"}
    forms: list[Spelling] = []
    for count in (3, 2, 1, 0):
        for chosen in combinations(options, count):
            texts = [options[bit] for bit in chosen]
            version, marked = names(x(7, 0), versions), assign(x(15, 8), sum(chosen) << 5)
            forms.append(("(" * (count - 1), version, ")".join(texts), marked))
            forms += [(version, *texts, marked)] if count > 1 else []
    return one_of(*forms, hexadecimal(x))


SMALL = Spelled(small_or_hexadecimal)
HEX = Spelled(hexadecimal)
UNSIGNED_HEX = Spelled(lambda x: number(x, radix=16))
WORD = Spelled(_word)
BRANCH = Spelled(lambda x: number(x, -0x8000, 0xFFFF, signed=False, pc_relative=4))
WAITCNT = Spelled(_waitcnt)
HWREG = Spelled(_hwreg)
SENDMSG = Spelled(_sendmsg)
GPR_IDX = Spelled(_gpr_idx)
DEPCTR = Spelled(_depctr)
DELAY = Spelled(_delay)
VERSION = Spelled(_version)

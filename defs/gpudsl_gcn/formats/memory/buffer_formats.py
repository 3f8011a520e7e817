"""How the format of a typed buffer instruction is written: its components, and their numbers."""

from gpudsl import Bits, Features, Spelled
from gpudsl.syntax import Spelling, group, names, number, one_of

from .capabilities import SNORM_OGL, UNIFIED_FORMATS

_COMPONENTS = [
    "INVALID", "8", "16", "8_8", "32", "16_16", "10_11_11", "11_11_10", "10_10_10_2", "2_10_10_10",
    "8_8_8_8", "32_32", "16_16_16_16", "32_32_32", "32_32_32_32", "RESERVED_15",
]  # fmt: skip
_INTEGERS = ["UNORM", "SNORM", "USCALED", "SSCALED", "UINT", "SINT"]
_ANY, _WORDS = [*_INTEGERS, "FLOAT"], ["UINT", "SINT", "FLOAT"]

# RDNA numbers the pairs that exist, in this order, from 1.
FORMATS_10 = {
    "8": _INTEGERS, "16": _ANY, "8_8": _INTEGERS, "32": _WORDS, "16_16": _ANY, "10_11_11": _ANY,
    "11_11_10": _ANY, "10_10_10_2": _INTEGERS, "2_10_10_10": _INTEGERS, "8_8_8_8": _INTEGERS,
    "32_32": _WORDS, "16_16_16_16": _ANY, "32_32_32": _WORDS, "32_32_32_32": _WORDS,
}  # fmt: skip
FORMATS_11 = FORMATS_10 | {
    "10_11_11": ["FLOAT"], "11_11_10": ["FLOAT"], "10_10_10_2": ["UNORM", "SNORM", "UINT", "SINT"],
}  # fmt: skip


def _unified(x: Bits, formats: dict[str, list[str]]) -> Spelling:
    """The names of the earlier generations are taken too."""
    known = [["BUF_FMT_INVALID", "BUF_DATA_FORMAT_INVALID"]]
    for components, kinds in formats.items():
        for kind in kinds:
            data, numbers = f"BUF_DATA_FORMAT_{components}", f"BUF_NUM_FORMAT_{kind}"
            older = [f"{data},{numbers}", f"{numbers},{data}"]
            older += [data] * (kind == "UNORM") + [numbers] * (components == "8")
            known.append([f"BUF_FMT_{components}_{kind}", *older])
    return names(x, dict(enumerate(known)))


def _split(x: Bits, cpu: Features) -> Spelling:
    kinds = [*_INTEGERS, "SNORM_OGL" if SNORM_OGL in cpu else "RESERVED_6", "FLOAT"]
    data = names(x(3, 0), [f"BUF_DATA_FORMAT_{name}" for name in _COMPONENTS])
    numbers = names(x(6, 4), [f"BUF_NUM_FORMAT_{name}" for name in kinds])
    return group(data, numbers, lead="", separator=",", nonempty=True)


def _format(x: Bits, cpu: Features) -> Spelling:
    named = _unified(x, cpu[UNIFIED_FORMATS]) if cpu[UNIFIED_FORMATS] else _split(x, cpu)
    return "format:", one_of(("[", named, "]"), number(x))


FORMAT = Spelled(_format)

_format_bits = Bits("format", 7)
_fields = [("dfmt:", number(_format_bits(3, 0))), ("nfmt:", number(_format_bits(6, 4)))]
_numbers = group(*_fields, lead="", separator=", ", nonempty=True)
AFTER_SPLIT = one_of(("$soffset", group("$format")), (_numbers, ", $soffset"))
"""The scalar offset with the format after it, or as older code has it, with its numbers before."""
AFTER_UNIFIED = one_of(("$soffset", group("$format")), "$format, $soffset")

"""The types and conditions in instructions' names, in words."""

from typing import NamedTuple


class TypeWords(NamedTuple):
    """In a sentence, `{0}` is the plural and `{0.one}` the singular."""

    one: str
    many: str
    is_float: bool

    def __format__(self, spec: str) -> str:
        return self.many


def _type(name: str, after: str = "", is_float: bool = False) -> TypeWords:
    article = "an" if name[0] in "8u" else "a"
    return TypeWords(f"{article} {name}{after}", f"{name}s{after}", is_float)


TYPES = {
    **{f"B{n}": _type(f"{n}-bit value") for n in (4, 6, 8, 16, 32, 64)},
    **{f"I{n}": _type(f"signed {n}-bit integer") for n in (4, 8, 16, 24, 32, 64)},
    **{f"U{n}": _type(f"unsigned {n}-bit integer") for n in (4, 8, 16, 24, 32, 64)},
    **{f"IU{n}": _type(f"signed or unsigned {n}-bit integer") for n in (4, 8)},
    "F16": _type("half-precision float", is_float=True),
    "F32": _type("single-precision float", is_float=True),
    "F64": _type("double-precision float", is_float=True),
    "BF16": _type("bfloat16 value", is_float=True),
    "FP8": _type("8-bit float", " (E4M3)", True), "BF8": _type("8-bit float", " (E5M2)", True),
    "FP6": _type("6-bit float", " (E2M3)", True), "BF6": _type("6-bit float", " (E3M2)", True),
    "FP4": _type("4-bit float", " (E2M1)", True),
}  # fmt: skip

COUNTS = {"": "two", "2": "two", "4": "four", "8": "eight", "16": "sixteen", "32": "thirty-two"}

_ORDERS = {
    "LT": "less than", "EQ": "equal to", "LE": "at most", "GT": "greater than", "GE": "at least",
}  # fmt: skip
CONDITIONS = {
    **{name: f"{{a}} is {words} {{b}}" for name, words in _ORDERS.items()},
    **{f"N{name}": f"{{a}} is not {words} {{b}}" for name, words in _ORDERS.items()},
    "NE": "{a} differs from {b}", "LG": "{a} is less than or greater than {b}",
    "NLG": "{a} is neither less than nor greater than {b}",
    "O": "neither of two {0} is NaN", "U": "either of two {0} is NaN",
    "CLASS": "{0.one} is of a class, such as NaN or denormal, that a mask of ten bits names",
}  # fmt: skip

LOGIC = {
    "AND": "{a} AND {b}", "OR": "{a} OR {b}", "XOR": "{a} XOR {b}",
    "NAND": "NOT ({a} AND {b})", "NOR": "NOT ({a} OR {b})", "XNOR": "NOT ({a} XOR {b})",
    "ANDN1": "(NOT {a}) AND {b}", "ORN1": "(NOT {a}) OR {b}",
    "ANDN2": "{a} AND (NOT {b})", "ORN2": "{a} OR (NOT {b})",
}  # fmt: skip

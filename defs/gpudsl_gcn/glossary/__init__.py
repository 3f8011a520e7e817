"""Puts an instruction's description together from the parts of its name.

An instruction whose name has no sentence here keeps the one that its table gives it.
"""

import re
from collections.abc import Sequence
from functools import cache

from .operations import ARITHMETIC, BITS, CONVERSIONS, FLOATS, WHOLE_NAMES
from .words import CONDITIONS, COUNTS, LOGIC, TYPES, TypeWords

_OPERATIONS = ARITHMETIC | BITS | CONVERSIONS
_SILENT = ("NC", "NUM")
"""Parts of names that say what the sentence of the operation says already."""

_FORMS = {
    "dpp": "Its first source comes from another lane (DPP).",
    "dpp8": "Its first source comes from any lane of its group of eight (DPP8).",
    "sdwa": "Its operands may be single bytes or halves of registers (SDWA).",
}
_IMAGE_ACCESSES = {
    "LOAD": "Loads a texel of an image", "STORE": "Stores a texel of an image",
    "SAMPLE": "Samples an image",
    "GATHER4": "Loads one component of each of the four texels around a point",
}  # fmt: skip
_IMAGE_PARTS = {
    "MIP": "It is given the mipmap level.", "PCK": "The texel is not converted from its format.",
    "SGN": "It is extended with its sign.", "L": "It is given the level of detail.",
    "LZ": "The level of detail is 0.", "B": "It is given a bias to the level of detail.",
    "CL": "It is given a bound on the level of detail.", "D": "It is given gradients.",
    "CD": "It is given gradients for a whole quad.", "G16": "They are 16 bits wide.",
    "C": "It compares each texel with a depth.", "O": "It is given an offset in texels.",
}  # fmt: skip
_CONVERSION = re.compile(r"CVT(_SCALE|_SCALEF32)?(_SR)?(?:_(2X)?PK(\d*))?")
_PRODUCT = re.compile(r"A (\w+) matrix times a (\w+) one, (.*?), plus")
_NOUN_PHRASE = re.compile(r"(The|An?) ")


def describe(name: str, stated: str) -> str:
    """`V_ADD_F32_e64_dpp` is the operation `V_ADD_F32` in the forms `e64` and `dpp`."""
    stem, *forms = re.split(r"_(?=[a-z])", name)
    stated = stated if stated.endswith(".") else f"{stated}."
    if composed := _sentence(stem):
        sentences = [composed] + [stated] * stated.startswith("SCC says")
    elif _PRODUCT.match(stated):
        sentences = [_PRODUCT.sub(r"Multiplies a matrix of \1 by one of \2, \3, and adds", stated)]
    elif _NOUN_PHRASE.match(stated):
        sentences = [f"Gives {stated[0].lower()}{stated[1:]}"]
    else:
        sentences = [stated]
    remarks = (_FORMS.get(form) for form in forms if stem != "V_NOP")
    return " ".join([*sentences, *filter(None, remarks)])


@cache
def _sentence(stem: str) -> str | None:
    unit, *parts = stem.split("_")
    types = [TYPES[part] for part in parts if part in TYPES]
    words = [part for part in parts if part not in TYPES and part not in _SILENT]
    if stem in WHOLE_NAMES:
        return WHOLE_NAMES[stem].format(*types[:1], *types[-1:])
    if unit == "IMAGE":
        return _image(words)
    if unit not in ("S", "V") or not (types and words):
        return None
    if (template := _template(unit, words, types)) is None:
        return None
    return template.format(types[0], types[-1], *types[1:2])


def _template(unit: str, words: Sequence[str], types: Sequence[TypeWords]) -> str | None:
    first, rest, operation = words[0], words[1:], "_".join(words)
    if first in ("PK", "DUAL") and (plain := _template(unit, rest, types)):
        if first == "PK":
            return f"{plain} It does so in both halves of its operands."
        return f"{plain} A second operation, after `::`, runs beside it."
    if first.startswith("CMP") and rest:
        return _comparison(unit, first, rest[0], types[0])
    if rest and rest[0] in ("SAVEEXEC", "WREXEC"):
        mask = LOGIC[first].format(a="the source", b="exec")
        which = "old" if rest[0] == "SAVEEXEC" else "new"
        return f"Sets exec to {mask}, and gives the {which} exec. SCC says whether any lane is on."
    if found := re.fullmatch(r"DOT(\d)(C|ACC)?", operation):
        pairs = f"{COUNTS[found[1]]} " + ("{2} and as many {1}" if types[2:] else "pairs of {1}")
        addend = "the result's old value, {0.one}" if found[2] else "{0.one}"
        return f"Adds the products of {pairs} to {addend}."
    if found := _CONVERSION.fullmatch(operation):
        return _conversion(found, types[0], types[-1])
    return (FLOATS.get(operation) if types[-1].is_float else None) or _OPERATIONS.get(operation)


def _comparison(unit: str, kind: str, condition: str, of: TypeWords) -> str:
    """`CMPX` writes exec, `CMPS` signals, and `CMPK` has an immediate."""
    place = "SCC" if unit == "S" else f"each lane's bit of {'exec' if 'X' in kind else 'a mask'}"
    if condition in ("F", "T", "TRU"):
        text = f"{'Clears' if condition == 'F' else 'Sets'} {place}, whatever two {{0}} are."
    else:
        a, b = ("{0.one}", "the immediate" if "K" in kind else "another")
        test = CONDITIONS["NE" if condition == "LG" and not of.is_float else condition]
        text = f"Sets {place} to whether {test.replace('{a}', a).replace('{b}', b)}."
        if of.is_float and condition not in ("O", "U", "CLASS"):
            text += f" A NaN gives {int(condition.startswith('N'))}."
    return text + " Any NaN raises an exception." * ("S" in kind)


def _conversion(parts: re.Match[str], to: TypeWords, source: TypeWords) -> str:
    scale, is_stochastic, is_doubled, count = parts.groups()
    text = "Converts {1.one} to {0.one}"
    if count is not None:
        text = f"Converts {'two sets of ' * bool(is_doubled)}{COUNTS[count]} {{1}} to packed {{0}}"
    if scale:
        widens = source.one.endswith(")")
        text += ", multiplied by a scale" if widens else ", after dividing by a scale"
    if source.is_float and not to.is_float:
        text += ", rounding toward zero and saturating"
    elif count is not None and not source.is_float:
        text += ", saturating"
    return f"{text}." + " Random bits in another source decide the rounding." * bool(is_stochastic)


def _image(words: Sequence[str]) -> str | None:
    if words[0] not in _IMAGE_ACCESSES:
        return None
    # Gradients come last, so that `G16` follows them.
    parts = sorted(words[1:], key=lambda part: (part == "G16", part in ("D", "CD")))
    return " ".join([f"{_IMAGE_ACCESSES[words[0]]}.", *map(_IMAGE_PARTS.__getitem__, parts)])

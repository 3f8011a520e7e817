"""Declarations of registers and variables, with their initial values."""

import math
import re
import struct
from collections.abc import Iterator
from typing import NamedTuple

from gpudsl.platform import Fault

from .module import InitialAddress, PtxVariable

MAX_BYTES = 1 << 40
MAX_INITIAL_BYTES = 1 << 28
MAX_DIMENSIONS = 32

NAME = r"[A-Za-z][\w$]*|[%$_][\w$]+"
SPACES = ("reg", "global", "const", "shared", "local", "param", "tex")
_LINKAGES = ("visible", "extern", "weak", "common")
_HANDLES = ("texref", "surfref", "samplerref")
_TOKEN = re.compile(r"\.[A-Za-z]\w*(?:::\w+)?|[\d.][\w.]*(?:(?<=[\d.][eE])[-+]\d+)?|[%$\w]+|\S")
_TYPE = re.compile(r"(?:[bus](8|16|32|64)|b(128)|f(16|32|64)|bf(16))(x2)?")
_INTEGER = re.compile(r"(?:0[xX]([\da-fA-F]{1,32})|0[bB]([01]{1,128})|0([0-7]{0,44})|(\d{1,40}))U?")
_BITS = re.compile(r"0[fF]([\da-fA-F]{8})|0[dD]([\da-fA-F]{16})")
_FORMATS = {2: "<e", 4: "<f", 8: "<d"}


class Declared(NamedTuple):
    variable: PtxVariable
    type: str
    """The value type that a register of this type holds."""
    repeats: int | None = None
    """The number in `<>`."""


def integer(word: str) -> int | None:
    if not (found := _INTEGER.fullmatch(word)):
        return None
    return int(found[found.lastindex or 0] or "0", (16, 2, 8, 10)[(found.lastindex or 1) - 1])


class Declaration:
    """One statement. It raises `Fault`."""

    def __init__(self, text: str, line: int) -> None:
        self._words, self._line = _TOKEN.findall(text)[::-1], line
        self._space = self._type = ""
        self._align = self._unit = 0
        self._lanes, self._external = 1, False
        self._data, self._addresses = bytearray(), list[InitialAddress]()

    def _peek(self) -> str:
        return self._words[-1] if self._words else ""

    def _next(self) -> str:
        return self._words.pop() if self._words else ""

    def _accept(self, word: str) -> bool:
        return self._peek() == word and bool(self._next())

    def _expected(self, what: str, found: str) -> Fault:
        ending = f"not `{found[:40]}`" if found else "but the declaration ends"
        return Fault("asm-syntax", f"expected {what}, {ending}")

    def _expect(self, word: str) -> None:
        if not self._accept(word):
            raise self._expected(f"`{word}`", self._peek())

    def _integer(self) -> int:
        if (number := integer(word := self._next())) is None:
            raise self._expected("an integer", word)
        return number

    def read(self) -> Iterator[Declared]:
        self._head()
        while True:
            yield self._declarator()
            if not self._words:
                return
            self._expect(",")

    def _head(self) -> None:
        pointee = False
        while self._peek().startswith("."):
            word = self._next()[1:].partition("::")[0]
            if word == "align":
                if (align := self._integer()) & align - 1 or not 0 < align < MAX_BYTES:
                    raise Fault("asm-range", f"an alignment must be a power of two, not {align}")
                self._align = self._align if pointee else align
            elif word == "attribute":
                while self._next() not in (")", ""):
                    pass
            elif word in SPACES:
                self._space = self._space or word
            elif found := _TYPE.fullmatch(word):
                bits = int(next(filter(None, found.groups()))) * (2 if found[5] else 1)
                self._type, self._unit = word, bits // 8
            elif word == "pred" or word in _HANDLES:
                self._type, self._unit = word, 1 if word == "pred" else 8
            elif word in ("v2", "v4", "v8"):
                self._lanes = int(word[1])
            elif word not in (*_LINKAGES, "ptr"):
                raise Fault("asm-directive", f"there is no directive `.{word[:40]}`")
            pointee |= word == "ptr"
            self._external |= word == "extern"
        if not self._space or not self._type:
            raise self._expected("a type" if self._space else "a state space", self._peek())
        if self._space == "reg" and self._lanes > 1:
            raise Fault("asm-directive", "vector registers are not supported")

    def _declarator(self) -> Declared:
        if not re.fullmatch(NAME, name := self._next()):
            raise self._expected("a name", name)
        repeats = None
        if self._accept("<"):
            repeats = self._integer()
            self._expect(">")
        sizes = []
        while self._accept("["):
            sizes.append(0 if self._peek() == "]" else self._integer())
            self._expect("]")
        sizes += [self._lanes] * (self._lanes > 1)
        if len(sizes) > MAX_DIMENSIONS or math.prod(sizes) * self._unit > MAX_BYTES:
            raise Fault("limit", f"`{name}` is too large, or has over {MAX_DIMENSIONS} dimensions")
        self._data, self._addresses = bytearray(), []
        if self._accept("="):
            if self._space not in ("global", "const"):
                raise Fault("asm-directive", f"a `.{self._space}` variable has no initial value")
            count = self._initial(sizes, 0)
            sizes[:1] = [size or count for size in sizes[:1]]
        size, align = math.prod(sizes) * self._unit, self._align or self._unit * self._lanes
        variable = PtxVariable(name, self._space, size, align, self._line, self._external)
        variable.data, variable.addresses = bytes(self._data), tuple(self._addresses)
        return Declared(variable, "i1" if self._type == "pred" else f"i{self._unit * 8}", repeats)

    def _initial(self, sizes: list[int], offset: int) -> int:
        """How many items it has."""
        if self._type in _HANDLES:
            self._words.clear()
        elif not sizes:
            self._item(offset)
        else:
            self._expect("{")
            count, stride = 0, math.prod(sizes[1:]) * self._unit
            while not self._accept("}"):
                if count:
                    self._expect(",")
                if count >= sizes[0] > 0:
                    raise Fault("asm-range", f"there are more than {sizes[0]} initial values")
                self._initial(sizes[1:], offset + count * stride)
                count += 1
            return count
        return 1

    def _item(self, offset: int) -> None:
        if offset >= MAX_INITIAL_BYTES:
            raise Fault("limit", f"an initial value may have {MAX_INITIAL_BYTES >> 20} MiB")
        sign, word = -1 if self._accept("-") else 1, self._next()
        number, data = integer(word), bytes(self._unit)
        if number is not None and self._accept("("):  # a mask, which picks one byte
            self._address(self._next(), offset, (number.bit_length() - 1) // 8)
            self._expect(")")
        elif re.fullmatch(NAME, word) and sign > 0:
            self._address(word, offset, 0)
        elif number is not None and "f" not in self._type:
            if not -(1 << 8 * self._unit - 1) <= sign * number < 1 << 8 * self._unit:
                raise Fault("asm-range", f"{sign * number} does not fit `.{self._type}`")
            data = (sign * number % (1 << 8 * self._unit)).to_bytes(self._unit, "little")
        else:
            data = self._float(sign, word)
        self._data += bytes(offset - len(self._data)) + data

    def _float(self, sign: int, word: str) -> bytes:
        try:
            if not (found := _BITS.fullmatch(word)):
                return struct.pack(_FORMATS[self._unit], sign * float(word))
            data = bytes.fromhex(found[1] or found[2])[::-1]
            if len(data) == self._unit and sign > 0:
                return data
            (value,) = struct.unpack(_FORMATS[len(data)], data)
            return struct.pack(_FORMATS[self._unit], sign * value)
        except (ValueError, KeyError, OverflowError):
            raise self._expected(f"a value of `.{self._type}`", word) from None

    def _address(self, word: str, offset: int, skip: int) -> None:
        generic = word == "generic" and self._accept("(")
        if not re.fullmatch(NAME, name := self._next() if generic else word):
            raise self._expected("a name", name)
        if generic:
            self._expect(")")
        addend = 0
        while self._peek() in ("+", "-"):
            negative = (self._next() == "-") != self._accept("-")
            addend += -self._integer() if negative else self._integer()
        self._addresses.append(InitialAddress(offset, self._unit, name, addend, generic, skip))

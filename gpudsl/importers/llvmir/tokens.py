"""Types, constants and attributes in the text that LLVM prints."""

from __future__ import annotations

import re
import struct
from collections.abc import Iterator, Mapping

from gpudsl.importers.llvmir import ir
from gpudsl.importers.llvmir.ir import Unsupported
from gpudsl.model.types import float_to_bits, width

MAX_NESTING = 100
MAX_INTEGER_BITS = 1024

_TOKEN = re.compile(r'[%@c!]?"[^"]*"|[%@!#]?[-+\w.$]+|;.*|/\*.*?\*/|\S')
_ESCAPE = re.compile(rb"\\(\\|[0-9A-Fa-f]{2})")
_INTEGER = re.compile(r"i\d+")
_FLOATS = {"half": "f16", "bfloat": "bf16", "float": "f32", "double": "f64"}
_OTHER_TYPES = {
    "void", "label", "metadata", "token", "fp128", "x86_fp80", "ppc_fp128", "x86_amx", "target",
}  # fmt: skip
_PLAIN = {"null": "zero", "zeroinitializer": "zero", "false": "zero", "none": "zero"}
CASTS = {
    "trunc", "zext", "sext", "fptrunc", "fpext", "fptoui", "fptosi", "uitofp", "sitofp",
    "ptrtoint", "ptrtoaddr", "inttoptr", "bitcast", "addrspacecast",
}  # fmt: skip
_EXPRESSIONS = {"getelementptr", "add", "sub", "mul", "xor", *CASTS}
_REFUSED = {
    "blockaddress": "the address of a block cannot be taken",
    "dso_local_equivalent": "`dso_local_equivalent` is not supported",
    "no_cfi": "`no_cfi` is not supported",
}
_VALUE_WORDS = {"true", "undef", "poison", "splat", "asm", *_PLAIN, *_EXPRESSIONS, *_REFUSED}
_REFUSED_PASSING = ("inalloca", "preallocated", "swifterror")
_CLOSERS = {"[": "]", "{": "}", "<": ">", "(": ")"}


def unescape(quoted: str) -> bytes:
    body = quoted[quoted.index('"') + 1 : -1].encode()
    return _ESCAPE.sub(lambda m: b"\\" if m[1] == b"\\" else bytes([int(m[1], 16)]), body)


def name_of(token: str) -> str:
    """A name or a string without its sigil, quotes and escapes."""
    if token.endswith('"'):
        return unescape(token).decode(errors="backslashreplace")
    return token[1:] if token[0] in "%@" else token


class Tokens:
    """One line. LLVM has verified it, so it is well formed."""

    def __init__(
        self, line: ir.IRLine, bodies: Mapping[str, str], structs: dict[str, ir.Type]
    ) -> None:
        self.line, self._bodies, self._structs = line, bodies, structs
        self._words: list[str] = [
            word for word in _TOKEN.findall(line.text) if not word.startswith((";", "/*"))
        ]
        self._words.reverse()

    def peek(self, ahead: int = 0) -> str:
        return self._words[-1 - ahead] if len(self._words) > ahead else ""

    def next(self) -> str:
        if not self._words:
            raise Unsupported("this form of IR is not supported")
        return self._words.pop()

    def accept(self, word: str) -> bool:
        found = self.peek() == word
        if found:
            self._words.pop()
        return found

    def skip_group(self) -> list[str]:
        """What is inside the parentheses that come next, if any do."""
        inside, depth = [], int(self.accept("("))
        while depth:
            inside.append(self.next())
            depth += (inside[-1] == "(") - (inside[-1] == ")")
        return inside[:-1]

    def listed(self, closer: str) -> Iterator[None]:
        """Once for each item up to the closing bracket."""
        while not self.accept(closer):
            yield
            self.accept(",")

    def words(self) -> list[str]:
        """The keywords before a type."""
        found = []
        while not self._at_type():
            found.append(self.next())
            if (inside := self.skip_group()) and found[-1] in (
                "addrspace",
                "syncscope",
                "alignstack",
            ):
                found[-1] += f" {name_of(inside[0])}"
        return found

    def _at_type(self) -> bool:
        word = self.peek()
        known = word in _FLOATS or word in _OTHER_TYPES or word in ("ptr", "[", "{", "<")
        return known or word.startswith("%") or bool(_INTEGER.fullmatch(word))

    def type(self, depth: int = 0) -> ir.Type:
        if depth > MAX_NESTING:
            raise Unsupported(f"a type is nested more than {MAX_NESTING} deep")
        word = self.next()
        if word == "ptr":
            space = int(self.skip_group()[0]) if self.accept("addrspace") else 0
            return ir.Type("pointer", number=space)
        if word[0] == "%":
            if word not in self._structs:
                body = Tokens(ir.IRLine(0, self._bodies[word]), self._bodies, self._structs)
                self._structs[word] = body.type(depth + 1)
            return self._structs[word]
        packed = word == "<" and self.accept("{")
        if packed or word == "{":
            items = tuple(self.type(depth + 1) for _ in self.listed("}"))
            return ir.Type("struct", "packed" if packed and self.accept(">") else "", items=items)
        if word in ("[", "<"):
            if self.peek() == "vscale":
                raise Unsupported("scalable vectors are not supported")
            count, _ = int(self.next()), self.next()
            element, _ = self.type(depth + 1), self.next()
            return ir.Type("array" if word == "[" else "vector", number=count, items=(element,))
        if word in _FLOATS:
            return ir.Type("scalar", _FLOATS[word])
        if _INTEGER.fullmatch(word):
            if int(word[1:]) > MAX_INTEGER_BITS:
                raise Unsupported(f"an integer is wider than {MAX_INTEGER_BITS} bits")
            return ir.Type("scalar", word)
        if word == "target":
            self.skip_group()
        return ir.VOID if word == "void" else ir.Type("other", word)

    def passing(self) -> ir.Passing:
        """The attributes between an argument's type and its value."""
        found = ir.Passing()
        while (word := self.peek()) not in _VALUE_WORDS and word[:2] != 'c"':
            if not (word[:1].isalpha() or word[:1] == '"'):
                break
            self.next()
            if word == "align":
                found = found._replace(align=int(self.next()))
            elif word == "byval" and self.accept("("):
                found = found._replace(byval=self.type())
                self.next()
            elif word == "alignstack":
                found = found._replace(stack_align=int(self.skip_group()[0]))
            elif word in _REFUSED_PASSING:
                raise Unsupported(f"`{word}` arguments are not supported")
            elif word[0] == '"':
                pair = name_of(word), name_of(self.next()) if self.accept("=") else ""
                found = found._replace(attributes=(*found.attributes, pair))
            else:
                found = found._replace(signed=found.signed or word == "signext")
                self.skip_group()
        return found

    def typed(self, depth: int = 0) -> ir.IRValue:
        return self.value(self.type(), depth)

    def value(self, of: ir.Type, depth: int = 0) -> ir.IRValue:
        if depth > MAX_NESTING:
            raise Unsupported(f"a constant is nested more than {MAX_NESTING} deep")
        if of.name == "metadata":
            while self.peek() not in (",", ")"):
                self.next()
                self.skip_group()
            return ir.IRValue(of, "undef")
        word = self.next()
        if word[0] in "%@":
            return ir.IRValue(of, "local" if word[0] == "%" else "global", name_of(word))
        if word in _PLAIN or word in ("undef", "poison"):
            return ir.IRValue(of, "zero" if word in _PLAIN else "undef")
        if word in _REFUSED:
            raise Unsupported(_REFUSED[word])
        if word == "asm":
            while not (word := self.next()).startswith('"'):  # `sideeffect` and the like
                if word in ("unwind", "inteldialect"):
                    raise Unsupported(f"inline assembly with `{word}` is not supported")
            self.next()
            return ir.IRValue(of, "asm", name_of(word), data=unescape(self.next()))
        if word.startswith('c"'):
            return ir.IRValue(of, "bytes", data=unescape(word))
        if word == "splat" and self.accept("("):
            lane, _ = self.typed(depth + 1), self.next()
            return ir.IRValue(of, "items", items=(lane,))
        if word in _CLOSERS:
            packed = of.kind == "struct" and word == "<"
            closer = _CLOSERS[self.next() if packed else word]
            items = tuple(self.typed(depth + 1) for _ in self.listed(closer))
            if packed:
                self.next()
            return ir.IRValue(of, "items", items=items)
        if word in _EXPRESSIONS:
            return ir.IRValue(of, "expression", expression=self._expression(word, of, depth))
        if of.kind != "scalar":
            raise Unsupported(f"a constant of type {of.name or of.kind} is not supported")
        return ir.IRValue(of, "number", bits=_bits(of.name, word))

    def _expression(self, opcode: str, of: ir.Type, depth: int) -> ir.IRInstruction:
        found = ir.IRInstruction(opcode, self.line, type=of)
        while not self.accept("("):
            if self.next() == "inrange":
                self.skip_group()
        if opcode == "getelementptr":
            found.element, _ = self.type(), self.next()
        for _ in self.listed(")"):
            found.operands.append(self.typed(depth + 1))
            if self.accept("to"):
                self.type()
        return found


def _bits(type_name: str, word: str) -> int:
    if type_name[0] == "i":
        return (1 if word == "true" else int(word)) & (1 << width(type_name)) - 1
    if word[:3] in ("0xH", "0xR"):
        return int(word[3:], 16)
    if not word.startswith("0x"):
        return float_to_bits(type_name, float(word))
    double = int(word, 16)
    if type_name == "f64":
        return double
    if double >> 52 & 0x7FF == 0x7FF:  # by hand, since a conversion would quieten a NaN
        return double >> 63 << 31 | 0xFF << 23 | double >> 29 & 0x7FFFFF
    return float_to_bits(type_name, struct.unpack("<d", double.to_bytes(8, "little"))[0])

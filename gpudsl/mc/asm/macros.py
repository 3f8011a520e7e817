"""Macros as text: their parameters, the arguments of a call, and substitution."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from gpudsl.diagnostics import did_you_mean
from gpudsl.mc.asm.arguments import Arguments
from gpudsl.mc.asm.log import Position
from gpudsl.mc.syntax.symbols import Fault

_NAME = r"[A-Za-z_.$][\w.$]*"
_KEYWORD = re.compile(rf"(?![.$]\s*=)({_NAME})\s*=(?!=)")
_UNUSUAL = re.compile(r"""["'()=]|\s(?<=[^\s,]\s)\s*[^\s,]""")
"""Where there is none of this, commas alone part the arguments."""
_TOKEN = re.compile(r"""\s+|"(?:[^"\\]|\\.)*"|'\\?.'|(?:[=!<>]=|[^\s,()"'=])+|.""")
"""What has no space, comma, parenthesis or quote in it is taken whole."""
_OPERATOR_FIRST = re.compile(r"[-+~/*=|^&!<>]|\.(?![\w.$?@])")
"""A dot is an operator too, unless it is part of a name or a number."""
_OPERATOR_LAST = re.compile(r"[-+~/*=|^&!<>]|\.[$?@]*(?![\w.$?@])")
"""For a text that is reversed."""
_NOTHING = re.compile("")
_ANGLED = re.compile(r"<((?:[^!>]|!.)*)>")
_REFERENCE = re.compile(r"\\(\(\)|[@+]|[\w.$]*)")
_ALTERNATE_REFERENCE = re.compile(r"\\(\(\)|[@+])|\\?([\w.$]+)&?")


class Template(NamedTuple):
    """A body for `str.format`, which takes the arguments, then `\\@` and `\\+`."""

    text: str
    uses: int
    counts: bool
    """Whether it has `\\@` or `\\+`."""

    def size(self, values: Sequence[str]) -> int:
        """At most so many characters come of these values."""
        return len(self.text) + self.uses * max(map(len, values), default=0)


@lru_cache(maxsize=256)
def template(body: str, names: tuple[str, ...], alternate: bool, numbered: bool) -> Template:
    """`alternate`: as under `.altmacro`, a name needs no backslash. `numbered`: `\\@` counts."""
    fields = {name: f"{{{index}}}" for index, name in enumerate((*names, "@", "+"))}
    if not numbered:
        del fields["@"]
    used: list[str] = []

    def replace(found: re.Match[str]) -> str:
        name = found[found.lastindex or 0]
        used.extend([name] * (name in fields))
        return "" if name == "()" else fields.get(name, found[0])

    pattern = _ALTERNATE_REFERENCE if alternate else _REFERENCE
    text = pattern.sub(replace, body.replace("{", "{{").replace("}", "}}"))
    return Template(text, len(used), "@" in used or "+" in used)


class Macro:
    def __init__(self, name: str, position: Position) -> None:
        self.name, self.position = name, position
        self.body, self.lines = "", 0
        self.names: tuple[str, ...] = ()
        self.defaults: list[str] = []
        self.required: list[int] = []
        self.is_variadic = False
        self.calls = 0
        self.expansions: dict[str, tuple[list[str], int]] = {}
        """The lines and size that each call has given, where they are the same every time."""

    def read_parameters(self, arguments: Arguments) -> None:
        arguments.take(",")
        while arguments.ahead():
            name = arguments.match(_NAME, "the name of a parameter")[0]
            if name in self.names:
                raise arguments.fault("asm-macro", f"`{self.name}` has two parameters `{name}`")
            if self.is_variadic:
                raise arguments.fault("asm-macro", "a `:vararg` parameter must be the last")
            if arguments.take(":"):
                qualifier = arguments.match(r"(req|vararg)\b", "`req` or `vararg`")[0]
                self.is_variadic = qualifier == "vararg"
                self.required += [len(self.names)] * (qualifier == "req")
            self.names += (name,)
            self.defaults.append(arguments.take("=") and _argument(arguments) or "")
            arguments.take(",")

    def bind(self, arguments: Arguments, alternate: bool) -> list[str]:
        """The text for each parameter."""
        call, count = (arguments.start, arguments.end), len(self.names)
        rest = arguments.text[arguments.end :]
        given: Sequence[str | None]
        if alternate or self.is_variadic or _UNUSUAL.search(rest) or rest.count(",") >= count:
            given = self._given(arguments, alternate)
        else:
            words = [word.strip() for word in rest.split(",")]
            if len(words) == count and all(words):
                return words
            given = [word or None for word in words] + [None] * (count - len(words))
        for index in self.required:
            if given[index] is None:
                raise Fault(
                    "asm-macro", f"`{self.name}` needs a value for `{self.names[index]}`", *call
                )
        pairs = zip(given, self.defaults, strict=True)
        return [default if value is None else value for value, default in pairs]

    def _given(self, arguments: Arguments, alternate: bool) -> list[str | None]:
        count = len(self.names)
        given: list[str | None] = [None] * count
        for turn, (name, value) in enumerate(read_values(arguments, alternate, self)):
            if name and name not in self.names:
                message = f"`{self.name}` has no parameter `{name}`"
                raise arguments.fault("asm-macro", message, did_you_mean(name, self.names))
            if turn >= count:
                message = f"`{self.name}` takes {count} argument{'s' * (count != 1)}"
                hint = "a space parts arguments too, unless an operator follows it"
                raise arguments.fault("asm-macro", message, hint if value else "")
            if value is not None:
                given[self.names.index(name) if name else turn] = value
        return given


def read_values(
    arguments: Arguments, alternate: bool, macro: Macro | None = None
) -> Iterator[tuple[str, str | None]]:
    """Each argument's keyword, if it has one, and its text, or None where it is left out."""
    has_keywords, turn = False, 0
    while arguments.ahead():
        turn += 1
        keyword = arguments.attempt(_KEYWORD) if macro else None
        has_keywords |= bool(keyword)
        value: str | None
        if alternate and arguments.take("%"):
            value = str(arguments.integer())
        elif alternate and (angled := arguments.attempt(_ANGLED)):
            value = re.sub("!(.)", r"\1", angled[1])
        elif macro and macro.is_variadic and turn == len(macro.names):
            value = arguments.rest() or None
        else:
            value = _argument(arguments)
        if has_keywords and not keyword:
            raise arguments.fault("asm-macro", "after a keyword, every argument needs one")
        if keyword:
            arguments.start = keyword.start()
        yield keyword[1] if keyword else "", value
        arguments.take(",")


def _argument(arguments: Arguments) -> str | None:
    """Up to a comma, or a space that is not beside an operator, outside parentheses."""
    at = arguments.match(_NOTHING, "").end()
    pieces: list[str] = []
    depth, spaced, joined = 0, False, False
    for found in _TOKEN.finditer(arguments.text, at):
        token = found[0]
        first = token[0]
        if not depth:
            if first.isspace():
                spaced = not joined
                continue
            if first == "," or spaced and not _OPERATOR_FIRST.match(token):
                break
        if token == '"' or token == "=" and not spaced:
            message = "this string is never closed" if first == '"' else "`=` cannot stand here"
            raise Fault("asm-macro", message, *found.span())
        if first == "(" or first == ")" and depth:
            depth += 1 if first == "(" else -1
        pieces.append(token[1:-1] if first == '"' else token)
        joined = bool(_OPERATOR_LAST.match(token[::-1]))
        spaced, arguments.end = False, found.end()
    if depth:
        raise arguments.fault("asm-macro", "a parenthesis in this argument is never closed")
    return "".join(pieces) if pieces else None

"""The directives that choose which lines are read: conditions, macros, repetitions and files."""

from __future__ import annotations

import operator
import os
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from itertools import repeat
from pathlib import Path

from gpudsl.diagnostics import Error, read_bytes
from gpudsl.diagnostics.files import decode_text
from gpudsl.mc.asm.arguments import Arguments
from gpudsl.mc.asm.comments import uncomment
from gpudsl.mc.asm.log import Origin, Position
from gpudsl.mc.asm.macros import Macro, read_values, template
from gpudsl.mc.asm.reader import FIRST_WORD, Expansion
from gpudsl.mc.asm.unit import MAX_OUTPUT, Unit
from gpudsl.mc.syntax.symbols import Fault, NoValue

_REMEMBERED = 1 << 23
"""Characters of expansions that are kept for another call with the same arguments."""
_REPEATERS = (".rept", ".rep", ".irp", ".irpc")
_MACRO_ENDS = (".endm", ".endmacro")
_COMPARISONS = {
    ".if": operator.ne, ".ifne": operator.ne, ".ifeq": operator.eq, ".ifgt": operator.gt,
    ".ifge": operator.ge, ".iflt": operator.lt, ".ifle": operator.le,
}  # fmt: skip


class IncludedFiles(dict[Path, bytes]):
    """The files that a source names. Each is read once, so that a second run sees the same."""

    def __init__(self, folders: Iterable[str | os.PathLike[str]]) -> None:
        self._folders = [Path(folder) for folder in folders]

    def find(self, name: str, beside: str) -> Path:
        """In the working folder, in each that was given, and then beside the file `beside`."""
        for folder in (Path(), *self._folders, Path(beside).parent):
            if (path := folder / name) in self:
                return path
            if os.path.isfile(path):
                self[path] = read_bytes(path.absolute(), MAX_OUTPUT)
                return path
        raise Fault("file", f"there is no file `{name}`", hint="-I names a folder to look in")


class OpenIf:
    """An `.if` that is open."""

    def __init__(self, position: Position) -> None:
        self.position = position
        self.is_settled = self.in_else = False


class Control:
    def __init__(self, unit: Unit, files: IncludedFiles) -> None:
        self._unit, self._reader, self._files = unit, unit.reader, files
        self.macros: dict[str, Macro] = {}
        self._conditions: list[OpenIf] = []
        self._alternate, self._calls, self._room = False, 0, _REMEMBERED
        self._tests: dict[str, Callable[[Arguments], bool]] = {
            **{name: partial(_compare, test) for name, test in _COMPARISONS.items()},
            ".ifb": lambda arguments: not arguments.rest(),
            ".ifnb": lambda arguments: bool(arguments.rest()),
            ".ifc": _same_text,
            ".ifnc": lambda arguments: not _same_text(arguments),
            ".ifeqs": _same_string,
            ".ifnes": lambda arguments: not _same_string(arguments),
            ".ifdef": self._is_defined,
            ".ifndef": lambda arguments: not self._is_defined(arguments),
            ".ifnotdef": lambda arguments: not self._is_defined(arguments),
        }
        self.handlers: dict[str, Callable[[Arguments], None]] = {
            **{name: partial(self._if, test) for name, test in self._tests.items()},
            ".elseif": self._else,
            ".else": self._else,
            ".endif": self._endif,
            ".macro": self._macro,
            ".purgem": self._purge,
            ".exitm": self._exit,
            ".altmacro": partial(self._set_alternate, True),
            ".noaltmacro": partial(self._set_alternate, False),
            **dict.fromkeys((".rept", ".rep"), self._rept),
            ".irp": partial(self._irp, False),
            ".irpc": partial(self._irp, True),
            **dict.fromkeys(_MACRO_ENDS, partial(_unmatched, "`.macro`")),
            ".endr": partial(_unmatched, "`.rept`, `.irp` or `.irpc`"),
            ".include": self._include,
            ".incbin": self._incbin,
            ".end": lambda arguments: self._reader.stack.clear(),
        }

    def open(self, text: str, file: str, caller: Position | None = None) -> None:
        """Start on the text of a file."""
        unit, origin = self._unit, Origin(file, text.split("\n"), 1, caller, "included by")
        unit.symbols.steps_left += 8 * len(text)
        code = uncomment(
            text,
            unit.dialect.comments,
            lambda fault, row: unit.log.add(fault, Position(origin, row)),
        )
        self._reader.push(Expansion(origin, origin.lines if code is text else code.split("\n")))

    def finish(self) -> None:
        for condition in self._conditions:
            self._unit.log.add(Fault("asm-macro", "this has no `.endif`"), condition.position)

    def _if(self, test: Callable[[Arguments], bool], arguments: Arguments) -> None:
        self._conditions.append(condition := OpenIf(self._unit.position))
        if not self._holds(condition, test, arguments):
            self._skip(condition)

    def _else(self, arguments: Arguments) -> None:
        """One that is met in the ordinary way ends the branch that was taken."""
        if not self._conditions:
            _unmatched("`.if`", arguments)
        if not self._is_taken(self._conditions[-1], arguments):
            self._skip(self._conditions[-1])

    def _is_taken(self, condition: OpenIf, arguments: Arguments) -> bool:
        """Of the branch that an `.else` or `.elseif` starts."""
        if condition.in_else:
            fault = arguments.fault("asm-macro", f"`{arguments.directive}` cannot follow `.else`")
            self._unit.log.add(fault, self._unit.position)
        condition.in_else = arguments.directive.lower() == ".else"
        test = (lambda _: True) if condition.in_else else self._tests[".if"]
        return not condition.is_settled and self._holds(condition, test, arguments)

    def _holds(
        self, condition: OpenIf, test: Callable[[Arguments], bool], arguments: Arguments
    ) -> bool:
        """After a faulty test, no branch is taken."""
        try:
            condition.is_settled = test(arguments)
            arguments.finish()
        except Fault as fault:
            self._unit.log.add(fault, self._unit.position)
            condition.is_settled = True
            return False
        return condition.is_settled

    def _skip(self, condition: OpenIf) -> None:
        """Up to the next branch that is taken, or past the `.endif`."""
        top, depth, match, tests = self._reader.stack[-1], 0, FIRST_WORD.match, self._tests
        for row, text in top.rows:
            if found := match(text):
                word = found[1].lower()
                depth += (word in tests) - (word == ".endif")
                if depth < 0:
                    self._conditions.pop()
                    return
                if not depth and word in (".else", ".elseif"):
                    self._unit.position = Position(top.origin, row)
                    if self._is_taken(condition, Arguments(self._unit, text, *found.span(1))):
                        return
        self._unit.log.add(
            Fault("asm-macro", "this has no `.endif`"), self._conditions.pop().position
        )

    def _endif(self, arguments: Arguments) -> None:
        if not self._conditions:
            _unmatched("`.if`", arguments)
        self._conditions.pop()
        arguments.finish()

    def _is_defined(self, arguments: Arguments) -> bool:
        symbols, name = self._unit.symbols, arguments.name()
        try:
            return symbols.is_defined(name) and not symbols.evaluate(symbols.refer(name)).unknown
        except NoValue:
            return False

    def _body(
        self, arguments: Arguments, closers: Sequence[str], openers: Sequence[str]
    ) -> list[str]:
        """Taken before the directive is read, so that a fault in that does not let the body run."""
        if (lines := self._reader.block(closers, openers)) is None:
            raise arguments.fault("asm-macro", f"`{arguments.directive}` has no `{closers[0]}`")
        return lines

    def _macro(self, arguments: Arguments) -> None:
        lines = self._body(arguments, _MACRO_ENDS, [".macro"])
        macro = Macro(arguments.name(), self._unit.position)
        if macro.name in self.macros:
            message, hint = f"the macro `{macro.name}` is already defined", "`.purgem` removes one"
            raise arguments.fault("asm-macro", message, hint)
        macro.read_parameters(arguments)
        macro.body, macro.lines = "\n".join(lines), len(lines)
        self.macros[macro.name] = macro

    def call(self, macro: Macro, arguments: Arguments) -> None:
        if not self._alternate and (known := macro.expansions.get(arguments.text)):
            lines, size = known
            self._spend(macro.lines + 1, size)
        else:
            values = macro.bind(arguments, self._alternate)
            body = template(macro.body, macro.names, self._alternate, True)
            self._spend(macro.lines + 1, size := body.size(values))
            lines = body.text.format(*values, self._calls, macro.calls).split("\n")
            if not (self._alternate or body.counts) and self._room > size:
                macro.expansions[arguments.text], self._room = (
                    (lines, size),
                    self._room - size - 200,
                )
        self._calls, macro.calls = self._calls + 1, macro.calls + 1
        self._reader.push(self._expansion(macro.position, lines, "expanded from"))

    def _spend(self, lines: int, characters: int) -> None:
        self._reader.spend(lines, characters)
        self._unit.symbols.steps_left += 8 * lines

    def _expansion(self, head: Position, lines: Sequence[str], why: str) -> Expansion:
        """Of a body that follows the line at `head`."""
        first = head.origin.first + head.row + 1
        origin = Origin(head.origin.file, lines, first, self._unit.position, why)
        return Expansion(origin, lines, len(self._conditions))

    def _purge(self, arguments: Arguments) -> None:
        if self.macros.pop(name := arguments.name(), None) is None:
            raise arguments.fault("asm-macro", f"there is no macro `{name}`")
        arguments.finish()

    def _exit(self, arguments: Arguments) -> None:
        """As in llvm-mc, it leaves the innermost macro or repetition."""
        stack = self._reader.stack
        if all(expansion.conditions is None for expansion in stack):
            _unmatched("`.macro`", arguments)
        while (conditions := stack.pop().conditions) is None:
            pass
        del self._conditions[conditions:]

    def _set_alternate(self, is_on: bool, arguments: Arguments) -> None:
        self._alternate = is_on
        arguments.finish()

    def _rept(self, arguments: Arguments) -> None:
        lines = self._body(arguments, [".endr"], _REPEATERS)
        if (count := arguments.integer()) < 0:
            raise arguments.fault("asm-range", f"the count is negative: {count}")
        arguments.finish()
        self._repeat(lines, (), repeat((), count), count)

    def _irp(self, by_character: bool, arguments: Arguments) -> None:
        lines, name = self._body(arguments, [".endr"], _REPEATERS), arguments.name()
        arguments.expect(",")
        values = [value for _, value in read_values(arguments, self._alternate)]
        while values and values[-1] is None:
            values.pop()
        if by_character and len(values) > 1:
            raise arguments.fault("asm-macro", "`.irpc` takes one word or string")
        items = [(item or "",) for item in (values[0] or "" if by_character and values else values)]
        self._repeat(lines, (name,), items, len(items))

    def _repeat(
        self, lines: list[str], names: tuple[str, ...], items: Iterable[Sequence[str]], count: int
    ) -> None:
        body, calls = template("\n".join(lines), names, self._alternate, bool(names)), self._calls
        self._spend((len(lines) + 1) * count, len(body.text) * count)

        def turns() -> Iterator[Sequence[str]]:
            for turn, values in enumerate(items):
                self._reader.spend(0, body.size(values) - len(body.text))
                yield body.text.format(*values, calls, turn).split("\n")

        same = lines if body.uses else body.text.format().split("\n")
        expansion = self._expansion(self._unit.position, same, "repeated by")
        expansion.rows = enumerate(())
        expansion.turns = self._reader.paced(turns() if body.uses else repeat(same, count), count)
        self._reader.push(expansion)

    def _find(self, arguments: Arguments) -> Path:
        name = os.fsdecode(arguments.string())
        try:
            return self._files.find(name, self._unit.position.origin.file)
        except Fault as fault:
            raise arguments.fault(fault.code, fault.message, fault.hint) from None
        except Error as problem:
            raise _about(arguments, problem) from None

    def _include(self, arguments: Arguments) -> None:
        path = self._find(arguments)
        try:
            text = decode_text(self._files[path], str(path))
        except Error as problem:
            raise _about(arguments, problem) from None
        arguments.finish()
        self._reader.spend(text.count("\n") + 1, len(text))
        self.open(text, str(path), self._unit.position)

    def _incbin(self, arguments: Arguments) -> None:
        data = self._files[self._find(arguments)]
        skip, count = arguments.optional(2)
        if not 0 <= (skip := skip or 0) <= len(data) or (count or 0) < 0:
            raise arguments.fault("asm-range", f"this is not within the file's {len(data)} bytes")
        self._unit.repeat(data[skip : None if count is None else skip + count], 1)


def _about(arguments: Arguments, problem: Error) -> Fault:
    """A fault in a whole file, as one of the directive that names it."""
    cause = problem.diagnostics[0]
    return arguments.fault(cause.code, cause.message, cause.hint)


def _unmatched(opener: str, arguments: Arguments) -> None:
    raise arguments.fault("asm-macro", f"`{arguments.directive}` has no {opener}")


def _compare(test: Callable[[int, int], bool], arguments: Arguments) -> bool:
    return test(arguments.integer(), 0)


def _same_text(arguments: Arguments) -> bool:
    first = arguments.match(r"""(?:"(?:[^"\\]|\\.)*"|'\\?.'|[^,])*""", "")[0]
    arguments.expect(",")
    return first.strip() == arguments.rest()


def _same_string(arguments: Arguments) -> bool:
    first = arguments.quoted()
    arguments.expect(",")
    return first == arguments.quoted()

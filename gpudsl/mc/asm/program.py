"""Assembling one file: comments, labels, statements, and the second pass."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from fnmatch import translate
from functools import partial
from typing import NamedTuple

from gpudsl.diagnostics import Diagnostic, Source
from gpudsl.mc.asm.directives import SYMBOL, assign, run_directive
from gpudsl.mc.asm.sections import TEXT, Section, Sections
from gpudsl.mc.codec.bundles import Structure
from gpudsl.mc.codec.opcodes import Opcode
from gpudsl.mc.syntax.explain import Explainer, misses_of
from gpudsl.mc.syntax.expressions import Line
from gpudsl.mc.syntax.fast_path import Quick
from gpudsl.mc.syntax.matcher import Matcher, attempt
from gpudsl.mc.syntax.symbols import Fault, Relocatable, Symbols

MAX_OUTPUT = 1 << 28
"""Bytes that directives may generate."""
MAX_LINE = 1 << 16
"""Characters of a statement."""
MAX_ERRORS = 10_000
THOROUGH_ERRORS = 100
"""So many errors get the hints that take long to find."""

_LABEL = re.compile(rf" *(?:{SYMBOL}|([0-9]+)) *(:(?!:)|=(?!=))")
_OTHER_SPACE = re.compile(r"[^\S ]")


class Fixup(NamedTuple):
    """Bytes that wait for the second pass."""

    number: int
    line: Line
    section: Section
    offset: int
    make: Callable[[], bytes]


class Program:
    def __init__(self, matcher: Matcher, quick: Quick, explainer: Explainer, file: str) -> None:
        self._matcher, self._quick, self._explainer = matcher, quick, explainer
        self._machine, self._file = matcher.machine, file
        self.sections: Sections = Sections()
        self._symbols = Symbols()
        self.diagnostics: list[Diagnostic] = []
        self.source_line = ""
        self._text = ""
        self._originals: list[str] = []
        self._numbered: Iterator[tuple[int, str]] = iter(())
        self._number = self._errors = self._generated = 0
        self._fixups: list[Fixup] = []
        self._structure = Structure()
        self._strays: set[str] = set()
        globs = self._machine.dialect.ignored_lines
        self._ignored = re.compile("|".join(map(translate, globs)) or "(?!)")

    @property
    def here(self) -> Relocatable:
        return Relocatable(len(self.sections.current.data), self.sections.current.name)

    @property
    def in_code(self) -> bool:
        return self.sections.current.name.startswith(TEXT)

    def run(self, text: str) -> None:
        text = text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
        self._text = text
        self._symbols.steps_left += 8 * len(text)
        self._numbered = enumerate(self._uncomment(text).split("\n"), 1)
        encode, section = self._quick.encode, self.sections.named[TEXT]
        data, mark, plain = section.data, section.ends.append, True
        for number, statement in self._numbered:
            if plain and (encoded := encode(statement)):
                data += encoded
                mark(len(data))
            elif statement and not statement.isspace():
                self._number = number
                self._statement(statement)
                plain = self.sections.current is section and not self._structure.owed
                if self._errors >= MAX_ERRORS:
                    self.report(Fault("limit", f"giving up after {MAX_ERRORS} errors"))
                    return
        self._number = len(text.rstrip().split("\n")) if self._structure.owed else 0
        self._settle(None)
        self._second_pass()

    def _uncomment(self, text: str) -> str:
        """`text` without its comments, and with every other character in its line and column."""
        markers = [marker for marker in self._machine.dialect.comments if marker in text]
        if not markers and "/*" not in text and "#" not in text:
            return text
        comments = "".join(f"|{re.escape(marker)}.*" for marker in markers)
        pattern = rf"""("(?:[^"\\\n]|\\.)*"?|'\\?.')|(/\*(?s:.*?)(\*/|\Z))|^[ \t]*#.*{comments}"""

        def blank(found: re.Match[str]) -> str:
            if found[2] and not found[3]:
                self._number = text.count("\n", 0, found.start()) + 1
                start = found.start() - text.rfind("\n", 0, found.start()) - 1
                self.report(Fault("asm-syntax", "this comment is never closed", start, start + 2))
            return found[1] or (re.sub(".", " ", found[2]) if found[2] else "")

        return re.sub(pattern, blank, text, flags=re.MULTILINE)

    def _statement(self, text: str) -> None:
        self.source_line = text
        if len(text.rstrip()) > MAX_LINE:
            self.report(Fault("limit", f"a line may have at most {MAX_LINE} characters"))
            return
        if self._ignored.match(text.strip()):
            return
        line = Line(self._machine, _OTHER_SPACE.sub(" ", text.rstrip()), self._symbols, self.here)
        try:
            at = 0
            while found := _LABEL.match(line.text, at):
                name = found[1] or found[2] or found[3]
                if found[4] == "=":
                    if found[3] or self._machine.is_register(name):
                        break
                    assign(self, line, name, found.end())
                    return
                self._symbols.define(name, self.here)
                at = found.end()
            at = line.skip(at)
            if line.text[at] == "." and not self._matcher.spelt(line.word(at).lower()):
                before = self.sections.current, len(self.sections.current.data)
                run_directive(self, line, at)
                if len(before[0].data) > before[1]:
                    before[0].ends.append(len(before[0].data))
                    self._structure.interrupt()  # raw data may stand for a group's data words
            elif line.text[at] not in "\n#":  # after a label too, `#` starts a comment
                self._instruction(line, at)
        except Fault as fault:
            self._structure.interrupt()
            self.report(fault)

    def _instruction(self, line: Line, start: int) -> None:
        found = self._matcher.match(line, start)
        if not found and line.saw_symbol:
            line.takes_symbols = True
            found = self._matcher.match(line, start)
        if not found:
            raise self._explainer.explain(line, start, self._errors < THOROUGH_ERRORS)
        opcode, at, state, data = found
        self._settle(opcode)
        section = self.sections.current
        if line.takes_symbols:
            self.defer(line, len(data), partial(self._again, opcode, line, at, len(data)))
        else:
            section.data += data
            self._warn(line)
        section.ends.append(len(section.data))
        if opcode.codec.structured or self._structure.owed:
            self._structure.step(opcode.codec, state, len(section.data))
        if section.name != TEXT and section.name not in self._strays:
            self._strays.add(section.name)
            message = f"this code is in the section {section.name}, and only {TEXT} is written"
            self.report(Fault("asm-section", message), warning=True)

    def _settle(self, following: Opcode | None) -> None:
        """Report a bundle whose data words do not come next."""
        structure = self._structure
        if structure.owed and not (following and following.codec.encoding.space == structure.data):
            count = f"{structure.owed} more line{'s' * (structure.owed > 1)}"
            message = f"the last group must be followed by {count} of {structure.data}"
            self.report(Fault("asm-bundle", message))
            structure.interrupt()

    def _again(self, opcode: Opcode, line: Line, at: int, size: int) -> bytes:
        line.end = line.here.number + size
        if (encoded := attempt(opcode, line, at)) and len(encoded[1]) == size:
            return encoded[1]
        if encoded:
            raise Fault("asm-symbol", "the value of a later symbol changes this instruction's size")
        fault = self._explainer.summarise(line, misses_of(opcode, line, at), opcode.mnemonic)
        if not fault.hint and self._errors < THOROUGH_ERRORS:  # it may be a misspelt keyword
            line.takes_symbols = False
            misses = misses_of(opcode, line, at)
            fault.hint = self._explainer.summarise(line, misses, opcode.mnemonic).hint
        raise fault

    def _second_pass(self) -> None:
        self._symbols.complete = True
        for number, line, section, offset, make in self._fixups:
            self._number = number
            if section.name != TEXT or self._errors >= MAX_ERRORS:
                continue
            try:
                data = make()
            except Fault as fault:
                self.report(fault)
            else:
                section.data[offset : offset + len(data)] = data
                self._warn(line)

    def emit(self, data: bytes) -> None:
        self.sections.current.data += data

    def repeat(self, data: bytes, count: int) -> None:
        if count < 0:
            raise Fault("asm-range", f"the count is negative: {count}")
        if self._generated + len(data) * count > MAX_OUTPUT:
            raise Fault("limit", f"directives may generate at most {MAX_OUTPUT >> 20} MiB")
        self._generated += len(data) * count
        self.emit(data and data * count)

    def defer(self, line: Line, size: int, make: Callable[[], bytes]) -> None:
        """Leave room for bytes that `make` gives once every symbol is known."""
        section = self.sections.current
        self._fixups.append(Fixup(self._number, line, section, len(section.data), make))
        self.emit(bytes(size))

    def pass_over(self, opener: str, closer: str | None) -> None:
        """Skip the lines up to the directive `closer`, or all of them."""
        for _, statement in self._numbered:
            if closer and statement.split()[:1] == [closer]:
                return
        if closer:
            raise Fault("asm-directive", f"`{opener}` has no `{closer}`")

    def _warn(self, line: Line) -> None:
        for warning in line.warnings:
            self.report(warning, warning=True)
        line.warnings.clear()

    def report(self, fault: Fault, warning: bool = False) -> None:
        self._originals = self._originals or self._text.split("\n")
        self._errors += not warning
        text = self._originals[self._number - 1]
        column = fault.start + 1 if fault.start or fault.end else 0
        source = Source(self._file, self._number, column, max(fault.end - fault.start, 0))
        self.diagnostics.append(
            Diagnostic(
                fault.code,
                fault.message,
                source,
                fault.hint,
                severity="warning" if warning else "error",
                text=text[: MAX_LINE + 200],
            )
        )

"""The first pass: each line as labels and an assignment, a macro, a directive or an instruction."""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping, Sequence
from fnmatch import translate
from functools import partial

from gpudsl.diagnostics import did_you_mean
from gpudsl.mc.asm.arguments import Arguments, line_of
from gpudsl.mc.asm.control import Control
from gpudsl.mc.asm.directives import HANDLERS, pass_over
from gpudsl.mc.asm.log import MAX_ERRORS, MAX_LINE, THOROUGH_ERRORS, Position
from gpudsl.mc.asm.look_ahead import LONG, LookAhead
from gpudsl.mc.asm.symbol_directives import assign
from gpudsl.mc.asm.toolset import Toolset
from gpudsl.mc.asm.unit import TEXT, Deferred, Operands, Unit
from gpudsl.mc.codec.bundles import BundleTracker
from gpudsl.mc.codec.encoding import Memo
from gpudsl.mc.codec.opcodes import Opcode
from gpudsl.mc.platform import Platform
from gpudsl.mc.syntax.matcher import attempt
from gpudsl.mc.syntax.symbols import Fault

_HEAD = re.compile(r'\s*(?:(?:([A-Za-z_.$][\w.$]*)|"([^"]+)"|([0-9]+))\s*(:(?!:)|=(?!=))?)?')
_PATIENCE = 64
"""After so many instructions without an expression, none is looked for until one is met."""


class FirstPass:
    def __init__(
        self,
        unit: Unit,
        control: Control,
        platform: Platform,
        tools: Toolset | None,
        switches: Mapping[str, Toolset],
    ) -> None:
        """`switches` has other tools for the code after some labels.

        With no `tools`, instructions are passed over, and it stops once a processor is named.
        """
        self._unit, self._control, self._platform = unit, control, platform
        self._tools, self._switches = tools, switches
        self._handlers: dict[str, Callable[[Arguments], None]] = {
            **{name: partial(handler, unit) for name, handler in HANDLERS.items()},
            **control.handlers,
        }
        self._bundles = BundleTracker()
        globs = unit.dialect.ignored_lines
        self._ignored = re.compile("|".join(map(translate, globs))) if globs else None
        self._has_code = {TEXT}
        self._prepare: Callable[[str], str] | None = None
        """What every line goes through before the fast path, once there are symbols or macros."""
        self._encode: Callable[[str], bytes | None] | None = None
        """The fast path, if a line may go straight to it."""
        self._ahead: LookAhead | None = None
        self._is_mnemonic = Memo(self._find_mnemonic).__getitem__
        self._since_fold = 0
        self._choose_path()

    def run(self) -> None:
        unit, reader = self._unit, self._unit.reader
        while reader.stack:
            try:
                self._read()
            except Fault as fault:
                self._bundles.interrupt()
                unit.log.add(fault, unit.position)
                self._choose_path()
            if unit.log.errors >= MAX_ERRORS:
                unit.log.add(reader.abandon(f"giving up after {MAX_ERRORS} errors"), unit.position)
        if not reader.is_abandoned:
            self._settle(None)
            self._control.finish()

    def _read(self) -> None:
        """Up to the end, a fault, or too many errors."""
        unit, stack, advance = self._unit, self._unit.reader.stack, self._unit.reader.advance
        count, log = unit.counts.texts.append, unit.log
        while stack and log.errors < MAX_ERRORS:
            top, section, prepare, encode = stack[-1], unit.section, self._prepare, self._encode
            data, ends = section.data, section.ends
            trace = section.lines.append if unit.traces else None
            ahead = None if len(top.lines) < LONG else self._look_ahead(top.lines)
            for row, text in top.rows:
                if trace:
                    trace((len(data), top.origin, row))
                plain = prepare(text) if encode and prepare else text
                if encode and (encoded := encode(plain) if ahead is None else ahead[row]):
                    data += encoded
                    ends.append(len(data))
                    count(plain)
                elif text := text.rstrip():
                    unit.position = Position(top.origin, row)
                    self._statement(text)
                    break
            else:
                unit.position = top.origin.caller or unit.position
                advance()

    def _look_ahead(self, lines: Sequence[str]) -> LookAhead | None:
        """None where what a line means may depend on those before it."""
        if self._prepare or not self._encode:
            return None
        if (
            self._ahead is None
            or self._ahead.lines is not lines
            or self._ahead.encode != self._encode
        ):
            self._ahead = LookAhead(lines, self._encode)
        return self._ahead

    def _choose_path(self) -> None:
        tools, self._encode = self._tools, None
        if self._control.macros:
            self._prepare = self._fold
        if tools and not self._bundles.owed and self._unit.section.key in self._has_code:
            self._encode = tools.remembered if self._prepare else tools.encode

    def _fold(self, text: str) -> str:
        """A line as the fast path may take it; nothing, if it must not."""
        words = text.split(None, 1)
        if not words or words[0] in self._control.macros or words[0][0] == ".":
            return ""
        if self._since_fold > _PATIENCE or not self._tools:
            return text
        folded = self._unit.calculator.fold(text, self._tools.matcher)
        self._since_fold = self._since_fold + 1 if folded is text else 0
        return folded

    def _statement(self, text: str) -> None:
        if len(text) > MAX_LINE:
            raise Fault("limit", f"a line may have at most {MAX_LINE} characters")
        if self._ignored and self._ignored.match(text.lstrip()):
            return
        unit, at = self._unit, 0
        while (head := _HEAD.match(text, at)) and head[4]:
            name = head[1] or head[2] or head[3]
            if head[4] == ":":
                self._label(name, bool(head[3]))
                at = head.end()
            elif head[3] or self._is_written_to(name):
                break
            else:
                assign(unit, Arguments(unit, text, head.end(), head.end()), name)
                return
        word = head and head[1] or ""
        if head and word in self._control.macros:
            self._control.call(self._control.macros[word], Arguments(unit, text, *head.span(1)))
        elif head and word[:1] == "." and not self._is_mnemonic(word):
            self._directive(Arguments(unit, text, *head.span(1)))
            self._choose_path()
        elif self._tools and (word or text[at:].lstrip()[:1] not in "#"):  # `#` starts a comment
            self._instruction(self._tools, text, at)
            self._choose_path()

    def _is_written_to(self, name: str) -> bool:
        tools = self._tools
        return bool(tools and tools.assigns_registers and tools.machine.is_register(name))

    def _find_mnemonic(self, word: str) -> bool:
        return bool(self._tools and self._tools.matcher.spelt(word.lower()))

    def _label(self, name: str, is_number: bool) -> None:
        if is_number:
            self._unit.symbols.number_label(name, self._unit.here)
        else:
            self._unit.label(name)
            if name in self._switches:
                self._tools = self._switches[name]
                self._choose_path()

    def _directive(self, arguments: Arguments) -> None:
        unit = self._unit
        section, size = unit.section, len(unit.section.data)
        if handler := self._handlers.get(arguments.directive.lower()):
            handler(arguments)
        elif not self._platform.directive(unit, arguments):
            pass_over(unit, arguments, [*self._handlers, *self._control.macros])
        elif unit.processor and not self._tools:
            unit.reader.stack.clear()
        if len(section.data) > size:
            section.ends.append(len(section.data))
            self._bundles.interrupt()  # raw data may stand for a group's data words

    def _instruction(self, tools: Toolset, text: str, at: int) -> None:
        unit, section = self._unit, self._unit.section
        if section.key not in self._has_code:
            self._has_code.add(section.key)
            if unit.output == "raw":
                message = f"this code is in the section {section.name}, and only {TEXT} is written"
                unit.warn_once("asm-section", message)
        if not self._bundles.owed:
            folded = unit.calculator.fold(written := text[at:], tools.matcher)
            # Unless it has changed, or follows a label, the fast path may have refused it already.
            is_new = folded is not written or at or not self._encode
            if is_new and (data := tools.encode(folded)):
                if folded is not written:
                    self._prepare, self._since_fold = self._fold, 0
                section.data += data
                section.ends.append(len(section.data))
                unit.counts.texts.append(folded)
                return
        self._parse(tools, text, at)

    def _parse(self, tools: Toolset, text: str, start: int) -> None:
        unit, line = self._unit, line_of(self._unit, text)
        line.machine, start = tools.machine, line.skip(start)
        found = tools.matcher.match(line, start)
        if not found and line.saw_symbol:
            line.takes_symbols = True
            found = tools.matcher.match(line, start)
        if not found:
            fault = tools.explainer.explain(line, start, unit.log.errors < THOROUGH_ERRORS)
            if fault.code == "asm-mnemonic" and unit.log.errors < THOROUGH_ERRORS:
                fault.hint = did_you_mean(line.word(start), self._control.macros, 1) or fault.hint
            raise fault
        opcode, at, state, data = found
        self._settle(opcode)
        if line.takes_symbols:
            number = len(unit.fixups)
            for _ in range(unit.layout.steps.get(number, 0)):
                opcode = opcode.longer or opcode
                state, data = attempt(opcode, line, at) or (state, data)
            written = Deferred(0, unit.position, at, len(text))
            unit.defer(len(data), Operands(opcode, line, number), written)
        else:
            unit.emit(data)
            for warning in line.warnings:
                unit.log.add(warning, unit.position, "warning")
        unit.section.ends.append(len(unit.section.data))
        unit.counts.add(text[start:], line.saw_symbol)
        if opcode.codec.structured or self._bundles.owed:
            self._bundles.step(opcode.codec, state, len(unit.section.data))

    def _settle(self, following: Opcode | None) -> None:
        """Report a bundle whose data words do not come next."""
        bundles = self._bundles
        if bundles.owed and not (following and following.codec.encoding.space == bundles.data):
            count = f"{bundles.owed} more line{'s' * (bundles.owed > 1)}"
            message = f"the last group must be followed by {count} of {bundles.data}"
            self._unit.log.add(Fault("asm-bundle", message), self._unit.position)
            bundles.interrupt()

"""The first pass: each line as labels and an assignment, a directive or an instruction."""

import re
from collections.abc import Sequence
from fnmatch import translate

from gpudsl.mc.asm.arguments import SYMBOL, Arguments
from gpudsl.mc.asm.directives import assign, run_directive
from gpudsl.mc.asm.log import MAX_ERRORS, MAX_LINE, THOROUGH_ERRORS, Position
from gpudsl.mc.asm.program import TEXT, Program, Written
from gpudsl.mc.codec.bundles import BundleTracker
from gpudsl.mc.codec.opcodes import Opcode
from gpudsl.mc.syntax.explain import Explainer
from gpudsl.mc.syntax.expressions import Line
from gpudsl.mc.syntax.fast_path import FastPath
from gpudsl.mc.syntax.matcher import LineMatcher
from gpudsl.mc.syntax.symbols import Fault

_LABEL = re.compile(rf" *(?:{SYMBOL}|([0-9]+)) *(:(?!:)|=(?!=))")
_OTHER_SPACE = re.compile(r"[^\S ]")


class FirstPass:
    def __init__(self, program: Program, matcher: LineMatcher, explainer: Explainer) -> None:
        self._program, self._matcher, self._explainer = program, matcher, explainer
        self._machine, self._structure = matcher.machine, BundleTracker()
        self._strays = {TEXT}
        globs = self._machine.dialect.ignored_lines
        self._ignored = re.compile("|".join(map(translate, globs)) or "(?!)")

    def run(self, lines: Sequence[str], quick: FastPath) -> None:
        program, origin, section = (
            self._program,
            self._program.position.origin,
            self._program.section,
        )
        program.rows = enumerate(lines)
        encode, data, mark, plain = quick.encode, section.data, section.ends.append, True
        for row, statement in program.rows:
            if plain and (encoded := encode(statement)):
                data += encoded
                mark(len(data))
            elif statement and not statement.isspace():
                program.position = Position(origin, row)
                try:
                    self._statement(statement.rstrip())
                except Fault as fault:
                    self._structure.interrupt()
                    program.log.add(fault, program.position)
                plain = program.section is section and not self._structure.owed
                if program.log.errors >= MAX_ERRORS:
                    stop = Fault("limit", f"giving up after {MAX_ERRORS} errors")
                    program.log.add(stop, program.position)
                    return
        self._settle(None)

    def _statement(self, text: str) -> None:
        if len(text) > MAX_LINE:
            raise Fault("limit", f"a line may have at most {MAX_LINE} characters")
        if self._ignored.match(text.lstrip()):
            return
        program, at = self._program, 0
        line = Line(self._machine, _OTHER_SPACE.sub(" ", text), program.symbols, program.here)
        while found := _LABEL.match(line.text, at):
            name = found[1] or found[2] or found[3]
            if found[4] == "=":
                if found[3] or self._machine.is_register(name):
                    break
                assign(program, Arguments(line, found.end(), text), name)
                return
            program.symbols.define(name, program.here)
            at = found.end()
        at = line.skip(at)
        if line.text[at] == "." and not self._matcher.spelt(line.word(at).lower()):
            section, size = program.section, program.here.number
            run_directive(program, Arguments(line, at, text))
            if len(section.data) > size:
                section.ends.append(len(section.data))
                self._structure.interrupt()  # raw data may stand for a group's data words
        elif line.text[at] not in "\n#":  # after a label too, `#` starts a comment
            self._instruction(line, at)

    def _instruction(self, line: Line, start: int) -> None:
        program, section = self._program, self._program.section
        found = self._matcher.match(line, start)
        if not found and line.saw_symbol:
            line.takes_symbols = True
            found = self._matcher.match(line, start)
        if not found:
            raise self._explainer.explain(line, start, program.log.errors < THOROUGH_ERRORS)
        opcode, at, state, data = found
        self._settle(opcode)
        if line.takes_symbols:
            program.defer(len(data), opcode, Written(line, at))
        else:
            program.emit(data)
            for warning in line.warnings:
                program.log.add(warning, program.position, "warning")
        section.ends.append(len(section.data))
        if opcode.codec.structured or self._structure.owed:
            self._structure.step(opcode.codec, state, len(section.data))
        if section.name not in self._strays:
            self._strays.add(section.name)
            message = f"this code is in the section {section.name}, and only {TEXT} is written"
            program.log.add(Fault("asm-section", message), program.position, "warning")

    def _settle(self, following: Opcode | None) -> None:
        """Report a bundle whose data words do not come next."""
        structure = self._structure
        if structure.owed and not (following and following.codec.encoding.space == structure.data):
            count = f"{structure.owed} more line{'s' * (structure.owed > 1)}"
            message = f"the last group must be followed by {count} of {structure.data}"
            self._program.log.add(Fault("asm-bundle", message), self._program.position)
            structure.interrupt()

"""Every processor's instructions as the tables that `target.c` interprets."""

from __future__ import annotations

from collections import defaultdict

from gpudsl.export.c.fields import Fields
from gpudsl.export.c.forms import form_row, words_of
from gpudsl.export.c.steps import Choice, StepWriter
from gpudsl.export.c.tables import Row, Tables
from gpudsl.export.c.trees import Candidate, tree
from gpudsl.export.text import c_bytes, c_string
from gpudsl.mc.codec.forms import Machine
from gpudsl.mc.codec.opcodes import Opcode
from gpudsl.model.instructions import Operand
from gpudsl.model.syntax import Dialect
from gpudsl.model.target import Model


def _cpu_names(model: Model) -> list[str]:
    plain: dict[str, frozenset[str]] = {}
    names = []
    for cpu, features in model.configurations:
        base = plain.setdefault(cpu, features)
        added = "".join(f"+{name}" for name in sorted(features - base))
        removed = "".join(f"-{name}" for name in sorted(base - features))
        names.append(cpu + (added if added and cpu + added not in names else added + removed))
    return names


class MachineCode:
    def __init__(self, model: Model) -> None:
        self.tables = Tables()
        self.dialect = model.dialect or Dialect()
        self.cpus = _cpu_names(model)
        self.register_index = {register.name: n for n, register in enumerate(model.registers)}
        encodings = [form.encoding for form in model.forms if form.encoding]
        self.spaces = list(dict.fromkeys(["", *(encoding.space for encoding in encodings)]))
        sizes = (e.size + sum(trailer.size for trailer in e.trailers) for e in encodings)
        self.longest = max(sizes, default=1)
        self.most_fields = 1
        names = (len(c_bytes(row.name)) for row in model.instructions)
        self.most_text = 1 + max([16 + 6 * self.dialect.word_bytes, *names])
        self._model = model
        self._machines = [Machine(model, features) for _, features in model.configurations]
        self._register_sets: dict[tuple[str | None, str | None], tuple[int, int]] = {}
        self._forms: dict[int, tuple[int, int]] = {}
        self._expressions: dict[object, int] = {}
        self._choices: dict[object, Choice] = {}
        self._register_set(Operand("", "immediate", ""))
        self.tables.index("variants", (0, 0, 0, "0"))  # 0 stands for none
        self.tables.rows["space_names"] += map(c_string, self.spaces)
        self._add_instructions()

    def _add_instructions(self) -> None:
        model, tables = self._model, self.tables
        candidates: dict[tuple[int, str], list[Candidate]] = defaultdict(list)
        # A processor at a time, so that its rows lie together in memory.
        for cpu, machine in enumerate(self._machines):
            for op, row in enumerate(model.instructions):
                variant = model.variant_of(row, machine.features)
                opcode = variant and Opcode(machine, row, variant)
                if not opcode or opcode.obstacle:
                    tables.rows["variant_on"].append(0)
                    continue
                own = self._variant(op, opcode)
                tables.rows["variant_on"].append(tables.index("variants", own))
                encoding = model.forms[opcode.variant.form].encoding
                if encoding and encoding.size:
                    digits = (encoding.mask, opcode.variant.value or "0")
                    mask, value = (self._as_read(text, encoding.size) for text in digits)
                    candidates[cpu, encoding.space].append(Candidate(mask, value & mask, own))
        for cpu in range(len(self._machines)):
            for space in self.spaces:
                # As in the Python decoder, most fixed bits win, and then the first defined.
                ranked = sorted(candidates[cpu, space], key=lambda c: -c.mask.bit_count())
                tables.rows["roots"].append(tables.index("branches", tree(tables, ranked)))

    def _as_read(self, digits: str, size: int) -> int:
        data = int(digits, 16).to_bytes(size, "big" if self.dialect.big_endian else "little")
        return int.from_bytes(data, "little")

    def _variant(self, op: int, opcode: Opcode) -> Row:
        tables, variant = self.tables, opcode.variant
        if variant.form not in self._forms:
            fields = Fields(tables, opcode.scope, self._feature, self._expressions)
            writer = StepWriter(fields, self._register_set, self._choices)
            steps, longest = writer.run(opcode.scope.syntax)
            row = form_row(fields, steps, self._register_set, self._space)
            self._forms[variant.form] = tables.index("forms", row), longest
            self.most_fields = max(self.most_fields, len(fields.names))
        form, length = self._forms[variant.form]
        self.most_text = max(self.most_text, len(c_bytes(variant.mnemonic)) + length + 1)
        encoding = self._model.forms[variant.form].encoding
        value = words_of(tables, variant.value or "0", encoding.size if encoding else 0)
        return (op, form, tables.text(variant.mnemonic), value)

    def _space(self, name: str) -> int:
        return self.spaces.index(name) if name in self.spaces else 0

    def _feature(self, name: str) -> str:
        return "".join(str(int(name in machine.features)) for machine in self._machines)

    def _register_set(self, operand: Operand) -> tuple[int, int]:
        """Its number, and the length of its longest text."""
        key = (operand.register, operand.register_class)
        if key not in self._register_sets:
            longest = 0
            for machine in self._machines:
                entries = machine.registers(operand).entries
                rows = [(code, r.asm, self.register_index[r.name]) for r, code in entries]
                self.tables.rows["register_sets"].append(self.tables.lookup(rows))
                longest = max([longest, *(len(c_bytes(text)) for _, text, _ in rows)])
            self._register_sets[key] = len(self._register_sets), longest
        return self._register_sets[key]

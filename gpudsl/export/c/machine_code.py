"""Every processor's instructions as the tables that `target.c` interprets."""

from __future__ import annotations

from collections import defaultdict

from gpudsl.export.c.forms import FormWriter, words_of
from gpudsl.export.c.tables import Tables
from gpudsl.export.c.trees import Candidate, tree
from gpudsl.export.text import c_string
from gpudsl.mc.opcodes import Opcode
from gpudsl.mc.scope import Machine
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
        names = (len(row.name.encode()) for row in model.instructions)
        self.most_text = 1 + max([16 + 6 * self.dialect.word_bytes, *names])
        self._model = model
        self._machines = [Machine(model, features) for _, features in model.configurations]
        self._register_sets: dict[tuple[str | None, str | None], tuple[int, int]] = {}
        self._forms: dict[int, tuple[int, int]] = {}
        self._known: dict[object, tuple[int, int]] = {}
        self._register_set(Operand("", "immediate", ""))
        self.tables.index("variants", (0, 0, 0, "0"))  # 0 stands for none
        self.tables.rows["space_names"] += map(c_string, self.spaces)
        self._add_instructions()

    def _add_instructions(self) -> None:
        model, tables = self._model, self.tables
        candidates: dict[tuple[int, str], list[Candidate]] = defaultdict(list)
        for op, row in enumerate(model.instructions):
            for cpu, machine in enumerate(self._machines):
                variant = model.variant_of(row, machine.features)
                opcode = variant and Opcode(machine, row, variant)
                if not opcode or opcode.obstacle:
                    tables.rows["variant_on"].append(0)
                    continue
                index = self._variant(op, opcode)
                tables.rows["variant_on"].append(index)
                encoding = model.forms[opcode.variant.form].encoding
                if encoding and encoding.size:
                    digits = (encoding.mask, opcode.variant.value or "0")
                    mask, value = (self._as_read(text, encoding.size) for text in digits)
                    candidates[cpu, encoding.space].append(Candidate(mask, value & mask, index))
        for cpu in range(len(self._machines)):
            for space in self.spaces:
                # As in the Python decoder, most fixed bits win, and then the first defined.
                ranked = sorted(candidates[cpu, space], key=lambda c: -c.mask.bit_count())
                tables.rows["roots"].append(tree(tables, ranked))

    def _as_read(self, digits: str, size: int) -> int:
        data = int(digits, 16).to_bytes(size, "big" if self.dialect.big_endian else "little")
        return int.from_bytes(data, "little")

    def _variant(self, op: int, opcode: Opcode) -> int:
        tables, variant = self.tables, opcode.variant
        if variant.form not in self._forms:
            writer = FormWriter(
                tables, opcode.scope, self._register_set, self._feature, self._known
            )
            row = writer.row(lambda space: self.spaces.index(space) if space in self.spaces else 0)
            self._forms[variant.form] = tables.index("forms", row), writer.longest_text
            self.most_fields = max(self.most_fields, len(writer.names))
        form, length = self._forms[variant.form]
        self.most_text = max(self.most_text, len(variant.mnemonic.encode()) + length + 1)
        encoding = self._model.forms[variant.form].encoding
        value = words_of(tables, variant.value or "0", encoding.size if encoding else 0)
        return tables.index("variants", (op, form, tables.string(variant.mnemonic), value))

    def _feature(self, name: str) -> str:
        return "".join(str(int(name in machine.features)) for machine in self._machines)

    def _register_set(self, operand: Operand) -> tuple[int, int]:
        """Its number, and the length of its longest text."""
        key = (operand.register, operand.register_class)
        if key not in self._register_sets:
            longest = 0
            for machine in self._machines:
                entries = sorted(machine.registers(operand).entries, key=lambda entry: entry[1])
                rows = ((code, self.register_index[register.name]) for register, code in entries)
                self.tables.rows["register_sets"].append(self.tables.span("codes", rows))
                longest = max([longest, *(len(register.asm.encode()) for register, _ in entries)])
            self._register_sets[key] = len(self._register_sets), longest
        return self._register_sets[key]

"""The tables that `project/MachineCode.h` declares: grammar, fields, fixups and relocations."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from gpudsl.export.llvm.view import View
from gpudsl.export.llvm_backend.definitions import CppDefinitions, braced, int64, uint64
from gpudsl.export.text import c_string, file_stem, one_line
from gpudsl.lowering.symbols import symbol_fields
from gpudsl.mc.codec.forms import FormScope, MachineTables
from gpudsl.mc.codec.opcodes import Opcode, opcode_of
from gpudsl.mc.object.relocating import plain_relocation
from gpudsl.model import syntax
from gpudsl.model.expr import Expr
from gpudsl.model.intervals import Interval, unsigned_interval
from gpudsl.model.record import DistinctRows
from gpudsl.model.syntax import Dialect, Piece, Syntax
from gpudsl.model.syntax_queries import MNEMONIC, flatten, holds_mnemonic, starts_word
from gpudsl.model.target import Model


class MachineCodeTables:
    def __init__(self, model: Model, view: View) -> None:
        self._model, self._view, self._cpp = model, view, CppDefinitions()
        self._dialect = model.dialect or Dialect()
        self._symbol_fields = DistinctRows[str]()
        self._machines = [MachineTables(model, features) for features in model.availability.alike]
        self._features = sorted(frozenset[str]().union(*model.availability.alike))

    def source(self) -> str:
        model, dialect, view, array = self._model, self._dialect, self._view, self._cpp.array
        sets = [self._instruction_set(n, machine) for n, machine in enumerate(self._machines)]

        def texts(stem: str, words: Iterable[str]) -> str:
            return array("const char *", stem, map(c_string, words))

        machine = self._machines[0]
        flags = (braced(c_string(p.name), p.elf_flags) for p in model.processors if p.elf_flags)
        opcodes = (f"Gpu::{view.instruction_name[row.name]}" for row in model.instructions)
        registers = (f"Gpu::{view.register_name[each.name]}" for each in model.registers)
        members = {
            "Name": c_string(file_stem(model)),
            "Description": c_string(one_line(model.description or model.name)),
            "DefaultCpu": c_string(model.configurations[0][0]),
            "FeatureNames": texts("FeatureNames", self._features),
            "Comments": texts("Comments", dialect.comments),
            "RegisterWords": texts("RegisterWords", sorted(machine.register_spelt)),
            "RegisterStems": texts("RegisterStems", sorted(machine.register_prefixes)),
            "BigEndian": int(dialect.big_endian),
            "OptionalCommas": int(dialect.optional_commas),
            "HasPrefixes": int(any(map(holds_mnemonic, model.syntaxes))),
            "Elf64": int(dialect.elf_bits == 64),
            "WordBytes": dialect.word_bytes,
            "ElfMachine": dialect.elf_machine,
            "Padding": uint64(dialect.padding),
            "ElfFlags": array("std::pair<const char *, unsigned>", "ElfFlags", flags),
            "Opcodes": array("unsigned", "Opcodes", opcodes),
            "Registers": array("unsigned", "Registers", registers),
            "Relocations": array("RelocationInfo", "Relocations", self._relocations()),
            "SymbolFields": array("SymbolField", "SymbolFields", self._symbol_fields.rows),
            "Sets": array("InstructionSet", "Sets", sets),
        }
        # Inside the function, they are ready whenever the library's registration first asks.
        functions = [line for line in self._cpp.lines if line.startswith("static int64_t")]
        return "\n".join(
            [
                f"// The text and bytes of {one_line(model.name)}. Written by gpudsl.\n",
                *functions,
                "\nstatic TargetTables describe() {",
                *(line for line in self._cpp.lines if not line.startswith("static int64_t")),
                "return {",
                *(f"  .{name} = {value}," for name, value in members.items()),
                "};\n}\n",
                "const TargetTables &tables() {",
                "  static const TargetTables Tables = describe();",
                "  return Tables;",
                "}\n",
            ]
        )

    def _relocations(self) -> Iterator[str]:
        for kind in self._dialect.relocations:
            is_plain = kind == plain_relocation(self._dialect, kind.size, kind.pc_relative)
            names = c_string(kind.name), c_string(kind.specifier.lstrip("@"))
            stores = kind.size, kind.shift, kind.bias, kind.pc_relative
            yield braced(*names, kind.number, *stores, is_plain, kind.role == "got")

    def _instruction_set(self, index: int, machine: MachineTables) -> str:
        infos, forms = list[str](), list[str]()
        for op, row in enumerate(self._model.instructions):
            opcode = opcode_of(machine, row)
            if opcode is None or opcode.obstacle:
                infos.append("{}")
                continue
            names = list(dict.fromkeys([*opcode.scope.operands, *opcode.scope.slots]))
            own = _FormWriter(self._cpp, opcode.scope, names)
            kinds = self._cpp.array("unsigned", "Kinds", self._kinds(opcode, own))
            info = braced(opcode.codec.longest, own.fields(), kinds)
            infos.append(f"/* {one_line(row.name)} */ {info}")
            for view in (*opcode.views, opcode):
                if view.longer is None:  # the encoder finds the shorter encodings
                    writer = _FormWriter(self._cpp, view.scope, names)
                    text, fields = writer.text(), writer.fields()
                    forms += (braced(c_string(word), op, text, fields) for word in view.spellings)
        cpu = [features for _, features in self._model.configurations].index(machine.features)
        has = "".join(str(int(name in machine.features)) for name in self._features)
        instructions = self._cpp.array("InstructionInfo", "Instructions", infos)
        return braced(
            index, c_string(has), cpu, instructions, self._cpp.array("Form", "Forms", forms)
        )

    def _kinds(self, opcode: Opcode, writer: _FormWriter) -> Iterator[int]:
        fields = list(symbol_fields(opcode))
        for field in fields:
            kind = field.relocation(self._dialect)
            is_widest = field.high == max(each.high for each in fields if each.name == field.name)
            numbers = field.low, field.high, field.zeros, field.scale, field.bias, field.unit
            yield self._symbol_fields.index(
                braced(
                    writer.index(field.name),
                    field.size,
                    field.offset,
                    field.length,
                    writer.place(field.pieces),
                    *map(int64, (*numbers, field.origin)),
                    field.whole,
                    is_widest,
                    self._dialect.relocations.index(kind) if kind else -1,
                )
            )


class _FormWriter:
    """`names` are the fields in the order of the C export: operands, and then literals."""

    def __init__(self, cpp: CppDefinitions, scope: FormScope, names: list[str]) -> None:
        self._cpp, self._scope, self._names = cpp, scope, names

    def index(self, name: str) -> int:
        """That of the operand which stands for it, if it is tied."""
        operand = self._scope.operands.get(name)
        return self._names.index(operand.tied_to or name if operand else name)

    def fields(self) -> str:
        rows, scope = [], self._scope
        for position, name in enumerate(self._names):
            slot = scope.slots.get(name)
            mask, usual = (slot.read(slot.mask), slot.read(scope.defaults)) if slot else (0, 0)
            tie = self.index(name) if self.index(name) != position else -1
            rows.append(braced(uint64(mask), uint64(usual), tie, self._constants(name)))
        return self._cpp.array("FieldInfo", "Fields", rows)

    def _constants(self, name: str) -> str:
        operand = self._scope.operands.get(name)
        if not (table := operand and self._scope.machine.constants(operand)):
            return "nullptr"
        rules, array = table.rules, self._cpp.array
        slot = None if rules.literal_high or rules.long_literal else table.slot
        codes = (braced(uint64(each.value), each.code) for each in rules.inline)
        named = ((each.text, each.code, 0) for each in rules.inline if each.text.isidentifier())
        literal = (self.index(slot.field), slot.code, slot.bits) if slot else (-1, 0, 0)
        value = braced(
            min(rules.bits, 64),
            c_string(rules.float_type),
            array("std::pair<uint64_t, uint64_t>", "Codes", codes),
            self._spellings(named),
            *literal,
            c_string(slot.marker if slot else ""),
            rules.float_literals,
            rules.sign_extends,
        )
        return self._cpp.pointer("ConstantSet", "Constants", value)

    def place(self, pieces: Iterable[Piece]) -> str:
        rows = (braced(self.index(p.field), p.low, p.width, p.at, p.invert) for p in pieces)
        return self._cpp.array("Piece", "Place", rows)

    def _spellings(self, names: Iterable[tuple[str, int, int]]) -> str:
        ordered = sorted(names, key=lambda name: -len(name[0].strip()))
        rows = (braced(c_string(text), uint64(value), bits) for text, value, bits in ordered)
        return self._cpp.array("Spelling", "Spellings", rows)

    def _formula(self, expr: Expr) -> str:
        def read(name: str) -> tuple[str, Interval]:
            return f"f[{self.index(name)}]", unsigned_interval(self._scope.slot(name).bits)

        return self._cpp.formula(expr, read, self._scope.machine.features)

    def text(self) -> str:
        items = (
            self._scope.syntax if self._scope.places_mnemonic else (MNEMONIC, *self._scope.syntax)
        )
        return self._cpp.pointer("Syntax", "Text", self._node(syntax.Seq(items), False))

    def _nodes(self, nodes: Iterable[str]) -> str:
        return self._cpp.array("Syntax", "Items", nodes)

    def _node(self, node: Syntax, glued: bool) -> str:
        kind = {"RegisterName": "Register"}.get(name := type(node).__name__, name)
        glued &= not (isinstance(node, syntax.Number) and bool(node.pc_relative or node.rounds))
        members = {"Kind": f"Is::{kind}", "Glued": "true" * glued, **self._members(node, glued)}
        return braced(*(f".{name} = {value}" for name, value in members.items() if value))

    def _members(self, node: Syntax, glued: bool) -> dict[str, str]:
        """In the order of the struct."""
        scope = self._scope
        match node:
            case syntax.Text():
                return {"Text": c_string(node.text)}
            case syntax.Number():
                return {"Place": self.place(node.place), "Style": self._style(node)}
            case syntax.Names():
                shown = [f"`{name.text.strip()}`" for name in node.names if name.text.strip()]
                return {
                    "Text": c_string(" or ".join(shown[:8]) + " or the like" * (len(shown) > 8)),
                    "Place": self.place(node.place),
                    "Spellings": self._spellings((n.text, n.value, 0) for n in node.names),
                }
            case syntax.Assign():
                return {"Place": self.place(node.place), "Value": uint64(node.value)}
            case syntax.Require():
                return {"Text": c_string(node.message), "Test": self._formula(node.condition)}
            case syntax.RegisterName():
                table = scope.machine.registers(scope.operands[node.operand])
                names = (
                    (t, code, r.bits) for r, code in table.entries for t in (r.asm, *r.aliases)
                )
                return {
                    "Text": c_string(table.description),
                    "Place": self._whole(node.operand),
                    "Spellings": self._spellings(names),
                    "Test": "" if node.bits is None else self._formula(node.bits),
                }
            case syntax.Constant():
                return {"Place": self._whole(node.operand)}
            case syntax.Seq():
                rows = []
                for item in reversed(list(flatten([node]))):
                    rows.append(self._node(item, glued))
                    glued = starts_word(item, glued)
                return {"Items": self._nodes(reversed(rows))}
            case syntax.OneOf():
                return {"Items": self._nodes([self._node(item, glued) for item in node.items])}
            case syntax.Group():
                glued = glued or starts_word(syntax.Text(node.separator), True)
                return {
                    "Text": c_string(node.lead),
                    "Items": self._nodes([self._node(item, glued) for item in node.items]),
                    "Defaults": self._nodes([self._node(item, False) for item in node.defaults]),
                    "Spellings": self._spellings((t, 0, 0) for t in (node.separator, *node.also)),
                    "Value": "1" * node.nonempty,
                }
        return {}

    def _whole(self, operand: str) -> str:
        return self.place([Piece(operand, 0, self._scope.slot(operand).bits)])

    def _style(self, node: syntax.Number) -> str:
        value = braced(
            *map(int64, (node.low, node.high, node.bias, node.scale)),
            node.radix,
            node.digits,
            c_string(node.prefix),
            c_string(node.rounds or node.float_type),
            node.address,
            node.plain,
            node.saturates,
            node.decimal,
            bool(node.float_type),
        )
        return self._cpp.pointer("NumberStyle", "Style", value)

"""InstAlias, MnemonicAlias and TwoOperandAliasConstraint, as other texts of instructions."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import combinations
from typing import NamedTuple

from msgspec.structs import replace

from gpudsl.importers.tablegen import assembly, records
from gpudsl.importers.tablegen.context import DumpContext
from gpudsl.importers.tablegen.dump import in_definition_order
from gpudsl.importers.tablegen.forms import Forms
from gpudsl.importers.tablegen.ledger import Inexpressible, Refused, unique
from gpudsl.importers.tablegen.operands import Flat, Listed, OperandList
from gpudsl.importers.tablegen.records import Dag, Def, Value, number
from gpudsl.model.instructions import Instruction, Operand, Variant
from gpudsl.model.patterns import admits
from gpudsl.model.registers import Requires
from gpudsl.model.syntax import Assign, Piece
from gpudsl.model.types import type_info, width

_MOST_CONDITIONS = 3
"""An instruction gets a variant for each mix of its aliases' own conditions."""


class OtherText(NamedTuple):
    name: str
    instruction: str
    text: assembly.AsmString
    fixed: Mapping[str, int | Def]
    """The operands that it leaves out: a number or a register for each."""
    ties: Mapping[str, str]
    """Those that it leaves out as being the same as another."""
    printed: bool
    requires: Requires
    """Beyond the instruction's own."""
    record: records.TdRecord


class AliasReader:
    def __init__(self, context: DumpContext, forms: Forms, made: Sequence[Instruction]) -> None:
        self._context, self._forms = context, forms
        self._made = {each.name: each for each in made}
        self.found: list[OtherText] = []
        self._of: dict[str, list[OtherText]] = defaultdict(list)
        self._names = set(self._made)
        dump = context.dump
        for record in in_definition_order(dump.all(records.TdInstAlias)):
            try:
                self._add(self._inst_alias(record))
            except Inexpressible as reason:
                context.ledger.leave_out("instruction alias", record, reason, record.AsmString)
        for instruction in context.instructions.values():
            if instruction.TwoOperandAliasConstraint and not instruction.isCodeGenOnly:
                try:
                    self._add(self._two_operands(instruction))
                except Inexpressible as reason:
                    context.ledger.leave_out("two-operand alias", instruction, reason)
        self._mnemonics(in_definition_order(dump.all(records.TdMnemonicAlias)))

    def _text_of(self, record: records.TdInstruction) -> assembly.AsmString:
        operands = self._context.operands.of(record)
        return assembly.parse(record.AsmString or "", self._forms.variant, operands.named)

    def _requires(self, predicates: records.Refs | None, instruction: str) -> Requires:
        """The matcher asks only assembler predicates, and those have no hooks."""
        needs = self._context.features.condition(predicates).requires
        return tuple(need for need in needs if need not in self._made[instruction].requires)

    def _add(self, alias: OtherText) -> None:
        row = self._made[alias.instruction]
        if not alias.text.mnemonic:
            raise Inexpressible("its text does not start with a word")
        for variant in row.variants:
            self._assigns(alias, variant)
        conditions = {each.requires for each in (*self._of[row.name], alias)} - {()}
        if len(conditions) > _MOST_CONDITIONS:
            raise Inexpressible("its instruction's aliases have too many conditions")
        stem = re.sub(r"\W+", "_", alias.text.mnemonic).upper()
        wanted = alias.name or (f"{stem}_{row.name}" if stem in self._names else stem)
        self._names.add(name := unique(wanted, self._names))
        self.found.append(alias := alias._replace(name=name))
        self._of[row.name].append(alias)

    def _given(
        self, result: Dag, operands: OperandList
    ) -> Iterator[tuple[Listed, Sequence[Flat], Value, str | None]]:
        """Each argument of an alias's result, after the operand or sub-operand that it is for."""
        groups, given = (*operands.outs, *operands.ins), list(result.args)
        kinds = {part.operand.name: group.kind for group in groups for part in group.parts}
        # TableGen has more ways to match sub-operands than these.
        is_plain = len(kinds) == len(groups) and not operands.variadic
        miscount = Refused if is_plain else Inexpressible
        for group in groups:
            first = group.parts[0].operand
            if len(group.parts) == 1 and first.tied_to and kinds[first.tied_to] == group.kind:
                continue  # TableGen takes it for granted
            whole = given and self._is_alike(given[0][0], group.kind)
            for parts in [group.parts] if whole else ((part,) for part in group.parts):
                if not given:
                    raise miscount("it gives its instruction too few operands")
                yield group, parts, *given.pop(0)
        if given:
            raise miscount("it gives its instruction too many operands")

    def _inst_alias(self, record: records.TdInstAlias) -> OtherText:
        if (target := self._context.instructions.get(record.ResultInst.head)) is None:
            raise Inexpressible("its result is no instruction of the target")
        operands = self._context.operands.of(target)
        named: dict[str, Listed] = {}
        fixed: dict[str, int | Def] = {}
        ties: dict[str, str] = {}
        for group, parts, value, name in list(self._given(record.ResultInst, operands)):
            shown_as = tuple(operands.named[part.operand.name].parts[0] for part in parts)
            kinds = group.kind, parts[0].kind, parts[0].operand.register_class or ""
            if not name:
                fixed[shown_as[0].operand.name] = self._constant(value)
            elif not any(self._is_alike(value, kind) for kind in kinds):
                raise Inexpressible("an operand in it is of another kind than its instruction's")
            else:
                first = named.setdefault(name, group._replace(parts=shown_as))
                pairs = zip(shown_as, first.parts, strict=False)
                ties |= {a.operand.name: b.operand.name for a, b in pairs if a != b}
        text = assembly.parse(record.AsmString, self._forms.variant, named)
        shown = {name for _, name in text.pieces}
        if text.unknown:
            raise Inexpressible("its text has an operand that its result lacks")
        if any(part.operand.name not in shown for group in named.values() for part in group.parts):
            raise Inexpressible("its result has an operand that its text lacks")
        needs = self._requires(record.Predicates, target.name)
        name = "" if record.anonymous else record.name
        return OtherText(
            name, target.name, text, fixed, ties, record.EmitPriority > 0, needs, record
        )

    def _is_alike(self, value: Value, kind: str) -> bool:
        """An alias may have an operand of its own, which C++ reads or which takes less."""
        name = value.name if isinstance(value, Def) else "?"
        return name == kind or self._reading(name) == self._reading(kind) != ()

    def _reading(self, kind: str) -> tuple[object, ...]:
        if not self._context.dump.is_a(kind, "Operand"):
            return ()
        record = self._context.dump.get(kind, records.TdDAGOperand)
        held = self._context.dump.get(kind, records.TdOperand).Type
        return held, record.MIOperandInfo, record.ParserMatchClass, record.PrintMethod

    def _constant(self, value: Value) -> int | Def:
        if isinstance(value, Def) and value.name in self._context.registers.named:
            return value
        if isinstance(value, Dag) and len(value.args) == 1:
            return self._constant(value.args[0][0])
        if isinstance(value, int | tuple):
            return value if isinstance(value, int) else number(value)
        raise Inexpressible("it fixes an operand to something that is no number or register")

    def _two_operands(self, record: records.TdInstruction) -> OtherText:
        """`$a = $dst` lets `a` go unwritten."""
        named, text = self._context.operands.of(record).named, self._text_of(record)
        names = re.findall(r"\$(\w+)", record.TwoOperandAliasConstraint or "")
        shown = [name for _, name in text.pieces]
        if len(names) != 2 or not all(name in named for name in names):
            raise Refused("its `TwoOperandAliasConstraint` does not name two operands")
        if not all(shown.count(name) == 1 for name in names):
            raise Inexpressible("its text does not show both operands once")
        pieces, at = list(text.pieces), shown.index(names[0])
        before, _ = pieces.pop(at)
        if at < len(pieces) and pieces[at][1]:
            pieces[at] = before, pieces[at][1]
        text = text._replace(pieces=tuple(pieces))
        return OtherText("", record.name, text, {}, {names[0]: names[1]}, False, (), record)

    def _mnemonics(self, renames: Sequence[records.TdMnemonicAlias]) -> None:
        spelt: dict[str, list[OtherText]] = defaultdict(list)
        for record in self._context.instructions.values() if renames else ():
            if not record.isCodeGenOnly:
                own = OtherText("", record.name, self._text_of(record), {}, {}, False, (), record)
                spelt[own.text.mnemonic.lower()].append(own)
        for alias in self.found:
            spelt[alias.text.mnemonic.lower()].append(alias)
        for rename in renames:
            word = rename.FromMnemonic
            try:
                if not (texts := spelt.get(rename.ToMnemonic.lower())):
                    raise Inexpressible("no text starts with the word that it leads to")
                if not assembly.MNEMONIC.fullmatch(word):
                    raise Inexpressible("its text does not start with a word")
                if word.lower() in spelt and not rename.Predicates:
                    raise Inexpressible("it hides an instruction's own mnemonic")
                for each in texts:
                    needs = (*each.requires, *self._requires(rename.Predicates, each.instruction))
                    text = each.text._replace(mnemonic=word)
                    self._add(
                        each._replace(
                            name="",
                            text=text,
                            printed=False,
                            requires=tuple(dict.fromkeys(needs)),
                            record=rename,
                        )
                    )
            except Inexpressible as reason:
                self._context.ledger.leave_out("mnemonic alias", rename, reason, word)

    def _operands(self, variant: Variant) -> dict[str, Operand]:
        form = self._forms.forms.rows[variant.form]
        return {each.name: each for each in self._forms.operand_lists.rows[form.operand_info]}

    def _assigns(self, alias: OtherText, variant: Variant) -> list[Assign]:
        operands, shown = self._operands(variant), {name for _, name in alias.text.pieces}
        for pair in alias.ties.items():
            if len({(operands[name].register_class, operands[name].bits) for name in pair}) > 1:
                raise Inexpressible("it gives one value to operands that take different ones")
        found = []
        for name, operand in operands.items():
            if name in shown or name in alias.ties or operand.tied_to:
                if name in alias.fixed and name in shown:
                    raise Inexpressible("it both shows an operand and fixes it")
                continue
            value = (
                self._field(operand, alias.fixed[name]) if name in alias.fixed else operand.default
            )
            if value is None:
                raise Inexpressible("it leaves out an operand that has no default")
            found.append(Assign((Piece(name, 0, operand.bits),), value))
        return found

    def _field(self, operand: Operand, value: int | Def) -> int:
        registers = self._context.registers
        if isinstance(value, Def):
            group = registers.classes.get(operand.register_class or "")
            if not group or value.name not in group.members:
                raise Inexpressible("it fixes an operand to a register that it does not take")
            if not (codes := registers.named[value.name].codes):
                raise Inexpressible("it fixes an operand to a register that has no code")
            return codes[0].value
        size = 1 << width(operand.type)
        is_number = operand.kind != "register" and type_info(operand.type).kind != "float"
        if not (is_number and -size // 2 <= value < size and admits(operand, value % size)):
            raise Inexpressible("a number in it does not fit its operand's field")
        return value % (1 << operand.bits)

    def with_aliases(self, row: Instruction) -> Instruction:
        if not (aliases := self._of.get(row.name)):
            return row
        return replace(
            row, variants=tuple(v for each in row.variants for v in self._variants(each, aliases))
        )

    def _variants(self, variant: Variant, aliases: Sequence[OtherText]) -> Iterator[Variant]:
        """One for each mix of the aliases' conditions, those that ask most first."""
        conditions = list(dict.fromkeys(each.requires for each in aliases if each.requires))
        views = [(each.requires, self._view(each, variant)) for each in aliases]
        for count in reversed(range(len(conditions) + 1)):
            for mix in combinations(conditions, count):
                needs = dict.fromkeys((*variant.requires, *(need for each in mix for need in each)))
                held = tuple(view for requires, view in views if not requires or requires in mix)
                if not any(f"!{need}" in needs for need in needs):
                    yield replace(variant, requires=tuple(needs), views=held)

    def _view(self, alias: OtherText, variant: Variant) -> Variant:
        forms, named = self._forms, self._operands(variant)
        tied = (replace(o, tied_to=alias.ties.get(name, o.tied_to)) for name, o in named.items())
        assigns = map(forms.syntaxes.index, self._assigns(alias, variant))
        form = replace(
            forms.forms.rows[variant.form],
            operand_info=forms.operand_lists.index(tuple(tied)),
            syntax=(*assigns, *forms.spelled(alias.text, named)),
        )
        index, mnemonic = forms.forms.index(form), alias.text.mnemonic
        return Variant(
            mnemonic, index, value=variant.value, alias=alias.name, printed=alias.printed
        )

"""Both sides of a pattern with a type for every value, and an argument for every flat operand."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from gpudsl.importers.tablegen import records
from gpudsl.importers.tablegen.context import DumpContext
from gpudsl.importers.tablegen.ledger import Inexpressible, Refused
from gpudsl.importers.tablegen.operands import Flat, Listed
from gpudsl.importers.tablegen.signatures import Constraint
from gpudsl.importers.tablegen.terms import DagTerm
from gpudsl.importers.tablegen.types import OTHER
from gpudsl.model.inference import TypeCell, TypeInference


@dataclass(slots=True)
class Typed:
    term: DagTerm
    cells: list[TypeCell]
    args: list[Typed] = field(default_factory=list)
    part: int | None = None
    """Which of the values that a complex pattern yields under `term.name`."""

    @property
    def types(self) -> tuple[str, ...]:
        return tuple(cell.type for cell in self.cells)


class Typer:
    """Types one pattern. Call `source`, then `result` or `own_result`, then `solve`."""

    def __init__(self, context: DumpContext) -> None:
        self._context, self._is_a = context, context.dump.is_a
        self._inference = TypeInference()
        self.named: dict[str, TypeCell] = {}
        self.parts: dict[str, list[TypeCell]] = {}
        """For the name of a complex pattern, the values that it yields."""

    def solve(self) -> None:
        if not self._inference.solve(self._context.registers.legal_types):
            raise Refused("no legal types fit it")

    def _constrain(self, constraints: Iterable[Constraint], cells: list[TypeCell]) -> None:
        inference = self._inference
        for kind, at, other, stated in constraints:
            if not (0 <= at < len(cells) and 0 <= other < len(cells)):
                continue
            if kind == "type":
                cells[at].restrict((stated,))
            elif kind == "element_is":
                inference.constrain("element_of", inference.cell((stated,)), cells[at])
            else:
                inference.constrain(kind, cells[at], cells[other])

    def source(self, term: DagTerm) -> Typed:
        new = self._inference.cell
        args = [self.source(arg) for arg in term.args]
        signature = self._context.signatures.of(term.op)
        if signature is None:
            if args:
                raise Refused("it applies something that is no node")
            return self._finish(Typed(term, [self._leaf(term)]))
        if not all(arg.cells for arg in args):
            raise Inexpressible("an operand in it has no value")
        cells = [new() for _ in range(signature.results)]
        if self._is_a(term.op, "ComplexPattern"):
            if not args and term.name not in self.parts:
                self.parts[term.name] = [new() for _ in range(signature.operands)]
                for part in self.parts[term.name]:
                    self._inference.prefer(part, cells[0])
        elif (
            signature.operands not in (-1, len(args)) and "SDNPVariadic" not in signature.properties
        ):
            raise Refused("it gives a node the wrong number of operands")
        self._constrain(signature.constraints, cells + [arg.cells[0] for arg in args])
        return self._finish(Typed(term, cells, args))

    def _leaf(self, term: DagTerm) -> TypeCell:
        context, op, cell = self._context, term.op, self._inference.cell()
        if term.value is not None:
            cell.bounds = ("int",)
        elif self._is_a(op, "ValueType"):
            cell.restrict((context.types.name_of(op) if term.name else OTHER,))
        elif self._is_a(op, "CondCode"):
            cell.restrict((OTHER,))
        elif op in context.registers.named:
            types = context.registers.types_held.get(op)
            return self._inference.cell(types or ())
        elif op and not self._is_a(op, "SubRegIndex") and op != "zero_reg":
            return self._inference.cell(context.operands.types_of(op))
        return cell

    def _finish(self, typed: Typed) -> Typed:
        for index, name in typed.term.casts:
            if index < len(typed.cells):
                typed.cells[index].restrict((name,))
        if typed.term.name and typed.cells:
            self.named.setdefault(typed.term.name, typed.cells[0]).unite(typed.cells[0])
        return typed

    def result(self, term: DagTerm, source: Typed) -> Typed:
        if term.name and not term.args and term.op not in self._context.instructions:
            # A bare variable may change its type: the same register under another name.
            typed = Typed(DagTerm(name=term.name), [self._inference.cell()])
        else:
            typed = self._output(term)
        if len(typed.cells) < len(source.cells):
            raise Inexpressible("its result is in a register that is defined implicitly")
        for wanted, found in zip(source.cells, typed.cells, strict=False):
            wanted.unite(found)
        return typed

    def own_result(
        self, record: records.TdInstruction, outs: list[DagTerm], source: Typed
    ) -> Typed:
        """The instruction on the variables of its own pattern, which sets `outs`."""
        operands = self._context.operands.of(record)
        if any(out.op in self._context.registers.named for out in outs):
            raise Inexpressible("its result is in a register that is defined implicitly")
        if len(outs) > min(len(source.cells), operands.num_defs):
            raise Inexpressible("it sets more values than there are")
        args: list[DagTerm | None] = []
        for group in operands.ins:
            inner = [part.operand.name for part in group.parts]
            if group.name in self.named:
                args.append(DagTerm(name=group.name))
            elif all(name in self.named for name in inner):
                args += (DagTerm(name=name) for name in inner)
            elif group.has_default:
                args.append(None)
            else:
                raise Refused("an operand of the instruction is not in it")
        typed = self._emit(DagTerm(record.name), iter(args), overridden=set(operands.ins))
        for out, wanted, found in zip(outs, source.cells, typed.cells, strict=False):
            wanted.unite(self._finish(Typed(out, [self._leaf(out)])).cells[0])
            wanted.unite(found)
        if len(typed.cells) < len(source.cells):
            raise Inexpressible("its result is in a register that is defined implicitly")
        return typed

    def _output(self, term: DagTerm) -> Typed:
        context, new = self._context, self._inference.cell
        if term.op in context.instructions:
            ins = context.operands.of(context.instructions[term.op]).ins
            # Only defaults at the end of the list may be overridden.
            last = max((at for at, group in enumerate(ins) if not group.has_default), default=-1)
            return self._emit(term, iter(term.args), overridden=set(ins[last + 1 :]))
        if term.name and not term.args and term.name not in self.named:
            raise Refused("its result uses a name that it does not match")
        if not term.args and not self._is_a(term.op, "Instruction"):
            if context.signatures.of(term.op) is None:
                return self._finish(Typed(term, [self._leaf(term)]))
            return self._finish(Typed(term, [new()]))
        args = [self._output(arg) for arg in term.args]
        if not all(arg.cells for arg in args):
            raise Inexpressible("an operand in it has no value")
        typed = Typed(term, [new()], args)
        self._generic(typed)
        return self._finish(typed)

    def _generic(self, typed: Typed) -> None:
        """Transforms, and LLVM's own instructions for moving registers."""
        cell, args, prefer = typed.cells[0], typed.args, self._inference.prefer
        registers = self._context.registers
        match typed.term.op, args:
            case ("COPY_TO_REGCLASS", [_, group]) | ("REG_SEQUENCE", [group, *_]):
                cell.restrict(group.cells[0].root.types or registers.legal_types)
            case "INSERT_SUBREG", [whole, _, _]:
                cell.unite(whole.cells[0])
        if args and typed.term.op not in ("REG_SEQUENCE", "EXTRACT_SUBREG", "SUBREG_TO_REG"):
            prefer(cell, args[0].cells[0])
        sized = []
        match typed.term.op, args:
            case "EXTRACT_SUBREG", [_, index]:
                sized = [(typed, index)]
            case (("INSERT_SUBREG" | "SUBREG_TO_REG"), [_, part, index]):
                sized = [(part, index)]
            case "REG_SEQUENCE", [_, *rest]:
                sized = list(zip(rest[::2], rest[1::2], strict=False))
        for part, index in sized:
            if self._is_a(index.term.op, "SubRegIndex"):
                size = self._context.dump.get(index.term.op, records.TdSubRegIndex).Size
                for name in (f"i{size}", f"v{size // 32}i32"):
                    prefer(part.cells[0], name)

    def _emit(
        self, term: DagTerm, given: Iterator[DagTerm | None], overridden: set[Listed]
    ) -> Typed:
        context = self._context
        operands = context.operands.of(context.instructions[term.op])
        args: list[Typed] = []
        filled = 0
        for group in operands.ins:
            filled += len(group.parts)
            while len(args) < filled:
                arg = next(given, None) if not group.has_default or group in overridden else None
                if arg is not None:
                    args += self._arguments(arg)
                elif group.has_default:
                    args += map(self._default, group.parts[len(args) - filled :])
                else:
                    raise Refused("it gives an instruction too few operands")
        if len(args) > filled or next(given, None):
            raise Inexpressible("it gives an instruction more operands than it lists")
        if not all(arg.cells for arg in args):
            raise Inexpressible("it passes a value in a register that is defined implicitly")
        cells = [self._inference.cell() for _ in range(operands.num_defs)]
        settled = context.operand_types.get(term.op, {})
        for flat, cell in zip(operands.flat, cells + [a.cells[0] for a in args], strict=True):
            if flat.types:
                cell.restrict(flat.types)
            self._inference.prefer(cell, settled.get(flat.operand.name, flat.operand.type))
        return self._finish(Typed(term, cells, args))

    def _arguments(self, term: DagTerm) -> list[Typed]:
        if term.name in self.parts and not term.args:
            return [Typed(term, [cell], part=at) for at, cell in enumerate(self.parts[term.name])]
        return [self._output(term)]

    def _default(self, flat: Flat) -> Typed:
        found = self._context.expander.expand(flat.default)
        if len(found) != 1 or found[0] == DagTerm():
            raise Inexpressible("an operand's default is no single value")
        return self._output(found[0])

"""The macros that every back end has: copies, constants, addresses, frame accesses and calls."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

from gpudsl.lowering.covering import LABEL, Covering, K, Rules, apply, cost, instantiate
from gpudsl.lowering.macros import BRANCH, Given, MacroStep, PseudoMacro, Supplied, Way
from gpudsl.lowering.roles import FLOAT, WORD, Roles
from gpudsl.lowering.symbols import FixupField, field_of
from gpudsl.mc.codec.forms import MachineTables
from gpudsl.mc.codec.opcodes import opcode_of
from gpudsl.model.instructions import FlagName, Instruction, Operand
from gpudsl.model.patterns import Variable
from gpudsl.model.trees import Apply, Const, Emit, Lane, Physical, Token, Transform, Tree, Var

CONSTANT = "LoadConstant"
_CHEAP: tuple[FlagName, ...] = ("Rematerializable", "CheapAsAMove")
_AWAY: tuple[FlagName, ...] = (*BRANCH, "Barrier")
_A, _B, _DST = Var("a", WORD), Var("b", WORD), Given(0)


class MemoryAccess(NamedTuple):
    """One kind of load or store."""

    node: str
    type: str
    memory: str = ""

    @property
    def stores(self) -> bool:
        return self.node.endswith("store")

    @property
    def macro(self) -> str:
        return f"Frame_{self.node}_{self.memory or self.type}"

    def at(self, address: Tree) -> Apply:
        args = [Token(self.memory)] * bool(self.memory) + [Var("v", self.type)] * self.stores
        return apply(self.node, "" if self.stores else self.type, *args, address)


ACCESSES = (
    *(MemoryAccess(node, kind) for kind in (WORD, FLOAT) for node in ("load", "store")),
    *(
        MemoryAccess(node, WORD, memory)
        for memory in ("i8", "i16")
        for node in ("zextload", "sextload", "extload", "truncstore")
    ),
)


class _Unusable(Exception):
    """A result cannot be computed in one register, or cannot hold a symbol."""


class Basics:
    """`macros` has the results, by the names that the fixed C++ knows."""

    def __init__(self, roles: Roles, machine: MachineTables, rules: Rules) -> None:
        self._roles, self._model, self._machine, self._rules = roles, roles.model, machine, rules
        self.macros: dict[str, PseudoMacro] = {}
        self.lacks: list[str] = []
        self.accesses: list[MemoryAccess] = []

    def field(self, instruction: str, operand: str) -> FixupField | None:
        opcode = opcode_of(self._machine, self._model.instruction_named[instruction])
        return field_of(opcode, operand) if opcode else None

    def _define(
        self, name: str, operands: str, ways: Iterable[Way], lack: str, *flags: FlagName
    ) -> bool:
        """`operands` lists results, `=`, and inputs, each by its type or kind."""
        kept: list[Way] = []
        for way in ways:
            kept.append(way)
            if way.limit is None:
                break
        is_whole = bool(kept) and kept[-1].limit is None
        self.lacks += [lack] * (bool(lack) and not is_whole)
        results, inputs = (
            tuple(self._operand(f"{stem}{n}", word) for n, word in enumerate(side.split()))
            for stem, side in zip(("out", "in"), operands.split("="), strict=True)
        )
        self.macros[name] = PseudoMacro(
            name, results, inputs, tuple(kept) if is_whole else (), flags
        )
        return is_whole

    def _operand(self, name: str, word: str) -> Operand:
        if word == "label":
            return Operand(name, "label", word)
        if word == "number":
            return Operand(name, "immediate", WORD)
        group = self._roles.classes.get(word, self._roles.word_class)
        return Operand(name, "register", word if word in self._roles.classes else WORD, group)

    def _ways(
        self, covers: Iterable[Covering], given: Mapping[str, Supplied], symbolic: bool = False
    ) -> list[Way]:
        """The shortest first. `k` is the operand in `given` that has a limit or is a symbol."""
        ways = []
        for tree, limit in sorted(covers, key=lambda cover: cost(cover.tree)):
            is_free = limit is None or (limit.low is None and limit.predicate is None)
            try:
                steps = tuple(self._steps(tree, given, symbolic))
            except _Unusable:
                continue
            ways.append(Way(steps, None if is_free else limit))
        return list(dict.fromkeys(ways))

    def _steps(
        self, tree: Tree, given: Mapping[str, Supplied], symbolic: bool
    ) -> Iterator[MacroStep]:
        """Each instruction leaves its result in `dst`, where only the next one may read it."""
        tree, dst = _bare(tree), given.get("dst")
        if isinstance(tree, Physical):
            yield MacroStep("Move", (dst, tree.register))
            return
        if not isinstance(tree, Emit) or tree.instruction not in self._model.instruction_named:
            raise _Unusable
        row = self._model.instruction_named[tree.instruction]
        operands, args = self._model.operands_of(row), list(map(_bare, tree.args))
        inner = {arg for arg in args if isinstance(arg, Emit)}
        reads_others = any(isinstance(arg, Var) and arg != K for arg in args)
        if len(inner) > 1 or (inner and reads_others) or self._roles.general.intersection(row.defs):
            raise _Unusable
        for each in inner:
            yield from self._steps(each, given, symbolic)
        supplied: list[Supplied] = [dst] * len(tree.types)
        supplied += (self._roles.aside(o)[0] for o in operands[len(supplied) : row.num_defs])
        for operand, arg in zip(operands[row.num_defs :], args, strict=True):
            value = dst if arg in inner else self._supplied(row, operand, arg, given, symbolic)
            if operand.tied_to and value != dst:
                if "Move" not in self.macros:
                    raise _Unusable
                yield MacroStep("Move", (dst, value))
            supplied.append(dst if operand.tied_to else value)
        yield MacroStep(row.name, tuple(supplied))

    def _supplied(
        self,
        row: Instruction,
        operand: Operand,
        arg: Tree,
        given: Mapping[str, Supplied],
        symbolic: bool,
    ) -> Supplied:
        if isinstance(arg, Const | Physical):
            return arg.value if isinstance(arg, Const) else arg.register
        if isinstance(arg, Var) and not (symbolic and arg == K):
            return given[arg.name]
        if not isinstance(arg, Var | Transform) or not isinstance(own := given["k"], Given):
            raise _Unusable
        expr = arg.expr if isinstance(arg, Transform) else "k"
        if not symbolic:
            return Given(own.position, expr)
        field = self.field(row.name, operand.name)
        if not (kind := field and field.relocation_like(self._machine.dialect, expr)):
            raise _Unusable
        is_plain = field and kind == field.relocation(self._machine.dialect)
        return Given(own.position, None, "" if is_plain else kind.specifier.lstrip("@").lower())

    def _covers(self, *trees: Tree) -> list[Covering]:
        """Those of one instruction."""
        found = (cover for tree in trees for cover in self._rules.covers(tree))
        return [cover for cover in found if cost(cover.tree) == 1]

    def moves(self) -> None:
        roles, given = self._roles, {"dst": _DST, "a": Given(1)}
        zero = Const(WORD, 0)
        trees = [apply(node, WORD, _A, _A) for node in ("or", "and")]
        trees += (apply(node, WORD, _A, zero) for node in ("or", "add", "xor", "shl"))
        covers = [*self._copies(WORD), *self._covers(*trees)]
        self._define("Move", "i32 = i32", self._ways(covers, given), "nothing copies a register")
        is_apart = roles.classes.get(FLOAT, roles.word_class) != roles.word_class
        for name, result, source in (
            ("MoveFloat", FLOAT, FLOAT),
            ("MoveToFloat", FLOAT, WORD),
            ("MoveFromFloat", WORD, FLOAT),
        ):
            converted = apply("bitconvert", result, Var("a", source))
            covers = self._copies(FLOAT) if result == source else self._covers(converted)
            lack = f"nothing copies the bits of an {source} register to an {result} register"
            self._define(name, f"{result} = {source}", self._ways(covers, given), lack * is_apart)

    def _copies(self, kind: str) -> list[Covering]:
        """Instructions whose meaning is their one input."""
        found = []
        for row in self._model.instructions:
            operands = self._model.operands_of(row)
            match row.meaning:
                case (Var(name, type_name),) if type_name == kind and row.variants[0].value:
                    own = [o for o in operands if o.name in (name, operands[0].name)]
                    args = [Var("a", kind) if o in own else _default(o) for o in operands[1:]]
                    if all(map(self._roles.takes_any, own)) and None not in args:
                        found.append(Covering(Emit(row.name, (kind,), tuple(filter(None, args)))))
        return found

    def constants(self) -> None:
        numbers, symbols = [], []
        for rule in self._rules.rooted(""):
            match rule.match:
                case Const("i32", value):
                    exact = Variable("k", WORD, "immediate", value, value)
                    numbers.append(Covering(rule.results[0], exact))
                case Var(name, "i32") if rule.variables[0].role == "symbol":
                    symbols.append(Covering(instantiate(rule.results[0], {name: K})))
                case Var(_, "i32"):
                    numbers += filter(None, [self._rules.finish(rule, {rule.match.name: K})])
        given = {"dst": _DST, "k": Given(1)}
        lack = "nothing loads a 32-bit constant"
        if self._define(CONSTANT, "i32 = number", self._ways(numbers, given), lack, *_CHEAP):
            lack = "nothing loads an address: no relocation fits the fields that load a constant"
        ways = [way for way in self._ways(symbols + numbers, given, True) if way.limit is None]
        lack *= lack not in self.lacks
        self._define("LoadAddress", "i32 = number", ways, lack, "Rematerializable")

    def frames(self) -> None:
        scratch, based = self._roles.scratch, {"a": Given(1), "k": Given(2)}
        near = self._ways(self._covers(apply("add", WORD, _A, K)), {"dst": _DST, **based})
        sums = self._ways(
            self._covers(apply("add", WORD, _A, _B)), {"dst": scratch, "a": scratch, "b": Given(1)}
        )
        far = [
            Way(
                (
                    MacroStep(CONSTANT, (scratch, Given(2))),
                    *way.steps,
                    MacroStep("Move", (_DST, scratch)),
                )
            )
            for way in sums
            if len(way.steps) == 1
        ]
        self._define("AddOffset", "i32 = i32 number", near + far, "", *_CHEAP)
        for access in ACCESSES:
            value: dict[str, Supplied] = {"v" if access.stores else "dst": _DST}
            near = self._ways(self._covers(access.at(apply("add", WORD, _A, K))), value | based)
            plain = self._covers(access.at(_A))
            exact = Variable("k", WORD, "immediate", 0, 0)
            near += (way._replace(limit=exact) for way in self._ways(plain, value | based))
            address = MacroStep("AddOffset", (scratch, Given(1), Given(2)))
            far = [Way((address, *w.steps)) for w in self._ways(plain, value | {"a": scratch})]
            operands = f"= {access.type} i32" if access.stores else f"{access.type} = i32"
            flag: FlagName = "MayStore" if access.stores else "MayLoad"
            if self._define(access.macro, f"{operands} number", near + far, "", flag):
                self.accesses.append(access)

    def control(self) -> None:
        roles, scratch = self._roles, self._roles.scratch
        jumps = self._ways(self._covers(apply("br", "", LABEL)), {"to": _DST})
        jumps += self._transfers(roles.flagged("Jump"), "label", _DST)
        self._define("Jump", "= label", jumps, "nothing jumps to a label", *_AWAY)
        indirect = self._transfers(roles.flagged("IndirectBranch"), "register", _DST)
        self._define("JumpIndirect", "= i32", indirect, "", *_AWAY, "IndirectBranch")

        def through_scratch(macro: str) -> list[Way]:
            steps = MacroStep("LoadAddress", (scratch, _DST)), MacroStep(macro, (scratch,))
            return [Way(steps)] if self.macros[macro].ways else []

        self._define("JumpFar", "= label", through_scratch("JumpIndirect"), "", *_AWAY)
        calls = roles.flagged("Call")
        self._define("CallIndirect", "= i32", self._transfers(calls, "register", _DST), "", "Call")
        direct = self._transfers(calls, "symbol", _DST) + through_scratch("CallIndirect")
        lack = "nothing calls: no instruction keeps `next_pc` and jumps, or has `Flag.Call`"
        if calls:
            lack = f"{calls[0].name} cannot call a symbol: no relocation fits its field"
            lack += ", or the `Abi` names no `link` for its result" * bool(calls[0].num_defs)
        self._define("Call", "= number", direct, lack, "Call")
        if calls and not (roles.link or roles.pushed):
            where = f"a register of {roles.word_class} nor the stack pointer"
            self.lacks.append(f"{calls[0].name} writes neither {where}")
        back = roles.link or roles.abi.stack
        returns = [
            row for row in roles.flagged("Return") if back in roles.transfers[row.name].reads
        ]
        ways = self._transfers(returns, "", None)
        if roles.link:
            through = [*roles.flagged("Return"), *roles.flagged("IndirectBranch")]
            ways += self._transfers(through, "register", roles.link)
        lack = f"nothing returns: no instruction jumps by {back}, or has `Flag.Return` and uses it"
        self._define("Return", "=", ways, lack, "Return", "Terminator", "Barrier")

    def _transfers(self, rows: Iterable[Instruction], kind: str, to: Supplied) -> list[Way]:
        """Those that go to an operand of this kind, and have defaults for their other inputs."""
        ways = []
        for row in rows:
            operands = self._model.operands_of(row)
            results, inputs = operands[: row.num_defs], operands[row.num_defs :]
            free = [o for o in inputs if o.default is None and not o.register]
            links = row in self._roles.flagged("Call") and self._roles.link
            if len(free) != bool(kind) or (results and not links) or not row.variants[0].value:
                continue
            if all(self._goes_to(row, operand, kind) for operand in free):
                given = (to if operand in free else None for operand in inputs)
                step = MacroStep(row.name, (*[self._roles.link] * len(results), *given))
                ways.append(Way((step,)))
        return ways

    def _goes_to(self, row: Instruction, operand: Operand, kind: str) -> bool:
        if kind == "register":
            return operand.type == WORD and self._roles.takes_any(operand)
        field = self.field(row.name, operand.name)
        return bool(
            field and (field.relocation(self._machine.dialect) or kind == "label" and field.unit)
        )


def _bare(tree: Tree) -> Tree:
    """After allocation, a value of another type in the same register is that register."""
    return _bare(tree.of) if isinstance(tree, Lane) else tree


def _default(operand: Operand) -> Tree | None:
    return None if operand.default is None else Const(operand.type, operand.default)

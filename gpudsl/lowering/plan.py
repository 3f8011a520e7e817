"""All that a back end knows of one processor, and what the target still lacks to be one."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from contextlib import suppress
from typing import NamedTuple

from msgspec.structs import replace

from gpudsl.lowering.basics import CONSTANT, Basics, MemoryAccess
from gpudsl.lowering.comparisons import Comparisons, compare, opposite
from gpudsl.lowering.covering import Covering, K, Rules, apply, cost, mapped, plain_rules, rule_for
from gpudsl.lowering.macros import Fuser, Given, PseudoMacro, Unfusable, is_number
from gpudsl.lowering.roles import FLOAT, WORD, WORD_BYTES, Roles, conflicts
from gpudsl.mc.codec.forms import MachineTables
from gpudsl.mc.codec.opcodes import obstacle_of, opcode_of
from gpudsl.mc.object.relocating import plain_relocation
from gpudsl.model import trees
from gpudsl.model.nodes import NodeTypeError, result_types
from gpudsl.model.patterns import Pattern, Variable
from gpudsl.model.resolve import resolve
from gpudsl.model.standard import STANDARD_NODES
from gpudsl.model.target import Model
from gpudsl.model.trees import Apply, Emit, Lane, Physical, Token, Tree, Var, subtrees, types_of

_NEEDED = ("add", "sub", "and", "or", "xor", "shl", "srl", "sra")
"""LLVM makes every other operation on integers from these."""

_NOT_ARITHMETIC = ("setcc", "select", "undef", "bitconvert", "sext_inreg")
_ANYWHERE = (-(1 << 62), 1 << 62)


class BranchFacts(NamedTuple):
    reach: tuple[int, int]
    """In bytes from the start of the macro."""
    reverse: str = ""
    """The macro that branches where this one does not."""
    swaps: bool = False
    """That one takes the two operands the other way round."""


class Plan:
    """If anything is in `lacks`, the rest is not complete."""

    def __init__(self, model: Model, cpu: str | None, changes: str) -> None:
        self.features = model.features_of(cpu, changes)
        self.model = resolve(model, cpu, changes)
        self.machine = MachineTables(self.model, self.features)
        assert self.model.abi
        self.roles = Roles(self.model, self.model.abi)
        self.patterns: list[Pattern] = []
        """As LLVM matches them: a comparison gives a word, and results may be macros."""
        self.macros: dict[str, PseudoMacro] = {}
        self.branches: dict[str, BranchFacts] = {}
        self.accesses: list[MemoryAccess] = []
        self.legal: list[tuple[str, str]] = []
        """Each node that is selected whatever its operands, with the type that LLVM files it by."""
        self.lacks = [*self._code_lacks(), *self.roles.lacks()]
        if not self.lacks:
            self._derive()
        self.lacks += self._object_lacks()

    def _code_lacks(self) -> Iterator[str]:
        encodings = [form.encoding for form in self.model.forms]
        if not any(encodings) or self.model.dialect is None:
            yield "it has no machine code: that needs encodings and a `dialect`"
        elif any(each and (each.bundle or each.clause or each.space) for each in encodings):
            yield "its code has bundles or clauses, which a back end does not make"

    def _object_lacks(self) -> Iterator[str]:
        dialect = self.machine.dialect
        if not dialect.elf_machine:
            yield "it has no object files: the dialect needs an `elf_machine`"
        if not plain_relocation(dialect, WORD_BYTES, False):
            yield "no relocation stores a whole 32-bit address in data"

    def _derive(self) -> None:
        own = Rules()
        self._basics = basics = Basics(self.roles, self.machine, own)
        for pattern in self.model.patterns:
            for rule in filter(self._is_usable, plain_rules(pattern, WORD)):
                for each in (rule, *self._with_literals(rule)):
                    own.add(each)
        self._add_synonyms(own)
        basics.moves()
        basics.constants()
        basics.frames()
        basics.control()
        self.macros, self.accesses = basics.macros, basics.accesses
        self.lacks += basics.lacks
        taken = (*self.macros, "CallFrameSetup", "CallFrameDestroy")
        if clashing := [name for name in taken if name in self.model.instruction_named]:
            self.lacks.append(f"the back end has its own {', '.join(clashing)}: rename yours")
            return

        rules = Rules()
        for rule in own:
            is_word = types_of(rule.match) == (WORD,) and not isinstance(rule.match, Apply)
            if not is_word or isinstance(rule.results[0], Physical):
                rules.add(rule)
        self._add_constants(rules)
        written = list(rules)
        self.legal = list(self._legal(rules))
        self.lacks += self._operation_lacks()
        comparisons = Comparisons(rules, list(self.roles.classes))
        self.legal += (("setcc", kind) for kind in comparisons.compared)
        self.lacks += comparisons.lacks
        self._fuser = Fuser(self.roles, self.macros)
        found = map(self._for_llvm, (*comparisons.patterns, *written))
        # Of two that match the same, the derived one is at least as short.
        distinct = {(r.match, r.variables): r for r in reversed(list(filter(None, found)))}
        self.patterns = list(reversed(distinct.values()))
        self._describe_branches(comparisons)

    def _is_usable(self, rule: Pattern) -> bool:
        """Whether it is over the compiler's types, and its instructions take any register."""
        allowed = {*self.roles.classes, "i1", "label"}
        for tree in subtrees(rule.match):
            if isinstance(tree, trees.Result) or not allowed.issuperset(types_of(tree)):
                return False
            if isinstance(tree, Apply) and tree.node not in STANDARD_NODES:
                return False
        if isinstance(rule.match, Var) and rule.variables[0].role == "value":
            return False
        variables = {variable.name: variable for variable in rule.variables}
        return all(self._can_emit(tree, variables) for tree in subtrees(*rule.results))

    def _can_emit(self, tree: Tree, variables: dict[str, Variable]) -> bool:
        roles = self.roles
        if isinstance(tree, Lane):
            classes = {roles.classes.get(kind) for kind in (tree.type, *types_of(tree.of))}
            return classes == {roles.word_class}
        if not isinstance(tree, Emit):
            return not isinstance(tree, trees.Result | trees.Pack)
        row = self.model.instruction_named[tree.instruction]
        operands = self.model.operands_of(row)
        results, inputs = operands[: row.num_defs], operands[row.num_defs :]
        if obstacle_of(self.model, row, row.variants[0]) or "Pseudo" in row.flags:
            return False
        held = list(results[:1])
        for operand, arg in zip(inputs, tree.args, strict=True):
            if types_of(arg) == ("label",):
                field = self._basics.field(row.name, operand.name)
                if not (field and (field.unit or field.relocation(self.machine.dialect))):
                    return False
            elif not (is_number(arg, variables) or isinstance(arg, Physical)):
                held.append(operand)
        spare = all(map(roles.aside, results[len(tree.types) :]))
        return spare and all(roles.takes_any(each) or roles.aside(each) for each in held)

    def _with_literals(self, rule: Pattern) -> Iterator[Pattern]:
        """The same rule on an immediate, for each operand that takes a register or any number."""
        emits = [tree for tree in subtrees(*rule.results) if isinstance(tree, Emit)]
        if len(emits) != 1 or emits != list(rule.results):
            return
        row = self.model.instruction_named[emits[0].instruction]
        inputs = self.model.operands_of(row)[row.num_defs :]
        numbers = [v for v in rule.variables if v.role == "immediate"]
        if numbers or self.model.forms[row.variants[0].form].rules:
            return
        for operand, arg in zip(inputs, emits[0].args, strict=True):
            table = self.machine.constants(operand)
            takes_all = table and table.slot and table.slot.bits >= 32 and not table.long
            if takes_all and isinstance(arg, Var) and emits[0].args.count(arg) == 1:
                changed = (
                    replace(v, role="immediate") if v.name == arg.name else v
                    for v in rule.variables
                )
                yield replace(rule, variables=tuple(changed))

    def _add_synonyms(self, rules: Rules) -> None:
        """Loads that may extend in any way, and floats that move as words do."""
        narrow = [*rules.rooted("zextload"), *rules.rooted("sextload")]
        for memory in (Token("i8"), Token("i16")):
            same = [r for r in (*rules.rooted("extload"), *narrow) if memory in subtrees(r.match)]
            first = [r.match.node for r in same if isinstance(r.match, Apply)][:1]
            for rule in same if first != ["extload"] else ():
                if isinstance(rule.match, Apply) and [rule.match.node] == first:
                    rules.add(replace(rule, match=replace(rule.match, node="extload")))
        if self.roles.float_class != self.roles.word_class:
            return
        for result, source in ((WORD, FLOAT), (FLOAT, WORD)):
            value = Var("a", source)
            converted = apply("bitconvert", result, value)
            rules.add(rule_for("same bits", converted, Covering(Lane(value, 0, result))))
        at, value = Var("a", WORD), Var("v", FLOAT)
        lacking = [n for n in ("load", "store") if not rules.best(MemoryAccess(n, FLOAT).at(at))]
        for address in (at, apply("add", WORD, at, K)):
            loaded = apply("bitconvert", FLOAT, apply("load", WORD, address))
            stored = apply("store", "", apply("bitconvert", WORD, value), address)
            for match, tree in (
                (apply("load", FLOAT, address), loaded),
                (apply("store", "", value, address), stored),
            ):
                for cover in list(rules.covers(tree)) if match.node in lacking else ():
                    rules.add(rule_for("same bits", match, cover))

    def _add_constants(self, rules: Rules) -> None:
        """All are one macro, which the allocator can compute again in place of spilling it."""
        any_word = Variable("k", WORD, "immediate")
        rules.add(rule_for("constant", K, Covering(Emit(CONSTANT, (WORD,), (K,)), any_word)))
        bits = Emit(CONSTANT, (WORD,), (trees.Transform(WORD, "k"),))
        if cover := rules.best(apply("bitconvert", FLOAT, bits)):
            any_float = replace(any_word, type=FLOAT)
            rules.add(Pattern("constant", (any_float,), Var("k", FLOAT), (cover.tree,)))

    def _legal(self, rules: Rules) -> Iterator[tuple[str, str]]:
        for name, node in STANDARD_NODES.items():
            is_update = node.may_load and node.may_store
            if name in _NOT_ARITHMETIC or node.chained != is_update or len(node.results) != 1:
                continue
            bounds = dict(node.variables)
            kinds = [FLOAT if bounds.get(s.type) == "float" else WORD for s in node.operands]
            result = FLOAT if bounds.get(node.results[0]) == "float" else WORD
            args = (Var(f"in{n}", kind) for n, kind in enumerate(kinds))
            with suppress(NodeTypeError):
                result_types(node, kinds, [result])
                if rules.best(apply(name, result, *args)):
                    yield name, WORD if name.endswith("int_to_fp") else result
        for inner in ("i1", "i8", "i16"):
            if rules.best(apply("sext_inreg", WORD, Var("a", WORD), Token(inner))):
                yield "sext_inreg", inner
        yield from ((n, "Other") for n in ("trap", "atomic_fence") if rules.best(apply(n, "")))

    def _operation_lacks(self) -> Iterator[str]:
        for node in _NEEDED:
            if (node, WORD) not in self.legal:
                yield f"nothing selects `{node}` of two {WORD} registers"
        for kind in self.roles.classes:
            for node in ("load", "store"):
                if MemoryAccess(node, kind) not in self.accesses:
                    yield f"nothing {node}s an {kind} at the address in a register"
        if MemoryAccess("extload", WORD, "i8") not in self.accesses:
            yield "nothing loads a byte: that is `zextload` or `sextload` of an i8"
        if MemoryAccess("truncstore", WORD, "i8") not in self.accesses:
            yield "nothing stores a byte: that is `truncstore` of an i8"

    def _for_llvm(self, rule: Pattern) -> Pattern | None:
        match = mapped(rule.match, _with_wide_booleans)
        root = match.node if isinstance(match, Apply) else ""
        variables = {variable.name: variable for variable in rule.variables}
        if root == "br" or any(variable.role == "symbol" for variable in rule.variables):
            return None
        values = (tree for tree in subtrees(match) if not is_number(tree, variables))
        if any("i1" in types_of(tree) for tree in (rule.match, *values)):
            return None
        try:
            result = self._fuser.fused(rule.results[0], variables, root == "brcond")
        except Unfusable:
            return None
        return replace(rule, match=match, results=(result,))

    def _describe_branches(self, comparisons: Comparisons) -> None:
        for macro in self.macros.values():
            if macro.inputs and macro.inputs[-1].kind == "label" and macro.ways:
                self.branches[macro.name] = BranchFacts(self._reach(macro))
        fused: dict[Tree, tuple[Emit, Variable | None]] = {}
        for test, (tree, limit) in comparisons.branches.items():
            with suppress(Unfusable):
                made = self._fuser.fused(tree, {"k": limit} if limit else {}, is_branch=True)
                if isinstance(made, Emit) and cost(made) == 1:
                    fused[test] = made, limit
        for test, (made, limit) in fused.items():
            assert isinstance(test, Apply) and isinstance(test.args[2], Token)
            a, b, condition = test.args[0], test.args[1], test.args[2].text
            other, its_limit = fused.get(
                compare(a, b, opposite(types_of(a)[0], condition)), (None, None)
            )
            if other and its_limit == limit and all(isinstance(x, Var) for x in made.args):
                swaps = other.args != made.args
                if not swaps or other.args[:-1] == made.args[-2::-1]:
                    facts = self.branches[made.instruction]
                    self.branches[made.instruction] = BranchFacts(
                        facts.reach, other.instruction, swaps
                    )

    def _reach(self, macro: PseudoMacro) -> tuple[int, int]:
        *before, (name, given) = macro.ways[0].steps
        label = Given(len(macro.inputs) - 1)
        if name in self.macros:
            return _ANYWHERE
        operand = self.model.instruction_named[name].operands[given.index(label)]
        field = self._basics.field(name, operand)
        if not (field and field.unit):
            return _ANYWHERE
        first, last = field.reach
        return first + sum(self.longest(step.instruction) for step in before), last - field.size

    def longest(self, instruction: str) -> int:
        """The most bytes that it takes."""
        opcode = opcode_of(self.machine, self.model.instruction_named[instruction])
        return opcode.codec.longest if opcode and not opcode.obstacle else 0


def _with_wide_booleans(tree: Tree) -> Tree:
    """In LLVM's DAG a comparison gives a word that is 0 or 1."""
    match tree:
        case Apply("setcc", ("i1",)):
            return replace(tree, types=(WORD,))
        case Apply("zext" | "anyext", ("i32",), (Apply("setcc") as test,)):
            return test
        case Apply("sext" | "sint_to_fp", _, (Apply("setcc") as test,)):
            return replace(tree, args=(replace(test, types=("i1",)),))  # true is -1 to these
    return tree


def plans(model: Model) -> dict[frozenset[str], Plan]:
    """One for each distinct set of features, of a model that has an `abi`."""
    found = {}
    for features, where in model.availability.alike.items():
        cpu = model.availability.first(where)[0] if model.processors else None
        plain = model.features_of(cpu)
        changes = [*(f"+{n}" for n in features - plain), *(f"-{n}" for n in plain - features)]
        found[features] = Plan(model, cpu, ",".join(sorted(changes, reverse=True)))
    return found


def faults_of(model: Model, planned: Mapping[frozenset[str], Plan]) -> list[tuple[str, str]]:
    """The code and the message of each thing that keeps a target from being a back end."""
    assert model.abi
    if clashes := [("abi-conflict", message) for message in conflicts(model.abi)]:
        return clashes
    availability, lacking = model.availability, dict[str, int]()
    for features, plan in planned.items():
        for lack in plan.lacks:
            lacking[lack] = lacking.get(lack, 0) | availability.alike[features]
    found = []
    for lack, where in lacking.items():
        on = f" on {', '.join(availability.labels(where))}" * (where != availability.everywhere)
        found.append(("backend-incomplete", f"{model.name} cannot be a back end{on}: {lack}"))
    return found

"""Whether the rows of a table from outside refer only to what it holds."""

from __future__ import annotations

import graphlib
from collections.abc import Collection, Container, Iterable, Mapping, Sized

from gpudsl.model import floats, syntax, trees
from gpudsl.model.behaviour import COORDINATES, EFFECTS, INDEX, OLD, QUERIES, Behaviour, Execution
from gpudsl.model.encoding import Encoding
from gpudsl.model.expr import Expr, Op, fields_of
from gpudsl.model.instructions import Form, Instruction, Operand
from gpudsl.model.patterns import Pattern
from gpudsl.model.pipeline import MAX_COUNT_BITS, MAX_FIGURE, Pipeline
from gpudsl.model.target import Model
from gpudsl.model.trees import Tree
from gpudsl.model.types import width

MAX_DEPTH = 64
"""Of a tree, an expression or a piece of syntax."""
MAX_BITS = 4096

_ARITY = {"not": 1, "neg": 1, "popcount": 1, "bit_length": 1, "feature": 1, "slice": 3, "if": 3}


def _need(holds: object, message: str) -> None:
    if not holds:
        raise ValueError(message)


def _among(names: Iterable[str | None], known: Container[str], what: str) -> None:
    for name in names:
        if name is not None and name not in known:
            raise ValueError(f"there is no {what} `{name}`")


def _index(index: int | None, table: Sized, what: str) -> None:
    if index is not None and not 0 <= index < len(table):
        raise ValueError(f"there is no {what} number {index}")


def _acyclic(graph: Mapping[str, Collection[str]], what: str) -> None:
    depths: dict[str, int] = {}
    try:
        for name in graphlib.TopologicalSorter(graph).static_order():
            _among([name], graph, what)
            depths[name] = 1 + max((depths[inner] for inner in graph[name]), default=0)
            _need(depths[name] <= 4 * MAX_DEPTH, f"the {what} `{name}` nests too deep")
    except graphlib.CycleError as cycle:
        raise ValueError(f"the {what} `{cycle.args[1][0]}` contains itself") from None


def _expr(expr: Expr | None, fields: Container[str] | None, depth: int = 0) -> None:
    if fields is not None and expr is not None:
        _among(fields_of(expr), fields, "field")
    if isinstance(expr, Op):
        _need(depth < MAX_DEPTH, "an expression nests too deep")
        wanted = max(2, len(expr.args)) if expr.op == "table" else _ARITY.get(expr.op, 2)
        _need(len(expr.args) == wanted, f"`{expr.op}` has {len(expr.args)} arguments")
        if expr.op == "slice":
            _, high, low = expr.args
            sound = isinstance(high, int) and isinstance(low, int) and 0 <= low <= high < MAX_BITS
            _need(sound, "a slice has no bit range")
        for arg in expr.args:
            _expr(arg, None, depth + 1)


def _pieces(pieces: Iterable[syntax.Piece], fields: Container[str], bits: int = MAX_BITS) -> None:
    for piece in pieces:
        _among([piece.field], fields, "field")
        inside = 0 <= piece.at <= piece.at + piece.width <= bits and 0 <= piece.low < MAX_BITS
        _need(inside, f"a piece of `{piece.field}` lies outside its word")


class _Validation:
    def __init__(self, model: Model) -> None:
        self.model = model
        self.features = {f"{sign}{f.name}" for f in model.features for sign in ("", "!")}
        self.sound: set[object] = set()
        self.operand_names = [tuple(each.name for each in row) for row in model.operand_lists]

    def machine(self) -> None:
        model = self.model
        _need(model.pointer_types, "there is no pointer type")
        _acyclic({f.name: f.implies for f in model.features}, "feature")
        _acyclic({r.name: r.parts for r in model.registers}, "register")
        _acyclic({c.name: c.includes for c in model.register_classes}, "register class")
        plain = {feature.name for feature in model.features}
        _among((name for f in model.features for name in f.excludes), plain, "feature")
        for cpu in model.processors:
            _among(cpu.features + cpu.options + cpu.switches, plain, "feature")
            _need(len(cpu.options) <= 8, f"`{cpu.name}` has too many options")
        for register in model.registers:
            spelt = all((register.asm, *register.aliases))
            _need(spelt or not register.codes, f"`{register.name}` has an empty spelling")
            _among((need for c in register.codes for need in c.requires), self.features, "feature")
        for group in model.register_classes:
            _among(group.members, model.register_named, "register")
            _among(group.copies_from, model.class_named, "register class")
            _expr(group.recode, {"code"})
        if abi := model.abi:
            named = (*abi.arguments, *abi.results, *abi.callee_saved, *abi.reserved)
            _among((abi.stack, abi.link, *named), model.register_named, "register")
            sizes = abi.stack_alignment, abi.data_alignment
            _need(all(0 < n <= 256 and not n & n - 1 for n in sizes), "an alignment is absurd")
        for constants in model.constants:
            slot = constants.literal.bits if constants.literal else 8
            _need(
                0 < constants.bits <= MAX_BITS and 0 < slot <= MAX_BITS, "constants have no width"
            )
        _need(not model.dialect or 0 < model.dialect.word_bytes <= 64, "the word size is absurd")
        _need(not model.dialect or all(model.dialect.comments), "a comment starts with nothing")
        for length in model.dialect.lengths if model.dialect else ():
            _need(0 < length.size <= MAX_BITS // 8, "a stated length is absurd")
        for node in model.nodes:
            for meaning in node.meanings:
                for tree in meaning.results:
                    self.tree(tree, {slot.name for slot in node.operands})

    def operands(self, operands: tuple[Operand, ...]) -> None:
        names = {operand.name for operand in operands}
        for operand in operands:
            if operand.tied_to is None and not isinstance(operand.partly_written, Op | str):
                if operand in self.sound:
                    continue
                self.sound.add(operand)
            _among([operand.register_class], self.model.class_named, "register class")
            _among([operand.register], self.model.register_named, "register")
            _among([operand.tied_to], names, "operand")
            _index(operand.constants, self.model.constants, "set of constants")
            least = operand.kind == "immediate" and operand.constants is None
            _need(least <= operand.bits <= MAX_BITS, f"`{operand.name}` has an absurd width")
            _expr(operand.predicate, {operand.name})
            _expr(operand.partly_written, names)

    def form(self, form: Form) -> None:
        model = self.model
        _index(form.operand_info, model.operand_lists, "operand list")
        operands = {operand.name: operand for operand in model.operands_of(form)}
        slots = (c.literal.field for c in model.constants if c.literal)
        choices = form.encoding.cases if form.encoding else ()
        fields = frozenset((*operands, *slots, *(choice.field for choice in choices)))
        for use in form.used_when:
            _among([use.register], model.register_named, "register")
            _expr(use.when, operands)
        _among((o.case[0] for o in operands.values() if o.case), operands, "operand")
        for choice in choices:
            _need(0 < choice.bits <= 64 and choice.cases, f"`{choice.operand}` has absurd cases")
            for case in choice.cases:
                _among((choice.operand, *case.operands), operands, "operand")
                _need(int(case.value, 16) >> choice.bits == 0, "a case is wider than its operand")
                self.encoding(case.encoding, case.operands)
        for index in form.syntax:
            _index(index, model.syntaxes, "syntax")
            if (index, form.operand_info) not in self.sound:
                self.sound.add((index, form.operand_info))
                self.syntax(model.syntaxes[index], operands, fields)
        for rule in form.rules:
            _expr(rule.condition, fields)
        if form.encoding:
            self.encoding(form.encoding, fields)

    def syntax(
        self,
        item: syntax.Syntax,
        operands: Mapping[str, Operand],
        fields: Container[str],
        depth: int = 0,
    ) -> None:
        _need(depth < MAX_DEPTH, "a syntax nests too deep")
        if isinstance(item, syntax.Number | syntax.Names | syntax.Assign):
            _pieces(item.place, fields)
            if isinstance(item, syntax.Number):
                _need(item.scale, "a number has no scale")
                _among([item.float_type, item.rounds], {"", *floats.FORMATS}, "float type")
                _need(item.rounds or not item.decimal, "a decimal float has no type")
                _need(item.pc_relative or not item.address, "an address has no unit")
        elif isinstance(item, syntax.RegisterName):
            _among([item.operand], operands, "operand")
            _expr(item.bits, fields)
        elif isinstance(item, syntax.Constant):
            _among([item.operand], operands, "operand")
            _need(
                operands[item.operand].constants is not None, f"`{item.operand}` has no constants"
            )
        elif isinstance(item, syntax.Require):
            _expr(item.condition, fields)
        elif isinstance(item, syntax.Seq | syntax.OneOf | syntax.Group):
            for inner in (*item.items, *getattr(item, "defaults", ())):
                self.syntax(inner, operands, fields, depth + 1)

    def encoding(self, encoding: Encoding, fields: Container[str]) -> None:
        _need(0 < encoding.size <= MAX_BITS // 8, f"{encoding.name} has an absurd size")
        _need(not int(encoding.mask, 16) >> 8 * encoding.size, "a mask is wider than its word")
        filler = encoding.written(None)
        _need(not filler >> 8 * encoding.size, "a filler is wider than its word")
        _need(not filler & int(encoding.mask, 16), "a filler lies in fixed bits")
        _pieces(encoding.pieces, fields, 8 * encoding.size)
        _among((name for name, _ in encoding.implied), fields, "field")
        for _, high, low in encoding.labels:
            _need(0 <= low <= high < 8 * encoding.size, "a label lies outside its word")
        for trailer in encoding.trailers:
            _among([trailer.field], fields, "field")
            _need(0 < trailer.size <= MAX_BITS // 8, "a trailer has an absurd size")
            _expr(trailer.when, fields)
        if encoding.bundle:
            _expr(Op("or", (encoding.bundle.last, encoding.bundle.needs)), fields)
        if encoding.clause:
            _expr(Op("or", (encoding.clause.start, encoding.clause.size)), fields)

    def instruction(self, row: Instruction) -> None:
        model = self.model
        _index(row.operand_info, model.operand_lists, "operand list")
        _index(row.instruction_class, model.instruction_classes, "instruction class")
        _need(0 <= row.num_defs <= len(row.operands), "it has more results than operands")
        _among(row.uses + row.defs, model.register_named, "register")
        _among(row.requires, self.features, "feature")
        _need(not any(variant.alias for variant in row.variants), "an alias is no view")
        lists = [row.operand_info]
        for variant in (view for main in row.variants for view in (main, *main.views)):
            _index(variant.form, model.forms, "form")
            _among(variant.requires, self.features, "feature")
            form = model.forms[variant.form]
            lists.append(form.operand_info)
            if form.encoding:
                stray = int(variant.value or "", 16) & ~int(form.encoding.mask, 16)
                _need(not stray, "its value has bits outside its mask")
        for index in lists:
            _need(row.operands == self.operand_names[index], "its operand lists disagree")
        self.trees(row.meaning, row.operands)
        for code in row.behaviours:
            _among(code.requires, self.features, "feature")
            if code.value >= 0 and (code.value, row.operands) not in self.sound:
                self.sound.add((code.value, row.operands))
                _index(code.value, model.behaviours, "behaviour")
                self.behaviour(model.behaviours[code.value], row.operands)

    def behaviour(self, row: Behaviour, given: Iterable[str]) -> None:
        names = {*given, OLD, INDEX, *COORDINATES}
        for action in row.actions:
            for tree in (action.value, action.when):
                if tree is not None:
                    self.tree(tree, names, acts=True)
            _need(len(action.names) <= len(trees.types_of(action.value)), "an action lacks results")
            names.update(action.names)
        for tree in row.results:
            self.tree(tree, names, acts=True)

    def execution(self) -> None:
        model, row = self.model, self.model.execution or Execution()
        _need(all(0 < code.value <= 64 for code in row.lanes), "a wave has an absurd width")
        _among(row.per_lane, model.class_named, "register class")
        listed = [name for name, _ in (*row.computed, *row.modes)]
        _among([name for each in row.assumes for name, _ in each.modes], dict(row.modes), "mode")
        _among((row.mask, row.thread_id, *row.arguments, *listed), model.register_named, "register")
        for count, bodies in ((1, row.computed), (3, row.float_modes)):
            for _, body in bodies:
                _need(len(body.results) == count, "a register or a float mode has no value")
                self.behaviour(body, ())
        calls: dict[str, set[str]] = {routine.name: set() for routine in model.routines}
        for routine in model.routines:
            body = routine.body
            self.behaviour(body, (p.name for p in routine.parameters if isinstance(p, trees.Var)))
            used = trees.subtrees(*body.results, *(action.value for action in body.actions))
            calls[routine.name].update(t.node for t in used if isinstance(t, trees.Apply))
        _acyclic({name: inner & calls.keys() - {name} for name, inner in calls.items()}, "routine")

    def _own_node(self, tree: trees.Apply) -> None:
        """One that only behaviours have."""
        if self.model.routine_for(tree):
            return
        _among([tree.node], QUERIES.keys() | EFFECTS.keys(), "node")
        slots = QUERIES.get(tree.node) or EFFECTS.get(tree.node, ())
        sound = len(tree.args) == len(slots) or "*options" in slots and len(tree.args) > 1
        _need(sound, f"`{tree.node}` has {len(tree.args)} operands")
        if "space" in slots:
            spaces = self.model.execution.memories if self.model.execution else ()
            _among([getattr(tree.args[0], "text", "")], [each.name for each in spaces], "memory")

    def pattern(self, row: Pattern) -> None:
        names = {variable.name for variable in row.variables}
        _among(row.requires, self.features, "feature")
        _among([row.instruction], self.model.instruction_named, "instruction")
        _expr(row.guard, names)
        for variable in row.variables:
            if variable.predicate is not None:
                _expr(variable.predicate, {variable.name})
        self.trees(() if row.hooks else (row.match, *row.results), names)

    def trees(self, roots: Iterable[Tree], names: Container[str]) -> None:
        """The results of one node come in a row, and that node is looked at once."""
        last = None
        for tree in roots:
            if type(tree) is trees.Result and tree.of is last:
                _index(tree.index, trees.types_of(last), "result")
            else:
                self.tree(tree, names)
                last = tree.of if type(tree) is trees.Result else None

    def tree(self, tree: Tree, names: Container[str], depth: int = 0, acts: bool = False) -> None:
        model = self.model
        _need(depth < MAX_DEPTH, "a tree nests too deep")
        for child in trees.children(tree):
            if type(child) is not trees.Var or child.name not in names:
                self.tree(child, names, depth + 1, acts)
        match tree:
            case trees.Apply() if acts and tree.node not in model.node_named:
                self._own_node(tree)
            case trees.Apply():
                if (node := model.node_named.get(tree.node)) is None:
                    raise ValueError(f"there is no node `{tree.node}`")
                if not node.variadic and len(tree.args) != len(node.operands):
                    raise ValueError(f"`{tree.node}` has {len(tree.args)} operands")
            case trees.Const():
                _need(0 <= tree.value < 1 << width(tree.type), "a constant does not fit its type")
            case trees.Emit():
                _among([tree.instruction], model.instruction_named, "instruction")
                row = model.instruction_named[tree.instruction]
                wanted = len(row.operands) - row.num_defs
                if len(tree.args) != wanted and "Variadic" not in row.flags:
                    raise ValueError(f"{row.name} is given {len(tree.args)} operands")
            case trees.Var():
                _among([tree.name], names, "variable")
            case trees.Result():
                _index(tree.index, trees.types_of(tree.of), "result")
            case trees.Choice():
                _need(tree.alternatives, "a choice has no alternative")
                _among((n for a in tree.alternatives for n, _ in a.binds), names, "variable")
            case trees.Transform():
                _expr(tree.expr, names)
            case trees.Physical():
                _among([tree.register], model.register_named, "register")


def _pipeline(model: Model, tables: Pipeline) -> None:
    """A table of one processor keeps the rows of others, with their opcodes and registers."""
    numbered = {row.opcode: row for row in model.instructions}

    def over(group: int, expr: Expr) -> None:
        _index(group, tables.groups, "group")
        for part in tables.groups[group] if isinstance(expr, Op | str) else ():
            on(part.opcodes, expr)

    def on(opcodes: Iterable[int], expr: Expr) -> None:
        _expr(expr, None)
        if fields := set(fields_of(expr)):
            for row in filter(None, map(numbered.get, opcodes)):
                _among(fields, row.operands, "operand")

    for part in (part for group in tables.groups for part in group):
        on(part.opcodes, part.when)
    accesses = [row.access for rows in (tables.marks, tables.raises, tables.waits) for row in rows]
    accesses += (access for row in tables.raises for access in row.blocks)
    accesses += (access for row in tables.spacings for access in (row.first, row.second))
    for access in accesses:
        over(access.group, access.key)
        _index(access.marked, tables.marks, "mark")
        _among(access.classes, model.class_named, "register class")
    _among((mark.whole for mark in tables.marks), model.class_named, "register class")
    positive = [row.count for row in tables.units] + [row.width for row in tables.issue]
    figures: list[int] = []
    for cost in tables.costs:
        over(cost.group, 1)
        _among(dict(cost.occupies), {unit.name for unit in tables.units}, "unit")
        positive += cost.slots, *dict(cost.occupies).values()
        figures += cost.latency, *dict(cost.results).values()
    for wait in tables.waits:
        for count in wait.counts:
            over(wait.access.group, count.count)
            _need(0 < count.most < 1 << MAX_COUNT_BITS, f"{count.counter} has too many bits")
    for filler in tables.fillers:
        row = model.instruction_named.get(filler.instruction)
        on([row.opcode] if row else [], filler.states)
    for spacing in tables.spacings:
        for group in (spacing.counting, *dict(spacing.lapses)):
            _index(group, tables.groups, "group")
        positive += spacing.states, *dict(spacing.lapses).values()
    is_sound = all(positive) and all(0 <= n <= MAX_FIGURE for n in positive + figures)
    _need(is_sound, "a figure of timing is out of range")


def validate(model: Model) -> None:
    """Raises ValueError, with the row and the cause, at the first thing that is amiss."""
    check = _Validation(model)
    check.machine()
    check.execution()
    for operands in model.operand_lists:
        check.operands(operands)
    for form in model.forms:
        check.form(form)
    _need(len(model.instruction_named) == len(model.instructions), "two instructions share a name")
    rows: list[Instruction | Pattern] = [*model.instructions, *model.patterns]
    for row in rows:
        try:
            check.pattern(row) if isinstance(row, Pattern) else check.instruction(row)
        except ValueError as problem:
            raise ValueError(f"in {row.name}, {problem}") from None
    if model.pipeline:
        _pipeline(model, model.pipeline)
    for relation in model.relations:
        _among(
            (name for pair in relation.pairs for name in pair),
            model.instruction_named,
            "instruction",
        )

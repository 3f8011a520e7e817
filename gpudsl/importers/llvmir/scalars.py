"""Scalars of any type, built from the nodes and types that a target has.

An integer that no class holds is kept in a wider one, or as two halves. A node that has no pattern
is widened or expanded where a rule for that exists; otherwise it is built as it is, and the
selector says why it fails.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache
from typing import TypeAlias

from gpudsl.importers.llvmir.dag import Branch, DagBlock, FunctionDag, Jump
from gpudsl.importers.llvmir.ir import UnheldType
from gpudsl.importers.llvmir.layout import power_of_two
from gpudsl.model.trees import Const, Fact, Lane, Pack, Token, Tree, Var, types_of
from gpudsl.model.types import constant_bits, signed, type_info, width

SHIFTS = ("shl", "srl", "sra", "rotl", "rotr")
FLUSHES = Fact("flushes_denormals", (1,))


class Scalar:
    """A value in one register (`tree`), or in `parts`: one wider scalar, or a low and high half."""

    __slots__ = ("bits", "builder", "constant", "fill", "lane", "parts", "sum", "tree", "type")

    def __init__(
        self, builder: DagBuilder, type_name: str, tree: Tree | None = None, *parts: Scalar
    ) -> None:
        self.builder, self.type, self.tree, self.parts = builder, type_name, tree, parts
        self.bits = width(type_name)
        self.constant = tree.value if isinstance(tree, Const) else None
        self.fill = ""
        """`zext` or `sext`, where the wider scalar's extra bits are known to be such."""
        self.sum: tuple[Scalar, int] | None = None
        """A scalar and the constant that was added to it to give this one."""
        self.lane: tuple[Tree, int] | None = None
        """The vector in one register that this is a lane of, and which lane."""

    @property
    def is_float(self) -> bool:
        return self.type[0] != "i"

    def like(self, value: Scalar | float) -> Scalar:
        return value if isinstance(value, Scalar) else self.builder.number(self.type, value)

    def op(self, name: str, *others: Scalar | float) -> Scalar:
        return self.builder.op(name, self.type, self, *map(self.like, others))

    def test(self, condition: str, other: Scalar | float) -> Scalar:
        """A comparison, such as `ult` or `oeq`."""
        return self.builder.op("setcc", "i1", self, self.like(other), f"set{condition}")

    def choose(self, if_true: Scalar, if_false: Scalar | float) -> Scalar:
        if self.constant is not None:
            return if_true if self.constant else if_true.like(if_false)
        return self.builder.op("select", if_true.type, self, if_true, if_true.like(if_false))

    def to(self, type_name: str, fill: str = "zext") -> Scalar:
        """Truncated or extended; with an empty `fill`, by any bits."""
        return self.builder.resize(self, type_name, fill)

    def cast(self, type_name: str) -> Scalar:
        """The same bits under another type."""
        if type_name == self.type:
            return self
        if self.constant is not None:
            return self.builder.constant(type_name, self.constant)
        return self.builder.op("bitconvert", type_name, self)

    def as_integer(self) -> Scalar:
        return self.cast(f"i{self.bits}")

    def shift(self, name: str, amount: Scalar | int) -> Scalar:
        by = amount.to("i32") if isinstance(amount, Scalar) else self.builder.number("i32", amount)
        return self if by.constant == 0 else self.builder.op(name, self.type, self, by)

    def plus(self, offset: int) -> Scalar:
        """Constants gather in one outermost `add`, where an addressing mode can take them."""
        if self.constant is not None:
            return self.like(self.constant + offset)
        base, known = self.sum or (self, 0)
        if not (total := signed(known + offset, self.bits)):
            return base
        result = base + total
        result.sum = base, total
        return result

    # fmt: off
    def __add__(self, n: Scalar | float) -> Scalar: return self.op("f" * self.is_float + "add", n)
    def __sub__(self, n: Scalar | float) -> Scalar: return self.op("f" * self.is_float + "sub", n)
    def __mul__(self, n: Scalar | float) -> Scalar: return self.op("f" * self.is_float + "mul", n)
    def __neg__(self) -> Scalar: return self.op("fneg") if self.is_float else self.like(0) - self
    def __and__(self, n: Scalar | int) -> Scalar: return self.op("and", n)
    def __or__(self, n: Scalar | int) -> Scalar: return self.op("or", n)
    def __xor__(self, n: Scalar | int) -> Scalar: return self.op("xor", n)
    def __invert__(self) -> Scalar: return self.op("xor", -1)
    def __lshift__(self, n: Scalar | int) -> Scalar: return self.shift("shl", n)
    def __rshift__(self, n: Scalar | int) -> Scalar: return self.shift("srl", n)
    # fmt: on


Argument: TypeAlias = Scalar | str
"""A string is a condition or a type."""
Rule: TypeAlias = Callable[[str, str, Sequence[Argument], tuple[Fact, ...]], Scalar | None]
"""From a node, its result's type, its operands and its facts to other nodes, if it knows how."""


def facts_of(**facts: int) -> tuple[Fact, ...]:
    return tuple(Fact(name, (int(value),)) for name, value in facts.items() if value)


class DagBuilder:
    def __init__(self, dag: FunctionDag, rules: Sequence[Rule]) -> None:
        self.dag, self._rules = dag, rules
        self._holding = holding = dag.support.selector.classes.holding
        self.integers = [
            name
            for name in ("i8", "i16", "i32", "i64")
            if holding(name) and (width(name) >= 32 or dag.support("add", (name,), name, name))
        ]
        """The types that the target computes in, narrowest first."""
        self.form = cache(self._form)
        self.flushed = frozenset[str]()
        """The types on which every operation gets the fact `flushes_denormals`."""

    def _form(self, type_name: str) -> tuple[str, ...]:
        """The types of a scalar's `parts`."""
        if type_name == "i1":
            return ()
        bits = width(type_name)
        wider = next((name for name in self.integers if width(name) >= bits), None)
        if type_name[0] != "i" and not self._holding(type_name) or not self.integers:
            raise UnheldType(f"no register class holds {type_name}", type_name)
        if type_name[0] != "i" or wider == type_name:
            return ()
        if wider or power_of_two(bits) != bits:
            return (wider or f"i{power_of_two(bits)}",)
        return (f"i{bits // 2}",) * 2

    def held(self, tree: Tree) -> Scalar:
        return Scalar(self, types_of(tree)[0], tree)

    def joined(self, low: Scalar, high: Scalar) -> Scalar:
        return Scalar(self, f"i{low.bits * 2}", None, low, high)

    def constant(self, type_name: str, bits: int) -> Scalar:
        bits &= (1 << width(type_name)) - 1
        if not (form := self.form(type_name)):
            return self.held(Const(type_name, bits))
        parts = (self.constant(name, bits >> n * width(name)) for n, name in enumerate(form))
        found = Scalar(self, type_name, None, *parts)
        found.constant = bits
        return found

    def number(self, type_name: str, value: float) -> Scalar:
        bits = int(value) if type_name[0] == "i" else constant_bits(type_name, value)
        return self.constant(type_name, bits)

    def symbol(self, name: str, type_name: str) -> Scalar:
        return self.held(Var(f"@{name}", type_name))

    def tree(self, arg: Argument) -> Tree:
        if isinstance(arg, str):
            return Token(arg)
        if arg.tree is None:
            raise UnheldType(f"no register class holds {arg.type}", arg.type)
        return arg.tree

    def whole(self, value: Scalar) -> Tree:
        """It in one register, even if it is too wide to compute with in one."""
        if len(value.parts) == 2 and self._holding(value.type):
            return self.dag.own(Pack(value.type, tuple(self.registers(value.parts))))
        return self.tree(value)

    def apart(self, tree: Tree) -> Scalar:
        """The reverse of `whole`."""
        form = self.form(types_of(tree)[0])
        if len(form) != 2:
            return self.held(tree)
        low, high = (self.held(self.dag.own(Lane(tree, n, name))) for n, name in enumerate(form))
        return self.joined(low, high)

    def supports(
        self, name: str, result: str, *args: Argument, facts: tuple[Fact, ...] = ()
    ) -> bool:
        if (result and self.form(result)) or any(isinstance(a, Scalar) and a.parts for a in args):
            return False
        operands = (arg.type if isinstance(arg, Scalar) else Token(arg) for arg in args)
        return self.dag.support(name, (result,) if result else (), *operands, facts=facts)

    def node(self, name: str, result: str, *args: Argument, facts: tuple[Fact, ...] = ()) -> Scalar:
        """This very node, whether or not it has a pattern."""
        if self.form(result):
            raise UnheldType(f"`{name}` is not supported on {result}", result)
        return self.held(self.dag.node(name, (result,), [*map(self.tree, args)], facts))

    def effect(self, name: str, *args: Argument, facts: tuple[Fact, ...] = ()) -> None:
        self.dag.node(name, (), [*map(self.tree, args)], facts)

    def op(self, name: str, result: str, *args: Argument, facts: tuple[Fact, ...] = ()) -> Scalar:
        """The value of a node, by whatever means the target has."""
        if self.flushed and name not in ("select", "bitconvert") and FLUSHES not in facts:
            types = (arg.type for arg in args if isinstance(arg, Scalar))
            facts += (FLUSHES,) * (not self.flushed.isdisjoint((result, *types)))
        if not self.supports(name, result, *args, facts=facts):
            for rule in self._rules:
                if (found := rule(name, result, args, facts)) is not None:
                    return found
        return self.node(name, result, *args, facts=facts)

    def resize(self, value: Scalar, type_name: str, fill: str) -> Scalar:
        bits, form = width(type_name), self.form(type_name)
        grows = bits > value.bits
        if bits == value.bits:
            return value
        if value.constant is not None:
            negative = fill == "sext" and value.constant >> value.bits - 1
            return self.constant(type_name, value.constant - (negative << value.bits))
        if len(form) == 1:
            found = Scalar(self, type_name, None, self.resize(value, form[0], fill))
            found.fill = fill if grows else ""
            return found
        if len(value.parts) == 1:
            inner = value.parts[0]
            if grows and fill == "zext" and value.fill != fill:
                inner &= (1 << value.bits) - 1
            elif grows and fill == "sext" and value.fill != fill:
                inner = self.op("sext_inreg", inner.type, inner, value.type)
            return self.resize(inner, type_name, fill)
        if value.parts and not grows:
            return self.resize(value.parts[0], type_name, fill)
        if form:
            low = self.resize(value, form[0], fill)
            return self.joined(
                low, low.shift("sra", low.bits - 1) if fill == "sext" else low.like(0)
            )
        return self.op((fill or "zext") if grows else "trunc", type_name, value)

    def are_paired(self, types: Sequence[str]) -> bool:
        """Whether these are the lanes of a vector that one register holds."""
        return len(types) == 2 and types[0] == types[1] and types[0] in self.dag.support.paired

    def vector(self, lanes: Sequence[Scalar]) -> Tree:
        """A node's operand. A pair that was taken apart is used as it was."""
        if not self.are_paired([lane.type for lane in lanes]):
            return self.packed(lanes)
        (low, high), name = lanes, f"v2{lanes[0].type}"
        if low.constant is not None and high.constant is not None:
            return Const(name, low.constant | high.constant << low.bits)
        if low.lane and high.lane and low.lane[0] is high.lane[0] and low.lane[1] < high.lane[1]:
            return low.lane[0]
        return self.dag.node("build_vector", (name,), [self.tree(lane) for lane in lanes])

    def lanes(self, vector: Tree) -> list[Scalar]:
        """The reverse of `vector`."""
        info = type_info(types_of(vector)[0])
        if not self.are_paired([info.element] * info.lanes):
            return self.unpacked(vector)
        found = []
        for index in range(info.lanes):
            args = vector, Const("i32", index)
            found.append(self.held(self.dag.node("extractelt", (info.element,), args)))
            found[-1].lane = vector, index
        return found

    def in_pairs(
        self, name: str, operands: Sequence[Sequence[Scalar]], facts: tuple[Fact, ...]
    ) -> list[Scalar] | None:
        """A node on vectors, two lanes at a time; None if the target cannot do that."""
        count, lane = len(operands[0]), operands[0][0].type
        pair, alike = f"v2{lane}", all(len(o) == count and o[0].type == lane for o in operands)
        facts += (FLUSHES,) * (lane in self.flushed)
        if count < 2 or not alike or not self.are_paired([lane, lane]):
            return None
        if not self.dag.support(name, (pair,), *[pair] * len(operands), facts=facts):
            return None
        found = []
        for start in range(0, count - 1, 2):
            args = [self.vector(operand[start : start + 2]) for operand in operands]
            found += self.lanes(self.dag.node(name, (pair,), args, facts))
        if count % 2:
            found.append(self.op(name, lane, *(operand[-1] for operand in operands), facts=facts))
        return found

    def packed(self, lanes: Sequence[Scalar]) -> Tree:
        """A vector whose lanes stay in their own registers."""
        trees = tuple(self.dag.local(self.tree(lane)) for lane in lanes)
        return self.dag.own(Pack(f"v{len(lanes)}{lanes[0].type}", trees))

    def unpacked(self, vector: Tree) -> list[Scalar]:
        info = type_info(types_of(vector)[0])
        return [self.held(self.dag.own(Lane(vector, n, info.element))) for n in range(info.lanes)]

    def regroup(self, values: Sequence[Scalar], types: Sequence[str]) -> list[Scalar]:
        """The same run of bits, low end first, cut into other scalars."""
        if (paired := self._regroup_pairs(values, types)) is not None:
            return paired
        found, index, used = [], 0, 0
        for type_name in types:
            bits, filled, whole = width(type_name), 0, None
            while filled < bits and index < len(values):
                source = values[index]
                if source.type == type_name and not used and not filled:
                    piece = source
                else:
                    piece = (source.as_integer() >> used).to(f"i{bits}") << filled
                whole = piece if whole is None else whole | piece
                step = min(bits - filled, source.bits - used)
                filled, used = filled + step, used + step
                if used == source.bits:
                    index, used = index + 1, 0
            assert whole is not None
            found.append(whole.cast(type_name))
        return found

    def _regroup_pairs(self, values: Sequence[Scalar], types: Sequence[str]) -> list[Scalar] | None:
        """Words as the pairs that they hold, or the reverse, without taking a register apart."""
        given, node = [value.type for value in values], self.dag.node
        if len(set(given)) != 1 or len(set(types)) != 1:
            return None
        if given[0] == "i32" and len(types) == 2 * len(given) and self.are_paired(types[:2]):
            pairs = (node("bitconvert", (f"v2{types[0]}",), [self.tree(v)]) for v in values)
            return [lane for pair in pairs for lane in self.lanes(pair)]
        if types[0] == "i32" and len(given) == 2 * len(types) and self.are_paired(given[:2]):
            pairs = (self.vector(values[n : n + 2]) for n in range(0, len(values), 2))
            return [self.held(node("bitconvert", ("i32",), [pair])) for pair in pairs]
        return None

    def registers(self, values: Iterable[Scalar]) -> list[Tree]:
        """The values as the current block sees them, one tree for each register."""
        found = []
        for value in values:
            found += (
                self.registers(value.parts) if value.parts else [self.dag.local(self.tree(value))]
            )
        return found

    def new_block(self, types: Iterable[str] = ()) -> tuple[DagBlock, list[Scalar]]:
        """A block and its parameters."""
        block = DagBlock()

        def parameter(type_name: str) -> Scalar:
            if form := self.form(type_name):
                return Scalar(self, type_name, None, *map(parameter, form))
            block.parameters.append(self.dag.new_input(type_name))
            return self.held(block.parameters[-1])

        return block, [parameter(type_name) for type_name in types]

    def jump(self, target: DagBlock, args: Iterable[Scalar] = ()) -> None:
        self.dag.block.exit = Jump(target, self.registers(args))

    def branch(self, condition: Scalar, taken: DagBlock, other: DagBlock) -> None:
        self.dag.block.exit = Branch(self.dag.local(self.tree(condition)), taken, other)

    def loop(self, *initial: Scalar) -> Loop:
        return Loop(self, initial)


class Loop:
    """`values` change each time round: call `proceed_if`, then `repeat`, and read them after it."""

    def __init__(self, builder: DagBuilder, initial: Sequence[Scalar]) -> None:
        self._builder, self._end = builder, DagBlock()
        self._head, self.values = builder.new_block(value.type for value in initial)
        builder.jump(self._head, initial)
        builder.dag.enter(self._head)

    def __iter__(self) -> Iterator[Scalar]:
        return iter(self.values)

    def proceed_if(self, condition: Scalar) -> None:
        body = DagBlock()
        self._builder.branch(condition, body, self._end)
        self._builder.dag.enter(body)

    def repeat(self, *values: Scalar) -> None:
        self._builder.jump(self._head, values)
        self._builder.dag.enter(self._end)

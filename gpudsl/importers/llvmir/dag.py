"""A function's blocks, each a DAG in the making. Blocks take parameters in place of phis."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from gpudsl.importers.llvmir.ir import IRLine
from gpudsl.isel import Names, Selection, Selector
from gpudsl.model.trees import Apply, Const, Fact, Token, Tree, Var, subtrees, types_of
from gpudsl.model.types import LABEL

CALL, RETURN = "CALL", "RETURN"
INLINEASM = "INLINEASM"
"""Its operands are its results, a `Symbol`, and its inputs. The symbol is a format string for
the names of those registers."""


class Jump(NamedTuple):
    target: DagBlock
    args: list[Tree]


class Branch(NamedTuple):
    condition: Tree
    taken: DagBlock
    other: DagBlock


class Pseudo(NamedTuple):
    """Inline assembly, or a call or a return on a target with no frame.

    `results` takes what it gives.
    """

    name: str
    args: list[Tree]
    results: DagBlock | None = None
    symbol: str = ""
    """The callee, or the assembly's text."""
    ties: tuple[tuple[int, int], ...] = ()
    """Each result that starts with the value of an argument, with that argument."""


@dataclass(eq=False)
class DagBlock:
    parameters: list[Var] = field(default_factory=list)
    effects: list[Tree] = field(default_factory=list)
    """Its chained nodes, in order."""
    exports: dict[int, tuple[Var, Tree]] = field(default_factory=dict)
    """The values that later blocks read, by `id`, with the input that each is to them."""
    exit: Jump | Branch | Pseudo | None = None
    line: IRLine = IRLine(0, "")
    """Where its exit comes from."""


class Support:
    """Which nodes a target has patterns for, whatever their operands are."""

    def __init__(self, selector: Selector) -> None:
        self.selector = selector
        self.intrinsics = {node.intrinsic: node for node in selector.model.nodes if node.intrinsic}
        self._known: dict[tuple[object, ...], bool] = {}

    def _code(self, tree: Tree) -> Selection | None:
        selector = self.selector
        if not selector.can_select(tree):
            return None
        return selector.cover([tree], [tree], {}, Names(selector.model))

    @cached_property
    def condition_class(self) -> str | None:
        """The class of a comparison's result, which may depend on the processor."""
        args = Var("a", "i32"), Var("b", "i32"), Token("seteq")
        code = self._code(Apply("setcc", ("i1",), args))
        return getattr(code.results[0], "register_class", None) if code else None

    @cached_property
    def asked_facts(self) -> frozenset[str]:
        """The facts that any pattern tests."""
        trees = subtrees(*(pattern.match for pattern in self.selector.model.patterns))
        return frozenset(f.name for tree in trees if isinstance(tree, Apply) for f in tree.facts)

    @cached_property
    def inverts_branches(self) -> bool:
        """Whether one instruction branches on a false condition."""
        flipped = Apply("xor", ("i1",), (Var("c", "i1"), Const("i1", 1)))
        code = self._code(Apply("brcond", (), (flipped, Var("target", LABEL))))
        return code is not None and len(code.instructions) == 1

    @cached_property
    def paired(self) -> frozenset[str]:
        """The 16-bit types of which one register holds two, with ways in and out of it."""

        def fits(lane: str) -> bool:
            pair = f"v2{lane}"
            return bool(
                self.selector.classes.holding(pair)
                and self("build_vector", (pair,), lane, lane)
                and all(self("extractelt", (lane,), pair, Const("i32", n)) for n in (0, 1))
                and self("bitconvert", (pair,), "i32")
                and self("bitconvert", ("i32",), pair)
            )

        return frozenset(filter(fits, ("f16", "bf16", "i16")))

    def __call__(
        self, node: str, types: tuple[str, ...], *operands: str | Tree, facts: tuple[Fact, ...] = ()
    ) -> bool:
        """An operand is a value's type, or a token or a constant."""
        key = node, types, operands, facts
        if key not in self._known:
            args = tuple(
                Var(f"x{n}", arg) if isinstance(arg, str) else arg for n, arg in enumerate(operands)
            )
            self._known[key] = self.selector.can_select(Apply(node, types, args, facts))
        return self._known[key]


class FunctionDag:
    def __init__(self, support: Support) -> None:
        self.support = support
        self.blocks: list[DagBlock] = []
        """Each comes after those whose values it reads."""
        self.block = DagBlock()
        self.line = IRLine(0, "")
        self.origins: dict[int, tuple[Tree, DagBlock, IRLine]] = {}
        """For each node by `id`: the node, which this keeps alive, and where it was made."""
        self._nodes = support.selector.model.node_named
        self._shared: dict[tuple[object, ...], Tree] = {}
        self._inputs = 0

    def new_input(self, type_name: str) -> Var:
        self._inputs += 1
        return Var(f"v{self._inputs}", type_name)

    def enter(self, block: DagBlock) -> None:
        self.block.line = self.line
        self.blocks.append(block)
        self.block, self._shared = block, {}

    def local(self, tree: Tree) -> Tree:
        """A value as the current block sees it."""
        origin = self.origins.get(id(tree))
        if origin is None or origin[1] is self.block:
            return tree
        exports = origin[1].exports
        if id(tree) not in exports:
            exports[id(tree)] = self.new_input(types_of(tree)[0]), tree
        return exports[id(tree)][0]

    def own(self, tree: Tree) -> Tree:
        self.origins[id(tree)] = tree, self.block, self.line
        return tree

    def node(
        self, name: str, types: tuple[str, ...], args: Sequence[Tree], facts: tuple[Fact, ...] = ()
    ) -> Tree:
        """A node of the current block. Equal ones without effects are one."""
        own = tuple(map(self.local, args))
        if self._nodes[name].chained:
            self.block.effects.append(self.own(Apply(name, types, own, facts)))
            return self.block.effects[-1]
        key = name, types, facts, *(a if isinstance(a, Var | Const | Token) else id(a) for a in own)
        if key not in self._shared:
            self._shared[key] = self.own(Apply(name, types, own, facts))
        return self._shared[key]

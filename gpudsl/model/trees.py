"""The trees of patterns and meanings, which also serve as the DAGs that are selected."""

from __future__ import annotations

from collections.abc import Collection, Iterable
from typing import TypeAlias

from msgspec.structs import replace

from gpudsl.model.expr import Expr, format_expr
from gpudsl.model.floats import FORMATS
from gpudsl.model.record import Record
from gpudsl.model.types import bits_to_float, immediate_value, type_info


class Var(Record, frozen=True, tag_field="kind", tag="var"):
    """A pattern's variable, an instruction's operand in its meaning, or an input of a DAG."""

    name: str
    """What it is called."""
    type: str
    """Its value type."""


class Const(Record, frozen=True, tag_field="kind", tag="const"):
    """A constant, as its unsigned bit pattern."""

    type: str
    """Its value type."""
    value: int
    """Its bits."""


class Token(Record, frozen=True, tag_field="kind", tag="token"):
    """A node's operand that is no value: a condition code (`setolt`) or a type (`i8`)."""

    text: str
    """The condition code or the type."""


class Fact(Record, frozen=True):
    """In a pattern, the node's `name` must be one of `values`. In a DAG, it is `values[0]`.

    A node's unstated facts are 0. The standard ones are `address_space`, `volatile`, `ordering`
    (LLVM's AtomicOrdering), `scope`, `contract` and `one_use`, which the selector counts itself.
    """

    name: str
    """What it is about."""
    values: tuple[int, ...]
    """The values that it may have."""


class Apply(Record, frozen=True, tag_field="kind", tag="apply"):
    """A node on its operands. `types` are its results'; as an operand it is its first result."""

    node: str
    """The name of the node."""
    types: tuple[str, ...]
    """The types of its results."""
    args: tuple[Tree, ...] = ()
    """Its operands."""
    facts: tuple[Fact, ...] = ()
    """What else holds of it."""


class Result(Record, frozen=True, tag_field="kind", tag="result"):
    """One result of an `Apply` or `Emit` that has several."""

    of: Tree
    """The tree that has several results."""
    index: int
    """Which of them, from 0."""


class Alternative(Record, frozen=True):
    """One of the trees that a `Choice` may be."""

    tree: Tree
    """What it matches."""
    binds: tuple[tuple[str, Const], ...] = ()
    """The variables that this alternative sets, in place of matching them."""


class Choice(Record, frozen=True, tag_field="kind", tag="choice"):
    """Alternatives, complex patterns and folded modifiers.

    It matches as the first alternative with which the whole pattern matches. In a meaning it is
    the first alternative whose `binds` the operands satisfy.
    """

    alternatives: tuple[Alternative, ...]
    """In the order in which they are tried."""


class Emit(Record, frozen=True, tag_field="kind", tag="emit"):
    """An instruction, with one argument for each operand after its results, defaults included.

    Equal `Emit`s within one pattern are one instruction.
    """

    instruction: str
    """The name of the instruction."""
    types: tuple[str, ...]
    """The types of its results."""
    args: tuple[Tree, ...] = ()
    """Its inputs."""


class Transform(Record, frozen=True, tag_field="kind", tag="transform"):
    """An immediate computed from immediate variables (see `immediate_value`), cut to its type."""

    type: str
    """Its value type."""
    expr: Expr
    """How it is computed."""
    optional: bool = False
    """It is dropped on a processor whose form of the instruction has no such operand."""


class Physical(Record, frozen=True, tag_field="kind", tag="physical"):
    """A register by name, as an argument of `Emit`."""

    register: str
    """The name of the register."""
    type: str
    """The value type that it holds."""


class Lane(Record, frozen=True, tag_field="kind", tag="lane"):
    """The `index`th `type`-sized part of a value, from the low end: EXTRACT_SUBREG.

    Where `type` is as wide as the value, it is the same bits under another type.
    """

    of: Tree
    """The whole value."""
    index: int
    """Which part, from 0."""
    type: str
    """The value type of the part."""


class Pack(Record, frozen=True, tag_field="kind", tag="pack"):
    """A value from its parts, low end first: REG_SEQUENCE."""

    type: str
    """The value type of the whole."""
    args: tuple[Tree, ...]
    """The parts."""


Tree: TypeAlias = (
    Var | Const | Token | Apply | Result | Choice | Emit | Transform | Physical | Lane | Pack
)


def types_of(tree: Tree) -> tuple[str, ...]:
    """The types of the values that `tree` yields: none for a token or a store."""
    if type(tree) is Var or type(tree) is Const or type(tree) is Lane:
        return (tree.type,)
    if isinstance(tree, (Apply, Emit)):
        return tree.types
    if isinstance(tree, Token):
        return ()
    if isinstance(tree, Result):
        return (types_of(tree.of)[tree.index],)
    if isinstance(tree, Choice):
        return types_of(tree.alternatives[0].tree)
    return (tree.type,)


def signature_of(args: Iterable[Tree]) -> tuple[str, ...]:
    """The type of each operand of a node, or for a token its text."""
    return tuple([arg.text if type(arg) is Token else types_of(arg)[0] for arg in args])


_LEAVES = frozenset({Var, Const, Token, Physical})


def children(tree: Tree) -> tuple[Tree, ...]:
    if type(tree) in _LEAVES:  # an `isinstance` that fails is slow on a Struct
        return ()
    if type(tree) is Apply or type(tree) is Emit or type(tree) is Pack:
        return tree.args
    if type(tree) is Result or type(tree) is Lane:
        return (tree.of,)
    if type(tree) is Choice:
        return tuple(alternative.tree for alternative in tree.alternatives)
    return ()


def rebuilt(tree: Tree, args: Iterable[Tree]) -> Tree:
    """A tree other than a `Choice` with new children."""
    if type(tree) in (Apply, Emit, Pack):
        return replace(tree, args=tuple(args))
    return replace(tree, of=next(iter(args))) if type(tree) in (Result, Lane) else tree


def subtrees(*roots: Tree) -> Collection[Tree]:
    """The roots and all that is under them, parents first and each object once."""
    found: dict[int, Tree] = {}
    pending = [*roots[::-1]]
    while pending:
        if (key := id(tree := pending.pop())) not in found:
            found[key] = tree
            if type(tree) not in _LEAVES:
                pending += children(tree)[::-1]
    return found.values()


def format_constant(type_name: str, pattern: int) -> str:
    if type_name in FORMATS:
        return repr(bits_to_float(type_name, pattern))
    return hex(pattern) if type_info(type_name).vector else str(immediate_value(type_name, pattern))


def format_tree(tree: Tree) -> str:
    """`tree` in TableGen's notation. Of a `Choice` that sets modifiers, the plain form alone."""
    match tree:
        case Var():
            return f"{tree.type}:${tree.name}"
        case Const():
            return f"({tree.type} {format_constant(tree.type, tree.value)})"
        case Token():
            return tree.text
        case Apply():
            facts = [f"{fact.name}={'|'.join(map(str, fact.values))}" for fact in tree.facts]
            return _call(tree.node + (f"<{', '.join(facts)}>" if facts else ""), tree.args)
        case Emit():
            return _call(tree.instruction, tree.args)
        case Pack():
            return _call(f"pack<{tree.type}>", tree.args)
        case Lane():
            return _call(f"lane<{tree.type}, {tree.index}>", (tree.of,))
        case Result():
            return f"{format_tree(tree.of)}:{tree.index}"
        case Transform():
            return f"({tree.type} {format_expr(tree.expr)})"
        case Physical():
            return tree.register
        case Choice():
            if tag := _operand_with_cases(tree):
                return _call(f"cases<${tag}>", children(tree))
            if all(alternative.binds for alternative in tree.alternatives):
                return format_tree(tree.alternatives[-1].tree)
            return _call("any_of", children(tree))


def _operand_with_cases(choice: Choice) -> str:
    """Its name, if each alternative first sets it, and then matches operands named after it."""
    tags = {each.binds[0][0] if each.binds else "" for each in choice.alternatives}
    tag, names = tags.pop(), (t.name for t in subtrees(choice) if isinstance(t, Var))
    return tag if not tags and all(name.startswith(f"{tag}_") for name in names) else ""


def _call(head: str, args: tuple[Tree, ...]) -> str:
    return f"({head} {', '.join(map(format_tree, args))})" if args else f"({head})"

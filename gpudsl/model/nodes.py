"""Selection DAG nodes and their type rules."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Literal, TypeAlias

from gpudsl.diagnostics import Source
from gpudsl.model.record import Record
from gpudsl.model.trees import Tree
from gpudsl.model.types import POINTER, type_info

Role: TypeAlias = Literal["value", "immediate", "symbol", "label", "condition", "type"]
Bound: TypeAlias = Literal["any", "int", "float", "vector"]

INT_CONDITIONS = (
    "seteq", "setne", "setgt", "setge", "setlt", "setle", "setugt", "setuge", "setult", "setule",
)  # fmt: skip
FLOAT_CONDITIONS = (
    "setoeq", "setogt", "setoge", "setolt", "setole", "setone", "seto", "setuo",
    "setueq", "setugt", "setuge", "setult", "setule", "setune",
)  # fmt: skip


def swapped_condition(condition: str) -> str:
    """The condition that says the same of the operands swapped."""
    return condition.translate(str.maketrans("gl", "lg"))


class Slot(Record, frozen=True, omit_defaults=False):
    """An operand of a node. A `condition` or a `type` is given as a `Token`."""

    name: str
    """What the node's meanings call it."""
    type: str
    """A value type, or one of the node's type variables; '' for a condition."""
    role: Role = "value"
    """What kind of thing it is given."""


class TypeRule(Record, frozen=True):
    """How type `a` stands to type `b`, beyond what shared variables say."""

    kind: Literal["narrower", "same_size", "element_of"]
    """The relation: `a` is narrower than `b`, is as wide as `b`, or is an element of `b`."""
    a: str
    """A type, or a type variable."""
    b: str
    """Another."""


class Meaning(Record, frozen=True):
    """A target node's results in terms of other nodes, at one choice of types."""

    operand_types: tuple[str, ...]
    """For a `Token`, its text."""
    results: tuple[Tree, ...]
    """Each `Var` is named after a slot."""


class Node(Record, frozen=True):
    """TableGen's SDNode with its SDTypeProfile."""

    name: str
    """The name of its definition."""
    results: tuple[str, ...]
    """The type of each result, or one of its type variables."""
    operands: tuple[Slot, ...]
    """What it takes, in order."""
    variables: tuple[tuple[str, Bound], ...] = ()
    """The type variables. `int` and `float` admit vectors of those too."""
    rules: tuple[TypeRule, ...] = ()
    """What else its types must satisfy."""
    variadic: bool = False
    """The last slot repeats."""
    commutative: bool = False
    """In its first two operands."""
    may_load: bool = False
    """Whether it may read memory."""
    may_store: bool = False
    """Whether it may write memory."""
    side_effects: bool = False
    """Whether it has any other effect."""
    has_chain: bool = False
    """It keeps its order though it has none of those effects, as a branch does."""
    convergent: bool = False
    """Whether it matters which lanes run it together."""
    intrinsic: str = ""
    """The LLVM IR intrinsic that this node stands for, without type suffixes."""
    meanings: tuple[Meaning, ...] = ()
    """What it computes, at each choice of types."""
    description: str = ""
    """What it is, for people."""
    source: Source | None = None
    """Where it is defined."""

    @property
    def chained(self) -> bool:
        """Whether it keeps its order among the chained nodes of a DAG."""
        return self.may_load or self.may_store or self.side_effects or self.has_chain


class NodeTypeError(ValueError):
    """The operands break a node's type rules. `operand` is the index at fault, if one is."""

    def __init__(self, message: str, operand: int | None = None) -> None:
        super().__init__(message)
        self.operand = operand


_BOUND_NAMES = {"int": "an integer type", "float": "a float type", "vector": "a vector type"}
_INFERRED: dict[object, tuple[str, ...]] = {}
_MOST_INFERRED = 20_000


def within(type_name: str, bound: Bound) -> bool:
    info = type_info(type_name)
    return bound == "any" or (info.vector if bound == "vector" else info.kind == bound)


def compatible(a: str, b: str) -> bool:
    """Whether two types may be the same, given that `iPTR` is some integer."""
    if a == b:
        return True
    other = type_info(a if b == POINTER else b)
    return POINTER in (a, b) and other.kind == "int" and not other.vector


def result_types(
    node: Node, operands: Sequence[str], stated: Sequence[str] = ()
) -> tuple[str, ...]:
    """Check the operands' types (a token's text) and infer the results', the first `stated`."""
    # Nodes of one profile share the answer, though not the words of a fault.
    profile = node.operands, node.results, node.variables, node.rules, node.variadic
    if (found := _INFERRED.get(key := (profile, tuple(stated), *operands))) is None:
        if len(_INFERRED) > _MOST_INFERRED:
            _INFERRED.clear()
        found = _INFERRED[key] = _inferred(node, operands, stated)
    return found


def _inferred(node: Node, operands: Sequence[str], stated: Sequence[str]) -> tuple[str, ...]:
    slots = node.operands
    if node.variadic and len(operands) >= len(slots) - 1:
        slots = slots[:-1] + slots[-1:] * (len(operands) - len(slots) + 1)
    if len(operands) != len(slots):
        raise NodeTypeError(f"`{node.name}` takes {len(slots)} operands, not {len(operands)}")
    bounds = dict(node.variables)
    bound: dict[str, tuple[str, str]] = {}

    def unify(wanted: str, found: str, what: str, index: int | None) -> None:
        why = ""
        if wanted in bound:
            wanted, like = bound[wanted]
            why = f", like {like}"
        elif wanted in bounds:
            if within(found, bounds[wanted]):
                bound[wanted] = found, what
                return
            wanted = _BOUND_NAMES[bounds[wanted]]
        if not compatible(wanted, found):
            raise NodeTypeError(
                f"{what} of `{node.name}` must be {wanted}{why}, not {found}", index
            )

    for index, (slot, found) in enumerate(zip(slots, operands, strict=True)):
        if slot.role != "condition":
            unify(slot.type, found, f"operand `{slot.name}`", index)
        elif found not in _conditions_for(operands[0]):
            raise NodeTypeError(f"`{found}` does not compare {operands[0]} values", index)
    for wanted, found in zip(node.results, stated, strict=False):
        unify(wanted, found, "the result", None)
    types = {name: found for name, (found, _) in bound.items()}
    for rule in node.rules:
        _apply(node, rule, types)
    if any(name in bounds and name not in types for name in node.results):
        raise NodeTypeError(f"the result type of `{node.name}` must be stated")
    return tuple(types.get(name, name) for name in node.results)


def _conditions_for(type_name: str) -> tuple[str, ...]:
    return FLOAT_CONDITIONS if type_info(type_name).kind == "float" else INT_CONDITIONS


def _apply(node: Node, rule: TypeRule, types: dict[str, str]) -> None:
    if rule.kind == "element_of" and rule.b in types:
        types.setdefault(rule.a, type_info(types[rule.b]).element)
    if rule.a not in types or rule.b not in types:
        return
    a, b = types[rule.a], types[rule.b]
    if POINTER in (a, b):
        return
    holds, words = {
        "narrower": (type_info(a).bits < type_info(b).bits, "narrower than"),
        "same_size": (type_info(a).bits == type_info(b).bits, "as wide as"),
        "element_of": (type_info(b).element == a, "the element of"),
    }[rule.kind]
    if not holds:
        raise NodeTypeError(f"in `{node.name}`, {a} must be {words} {b}")

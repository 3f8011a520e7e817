"""The words in which a behaviour acts: on registers, lanes and the program counter."""

from __future__ import annotations

import functools
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any, NoReturn, TypeVar, cast, overload

from gpudsl.lang.instructions import NoPattern
from gpudsl.lang.recording import recording
from gpudsl.lang.registers import Register
from gpudsl.lang.sites import fault
from gpudsl.lang.types import I, J, T, U, i1, i32, i64, type_name
from gpudsl.lang.values import Value, const, tree_of, wrap
from gpudsl.model.trees import Apply, Const, Lane, Physical, Token, Tree, Var, types_of
from gpudsl.model.types import type_info, width

_Function = TypeVar("_Function", bound=Callable[..., object])


def query(node: str, result: str, *args: Tree) -> Value[Any]:
    return wrap(Value, Apply(node, (result,), args))


def integer(value: Value[Any] | int, what: str) -> Tree:
    tree = tree_of(const(i32, value) if isinstance(value, int) else value, what)
    if type_info(found := types_of(tree)[0]).kind != "int" or type_info(found).vector:
        raise fault("type-mismatch", f"{what} must be an integer, not {found}")
    return tree


def truth(value: Value[i1], what: str) -> Tree:
    if (found := types_of(tree := tree_of(value, what))[0]) != "i1":
        raise fault("type-mismatch", f"{what} must be i1, not {found}", "compare it with 0")
    return tree


def _is_place(tree: Tree) -> bool:
    if isinstance(tree, Lane):
        return _is_place(tree.of)
    if isinstance(tree, Apply):
        return tree.node in ("piece", "indexed") and _is_place(tree.args[0])
    return isinstance(tree, Physical) or isinstance(tree, Var) and not tree.name.startswith("%")


def _place(place: Register | Value[U], value_type: str, what: str) -> Tree:
    """A whole register or operand takes on the type; a part of one keeps its own."""
    if isinstance(place, Register):
        return Physical(recording().definitions.register(place), value_type)
    if not _is_place(tree := tree_of(place, what)):
        message = f"{what} must be an operand, a register, or a part of one"
        raise fault("behaviour-misuse", message)
    if isinstance(tree, Var):
        return Var(tree.name, value_type)
    if isinstance(tree, Physical):
        return Physical(tree.register, value_type)
    if isinstance(tree, Apply) and tree.node == "indexed":
        inner = _place(wrap(Value, tree.args[0]), value_type, what)
        return Apply("indexed", (value_type,), (inner, tree.args[1]))
    if width(own := types_of(tree)[0]) != width(value_type):
        raise fault("type-mismatch", f"{what} is a part of type {own}, which {value_type} is not")
    return tree


def read(value_type: type[T], place: Register | Value[U]) -> Value[T]:
    """A register, or an operand under any type: `read(i32, src)` has the high half of an f16's too.

    It is the value from before the instruction. Bits that the register lacks are 0.
    """
    name = type_name(value_type)
    if isinstance(place, Value) and isinstance(absent := place.__tree__, Const):
        return wrap(Value, Const(name, absent.value & (1 << width(name)) - 1))
    tree = _place(place, name, "what `read` reads")
    return wrap(Value, tree if types_of(tree)[0] == name else Lane(tree, 0, name))


def write(place: Register | Value[U], value: Value[T]) -> None:
    """Sets an operand or a register, with zeros above the value.

    Where `place` is a `part`, `lane` or `piece` of one, the rest of the register stays.
    A write to an operand that is `Absent` is dropped.
    """
    tree = tree_of(value, "what `write` writes")
    if "__absent__" in getattr(place, "__dict__", ()):
        return
    target = _place(place, types_of(tree)[0], "the place that `write` sets")
    recording().act(Apply("write", (), (target, tree)))


def _operand(value: Value[T], word: str) -> Var:
    if not isinstance(tree := tree_of(value, f"what `{word}` takes"), Var) or not _is_place(tree):
        raise fault("behaviour-misuse", f"`{word}` takes a whole operand")
    return tree


def indexed(place: Value[T], offset: Value[J]) -> Value[T]:
    """The register that lies `offset` codes beyond an operand's, to read or to write."""
    tree = _operand(place, "indexed")
    return query("indexed", tree.type, tree, integer(offset, "an offset"))


def is_constant(operand: Value[T]) -> Value[i1]:
    """Whether an operand that may be either is a constant, and no register."""
    return query("is_constant", "i1", _operand(operand, "is_constant"))


def is_per_lane(operand: Value[T]) -> Value[i1]:
    """Whether an operand is a register of which each lane has its own."""
    return query("is_per_lane", "i1", _operand(operand, "is_per_lane"))


def piece(value_type: type[T], whole: Value[U], index: Value[J] | int) -> Value[T]:
    """As `part`, with an index that is a value. Past the end it is 0."""
    tree = tree_of(whole, "the operand of `piece`")
    return query("piece", type_name(value_type), tree, integer(index, "an index"))


def choose(index: Value[J], first: Value[T], /, *others: Value[T]) -> Value[T]:
    """The option with this number, from 0. A greater number gives the last."""
    options = [tree_of(option, "each option of `choose`") for option in (first, *others)]
    if len(found := {types_of(option)[0] for option in options}) > 1:
        message = f"the options of `choose` must have one type, not {' and '.join(sorted(found))}"
        raise fault("type-mismatch", message)
    return query("choose", found.pop(), integer(index, "an index"), *options)


@contextmanager
def when(condition: Value[i1]) -> Iterator[None]:
    """The effects in this block take place only where the condition holds."""
    held, tree = recording(), truth(condition, "the condition of `when`")
    outer = held.guard
    held.guard = tree if outer is None else Apply("and", ("i1",), (outer, tree))
    yield
    held.guard = outer


@contextmanager
def all_lanes() -> Iterator[None]:
    """The effects in this block take place in the lanes that are off, too."""
    held = recording()
    outer, held.all_lanes = held.all_lanes, True
    yield
    held.all_lanes = outer


def lane_id() -> Value[i32]:
    """Each lane's own number in its wave."""
    return query("lane_id", "i32")


def lane_count() -> Value[i32]:
    """How many lanes a wave has."""
    return query("lane_count", "i32")


def active() -> Value[i1]:
    """Whether the lane is on."""
    return query("active", "i1")


def from_lane(value: Value[T], lane: Value[J] | int) -> Value[T]:
    """The value as another lane has it, on or off. The lane's number wraps round."""
    tree = tree_of(value, "the value of `from_lane`")
    return query("from_lane", types_of(tree)[0], tree, integer(lane, "a lane's number"))


def to_lane(value: Value[T], lane: Value[J]) -> Value[T]:
    """Each lane that is on sends its value to a lane, which gets the last sender's, or else 0."""
    tree = tree_of(value, "the value of `to_lane`")
    return query("to_lane", types_of(tree)[0], tree, integer(lane, "a lane's number"))


def ballot(condition: Value[i1]) -> Value[i64]:
    """A bit for each lane in which the condition holds, whether it is on or off."""
    return query("ballot", "i64", truth(condition, "the condition of `ballot`"))


def together(lanes: Value[J]) -> None:
    """Where lanes are independent: waits until those with a bit here have come too, or ended."""
    recording().act(Apply("together", (), (integer(lanes, "a set of lanes"),)))


def pc(value_type: type[I]) -> Value[I]:
    """The address of this instruction."""
    return query("pc", type_name(value_type))


def next_pc(value_type: type[I]) -> Value[I]:
    """The address of the instruction after it."""
    return query("next_pc", type_name(value_type))


def elapsed() -> Value[i64]:
    """How many instructions the wave has run. It stands in for a clock."""
    return query("elapsed", "i64")


def jump(address: Value[T]) -> None:
    """Goes on at a label or an address."""
    recording().act(Apply("jump", (), (tree_of(address, "the address of `jump`"),)))


def stop() -> None:
    """Ends the wave, or where lanes are independent, the lane."""
    recording().act(Apply("stop", ()))


def arrive() -> None:
    """Counts the wave as having come to its group's barrier."""
    recording().act(Apply("arrive", ()))


def wait() -> None:
    """Waits until all of the group's waves have arrived as often as this one."""
    recording().act(Apply("wait", ()))


def no_behaviour() -> NoReturn:
    """Says that what the instruction does is not described. To reach it is then an error."""
    raise NoPattern


def fail(message: str) -> None:
    """Ends the run with an error at this instruction."""
    recording().act(Apply("fail", (), (Token(str(message)),)))


@overload
def routine(function: _Function, /) -> _Function: ...
@overload
def routine(*, ambient: bool) -> Callable[[_Function], _Function]: ...
def routine(function: Any = None, /, *, ambient: bool = False) -> Any:
    """Makes a function a part of behaviour that is stored once, and shown by its name.

    Its arguments are values, and types, numbers or members of an Enum, for each mix of which it is
    traced. The registers that an `ambient` one reads need not be among an instruction's `uses`.

        @routine
        def with_sign(x: Value[F], negate: Value[i1]) -> Value[F]:
            return select(negate, fneg(x), x)
    """
    if function is None:
        return functools.partial(routine, ambient=ambient)

    @functools.wraps(function)
    def call(*args: object, **keywords: object) -> object:
        if keywords:
            raise fault("behaviour-misuse", "a routine takes its arguments by position")
        return recording().definitions.call(function, ambient, args)

    return cast(Any, call)

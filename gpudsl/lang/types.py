"""Value types. They are classes, so that a type checker can tell them apart."""

from __future__ import annotations

from typing import ClassVar, Generic

from typing_extensions import TypeVar, TypeVarTuple

from gpudsl.lang.sites import fault
from gpudsl.model.types import type_info


class ValueType:
    """TableGen's ValueType. A subclass's name says what it is: `class v3i16(VectorOf[i16])`."""

    bits: ClassVar[int] = 0
    """The size of the whole value."""
    lanes: ClassVar[int] = 1

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        info = type_info(cls.__name__)
        cls.bits, cls.lanes = info.bits, info.lanes


class IntType(ValueType):
    """Integers and vectors of them. As a type variable's bound it is SDTCisInt."""


class FloatType(ValueType):
    """Floats and vectors of them. As a type variable's bound it is SDTCisFP."""


class VectorType(ValueType):
    """Vectors. As a type variable's bound it is SDTCisVec."""


T = TypeVar("T", bound=ValueType)
"""Any value type."""
U = TypeVar("U", bound=ValueType)
"""A second value type."""
I = TypeVar("I", bound=IntType)
"""An integer type."""
J = TypeVar("J", bound=IntType)
"""A second integer type."""
F = TypeVar("F", bound=FloatType)
"""A float type."""
G = TypeVar("G", bound=FloatType)
"""A second float type."""
V = TypeVar("V", bound=VectorType)
"""A vector type."""
Ts = TypeVarTuple("Ts")
"""Any number of values, as in `Signature[T, Unpack[Ts]]`."""


class VectorOf(VectorType, Generic[T]):
    """A vector of `T`."""


# A table, a line for each.
# ruff: noqa: E701
# fmt: off
class i1(IntType): """A 1-bit integer: a truth value."""
class i8(IntType): """An 8-bit integer."""
class i16(IntType): """A 16-bit integer."""
class i32(IntType): """A 32-bit integer."""
class i64(IntType): """A 64-bit integer."""
class i128(IntType): """A 128-bit integer."""
class iPTR(IntType): """An address: any of the target's `pointer_types`."""
class f16(FloatType): """An IEEE half."""
class bf16(FloatType): """A bfloat16."""
class f32(FloatType): """An IEEE single."""
class f64(FloatType): """An IEEE double."""
class label(ValueType): """The type of a basic block."""

class v2i8(VectorOf[i8], IntType): """Two i8."""
class v4i8(VectorOf[i8], IntType): """Four i8."""
class v2i16(VectorOf[i16], IntType): """Two i16."""
class v4i16(VectorOf[i16], IntType): """Four i16."""
class v2i32(VectorOf[i32], IntType): """Two i32."""
class v3i32(VectorOf[i32], IntType): """Three i32."""
class v4i32(VectorOf[i32], IntType): """Four i32."""
class v8i32(VectorOf[i32], IntType): """Eight i32."""
class v16i32(VectorOf[i32], IntType): """Sixteen i32."""
class v2i64(VectorOf[i64], IntType): """Two i64."""
class v4i64(VectorOf[i64], IntType): """Four i64."""
class v2f16(VectorOf[f16], FloatType): """Two f16."""
class v4f16(VectorOf[f16], FloatType): """Four f16."""
class v2f32(VectorOf[f32], FloatType): """Two f32."""
class v3f32(VectorOf[f32], FloatType): """Three f32."""
class v4f32(VectorOf[f32], FloatType): """Four f32."""
class v8f32(VectorOf[f32], FloatType): """Eight f32."""
class v16f32(VectorOf[f32], FloatType): """Sixteen f32."""
class v2f64(VectorOf[f64], FloatType): """Two f64."""
class v4f64(VectorOf[f64], FloatType): """Four f64."""
# fmt: on

_ABSTRACT = (ValueType, IntType, FloatType, VectorType, VectorOf)


def is_concrete(value_type: object) -> bool:
    is_type = isinstance(value_type, type) and issubclass(value_type, ValueType)
    return is_type and value_type not in _ABSTRACT


_OURS = {name: each for name, each in list(globals().items()) if is_concrete(each)}
_LAST_USED: dict[str, type[ValueType]] = {}
"""Every description that has been loaded may have left a class of the same name."""


def not_concrete(value_type: object) -> str:
    return f"`{getattr(value_type, '__name__', value_type)}` is not a value type such as i32 or f32"


def type_name(value_type: type[ValueType]) -> str:
    if not is_concrete(value_type):
        raise fault("type-abstract", not_concrete(value_type))
    _LAST_USED[value_type.__name__] = value_type
    return value_type.__name__


def type_named(name: str) -> type[ValueType]:
    """The class of a type: ours, or else that of the description which is running."""
    if found := _OURS.get(name) or _LAST_USED.get(name):
        return found
    pending = [ValueType]
    for candidate in pending:
        if candidate.__name__ == name:
            return candidate
        pending += reversed(candidate.__subclasses__())
    raise fault("type-abstract", f"no value type is called `{name}`")

"""Intrinsics that say what standard nodes say, or that only add a scope to an atomic."""

from collections.abc import Iterator
from typing import Generic

from gpudsl import (
    F,
    I,
    Multiclass,
    Rewrite,
    T,
    Value,
    f32,
    f64,
    i16,
    i32,
    i64,
    iPTR,
    let,
    multiclass,
    new_node,
    node,
    pack,
    part,
    pattern,
    rewrite,
    type_profile,
)
from gpudsl.nodes import (
    FloatBinary,
    FloatUnary,
    IntBinary,
    fabs,
    fceil,
    ffloor,
    fmaxnum,
    fminnum,
    froundeven,
    fsqrt,
    ftrunc,
    mulhs,
    mulhu,
)

from ..atomics import (
    ATOM_ADD,
    ATOM_AND,
    ATOM_DEC,
    ATOM_EXCH,
    ATOM_INC,
    ATOM_MAX_S,
    ATOM_MIN_S,
    ATOM_OR,
    ATOM_XOR,
    ATOM_ADD_f32,
    ATOM_ADD_f64,
)
from ..classes.addresses import Register64, Space
from ..classes.atomic import Atom, Consistency, Order, Scope
from ..classes.families import FloatOp1, FloatOp2, IntOp2
from ..convert import CVT_RMI, CVT_RNI, CVT_RPI, CVT_RZI
from ..floating import FABS, FMAX, FMIN, SQRT
from ..integer import MUL_HI_S, MUL_HI_U
from ..move import PACK_i64, UNPACK_i64, bitcast
from ..processors import SM60


def float_unary(name: str, op: FloatOp1) -> FloatOp1:
    @node(f"nvvm_{name.replace('.', '_')}", intrinsic=f"llvm.nvvm.{name}")
    class synonym(FloatUnary[F]):
        def meaning(self) -> Value[F]:
            return op(self.value)

    return synonym


def float_binary(name: str, op: FloatOp2) -> FloatOp2:
    @node(f"nvvm_{name.replace('.', '_')}", intrinsic=f"llvm.nvvm.{name}")
    class synonym(FloatBinary[F]):
        def meaning(self) -> Value[F]:
            return op(self.lhs, self.rhs)

    return synonym


def int_binary(name: str, op: IntOp2) -> IntOp2:
    @node(f"nvvm_{name.replace('.', '_')}", intrinsic=f"llvm.nvvm.{name}")
    class synonym(IntBinary[I]):
        def meaning(self) -> Value[I]:
            return op(self.lhs, self.rhs)

    return synonym


@multiclass
class IntSynonyms(Multiclass, Generic[I]):
    vt: type[I]
    letters: str
    """What stands for the type in an intrinsic's name."""

    @pattern
    def high_half(self, a: Value[I], b: Value[I]) -> Iterator[Rewrite]:
        vt, t = self.vt, self.letters
        yield rewrite(int_binary(f"mulhi.{t}", mulhs)(a, b), to=MUL_HI_S[vt].rr(a, b))
        yield rewrite(int_binary(f"mulhi.u{t}", mulhu)(a, b), to=MUL_HI_U[vt].rr(a, b))


@multiclass
class FloatSynonyms(Multiclass, Generic[F]):
    vt: type[F]
    letters: str

    @pattern
    def exact(self, a: Value[F], b: Value[F]) -> Iterator[Rewrite]:
        vt, t = self.vt, self.letters
        yield rewrite(float_binary(f"fmin.{t}", fminnum)(a, b), to=FMIN[vt].rr(a, b))
        yield rewrite(float_binary(f"fmax.{t}", fmaxnum)(a, b), to=FMAX[vt].rr(a, b))
        yield rewrite(float_unary(f"round.{t}", froundeven)(a), to=CVT_RNI[vt](a))
        yield rewrite(float_unary(f"trunc.{t}", ftrunc)(a), to=CVT_RZI[vt](a))
        yield rewrite(float_unary(f"floor.{t}", ffloor)(a), to=CVT_RMI[vt](a))
        yield rewrite(float_unary(f"ceil.{t}", fceil)(a), to=CVT_RPI[vt](a))
        yield rewrite(float_unary(f"fabs.{vt.__name__}", fabs)(a), to=FABS[vt](a))


NVVM_i16, NVVM_i32, NVVM_i64 = IntSynonyms(i16, "s"), IntSynonyms(i32, "i"), IntSynonyms(i64, "ll")
NVVM_f32, NVVM_f64 = FloatSynonyms(f32, "f"), FloatSynonyms(f64, "d")


@pattern
def square_root(a: Value[f32]) -> Rewrite:
    return rewrite(float_unary("sqrt.f", fsqrt)(a), to=SQRT[f32](a))


@node(intrinsic="llvm.nvvm.d2i.lo")
class d2i_lo(Value[i32]):
    value: Value[f64]

    def meaning(self) -> Value[i32]:
        return part(i32, self.value, 0)


@node(intrinsic="llvm.nvvm.d2i.hi")
class d2i_hi(Value[i32]):
    value: Value[f64]

    def meaning(self) -> Value[i32]:
        return part(i32, self.value, 1)


@node(intrinsic="llvm.nvvm.lohi.i2d")
class lohi_i2d(Value[f64]):
    low: Value[i32]
    high: Value[i32]

    def meaning(self) -> Value[f64]:
        return pack(f64, self.low, self.high)


@pattern
def halves_of_double(a: Value[f64], low: Value[i32], high: Value[i32]) -> Iterator[Rewrite]:
    halves = UNPACK_i64(bitcast(i64, f64)(a))
    yield rewrite(d2i_lo(a), to=halves[0])
    yield rewrite(d2i_hi(a), to=halves[1])
    yield rewrite(lohi_i2d(low, high), to=bitcast(f64, i64)(PACK_i64(low, high)))


@type_profile
class Updating(Value[T]):
    address: Value[iPTR]
    value: Value[T]


@multiclass
class Scoped(Multiclass, Generic[T]):
    """CUDA's `atomicAdd_block`, `atomicAdd_system` and their kin."""

    atom: Atom[T]
    intrinsic: str

    @pattern
    def scoped(self, addr: Register64, b: Value[T]) -> Iterator[Rewrite]:
        for scope in (Scope.CTA, Scope.SYS):
            intrinsic = f"llvm.nvvm.atomic.{self.intrinsic}{scope.spelling}.{self.atom.vt.__name__}"
            name = intrinsic.removeprefix("llvm.nvvm.").replace(".", "_")
            op = new_node(Updating, name, intrinsic=intrinsic, may_load=True, may_store=True)
            how = Consistency(Order.UNSAID, scope, Space.GENERIC)
            yield rewrite(op(addr, b), to=self.atom.itself["areg_64"].r(how, addr, b))


with let(requires=[SM60]):
    SCOPED_ADD = {vt: Scoped(atom, "add.gen.i") for vt, atom in ATOM_ADD.items()}
    SCOPED_AND = {vt: Scoped(atom, "and.gen.i") for vt, atom in ATOM_AND.items()}
    SCOPED_OR = {vt: Scoped(atom, "or.gen.i") for vt, atom in ATOM_OR.items()}
    SCOPED_XOR = {vt: Scoped(atom, "xor.gen.i") for vt, atom in ATOM_XOR.items()}
    SCOPED_MIN = {vt: Scoped(atom, "min.gen.i") for vt, atom in ATOM_MIN_S.items()}
    SCOPED_MAX = {vt: Scoped(atom, "max.gen.i") for vt, atom in ATOM_MAX_S.items()}
    SCOPED_EXCH = {vt: Scoped(atom, "exch.gen.i") for vt, atom in ATOM_EXCH.items()}
    SCOPED_INC = Scoped(ATOM_INC, "inc.gen.i")
    SCOPED_DEC = Scoped(ATOM_DEC, "dec.gen.i")
    SCOPED_ADD_f32 = Scoped(ATOM_ADD_f32, "add.gen.f")
    SCOPED_ADD_f64 = Scoped(ATOM_ADD_f64, "add.gen.f")

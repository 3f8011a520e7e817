"""The hardest constructs of NVPTX, GCN and R600. Clean under mypy --strict and pyright."""

from collections.abc import Callable
from enum import Enum
from typing import Annotated, Generic, TypeAlias, TypeVar

from typing_extensions import NamedTuple, Unpack

from gpudsl import (
    Absent,
    Bits,
    Emits,
    F,
    Field,
    Fixed,
    FloatType,
    I,
    Imm,
    InRange,
    InRegister,
    Instruction,
    Keyword,
    Kind,
    Kinds,
    Multiclass,
    Register,
    RegisterClass,
    Results,
    Rewrite,
    Signature,
    Symbol,
    T,
    TiedTo,
    Ts,
    Value,
    any_of,
    bits,
    const,
    encoding,
    f32,
    f64,
    fixed,
    i1,
    i32,
    i64,
    instruction,
    iPTR,
    lane,
    member,
    multiclass,
    no_pattern,
    node,
    one_use,
    operand,
    pack,
    pattern,
    registers,
    rewrite,
    signature,
    tuples,
    v2i32,
    v4i32,
)
from gpudsl.nodes import FloatCond, add, fadd, fdiv, fmul, sub

from .examples import OFF, VGPR, VGPR_32, Cayman, Negatable, Pair, RECIP_IEEE_eg, Reg, VReg_64

R = TypeVar("R")
A = TypeVar("A")
ZERO, ON = const(i32, 0), const(i1, 1)


# --- NVPTX LD_VEC: two widths by six addressing modes, with flags that print as keywords ---
class Volatile(Keyword, Enum):
    NO, YES = (0, ""), (1, ".volatile")


class Space(Keyword, Enum):
    GENERIC, GLOBAL, SHARED = (0, ""), (1, ".global"), (3, ".shared")


class Vec(Keyword, Enum):
    V2, V4 = (2, ".v2"), (4, ".v4")


class Sign(Keyword, Enum):
    UNSIGNED, SIGNED, FLOAT = (0, ".u"), (1, ".s"), (2, ".f")


class Quad(NamedTuple, Generic[T]):
    dst1: Reg[T]
    dst2: Reg[T]
    dst3: Reg[T]
    dst4: Reg[T]


@operand
class Plus(Generic[A]):
    base: A
    offset: Imm[i32] = ZERO
    asm = "$base+$offset"


@instruction
class Load(Instruction, Generic[R, A]):
    asm = "ld$vol$space$vec$sign$width {$results}, [$addr];"
    may_load = True

    def pattern(self, vol: Volatile, space: Space, vec: Vec, sign: Sign, width: int, addr: A) -> R:
        no_pattern()


@multiclass
class Addressed(Multiclass, Generic[R]):
    @member
    def avar(self) -> Load[R, Symbol[iPTR]]:
        return Load()

    @member
    def areg(self) -> Load[R, Reg[i32]]:
        return Load()

    @member
    def areg_64(self) -> Load[R, Reg[i64]]:
        return Load()

    @member
    def ari(self) -> Load[R, Plus[Reg[i32]]]:
        return Load()

    @member
    def ari_64(self) -> Load[R, Plus[Reg[i64]]]:
        return Load()

    @member
    def asi(self) -> Load[R, Plus[Symbol[iPTR]]]:
        return Load()


@multiclass
class LoadVector(Multiclass, Generic[T]):
    vt: type[T]

    @member
    def v2(self) -> Addressed[Pair[T]]:
        return Addressed()

    @member
    def v4(self) -> Addressed[Quad[T]]:
        return Addressed()


LDV_f32 = LoadVector(f32)  # LDV_f32_v2_avar to LDV_f32_v4_asi

# --- GCN: one multiclass for VOP1, VOP2 and VOPC, and one VOP3 class for every arity ---
VCC, EXEC = Register("vcc", 106), Register("exec", 126)
SGPRS = registers("s{}", 102)
SReg_32 = RegisterClass([i32, f32], SGPRS)
SReg_64 = RegisterClass([i1, i64, f64], tuples("s[{}:{}]", SGPRS, 2, align=2))
SReg_128 = RegisterClass([v4i32], tuples("s[{}:{}]", SGPRS, 4, align=4))
VSrc, VReg = InRegister(VGPR_32, VReg_64, SReg_32, SReg_64), InRegister(VGPR_32, VReg_64)


@instruction
class VALU(Instruction):
    uses = (EXEC,)


@instruction
class VOP(VALU, Generic[T, Unpack[Ts]]):
    types: Signature[T, Unpack[Ts]]
    op: Callable[[Unpack[Ts]], Value[T]]


@instruction
class E32(VOP[T, Unpack[Ts]]):
    def kinds(self) -> Kinds:  # Src0RC32 is VSrc, and a comparison writes vcc
        src = {f"src{n}": [VReg if n else VSrc] for n in range(len(self.types.srcs))}
        return {"dst": [Fixed(VCC) if self.types.dst is i1 else VReg], **src}

    def pattern(self, *src: Unpack[Ts]) -> Value[T]:
        return self.op(*src)


@instruction
class E64(VOP[T, Unpack[Ts]]):
    def kinds(self) -> Kinds:  # Src0RC64, and the pattern that HasModifiers chooses
        floats = [issubclass(vt, FloatType) for vt in self.types.srcs]
        modified: list[Kind] = [VSrc, Negatable]
        src = {f"src{n}": modified if is_float else [VSrc] for n, is_float in enumerate(floats)}
        output = {} if floats[0] else {"clamp": [Absent()], "omod": [Absent()]}
        return {"dst": [InRegister(SReg_64) if self.types.dst is i1 else VReg], **src, **output}

    def pattern(self, *src: Unpack[Ts], clamp: Imm[i1] = OFF, omod: Imm[i32] = ZERO) -> Value[T]:
        return self.op(*src)


@multiclass
class VOPInst(Multiclass, Generic[T, Unpack[Ts]]):
    types: Signature[T, Unpack[Ts]]
    op: Callable[[Unpack[Ts]], Value[T]]

    @member
    def e32(self) -> E32[T, Unpack[Ts]]:
        return E32(self.types, self.op)

    @member
    def e64(self) -> E64[T, Unpack[Ts]]:
        return E64(self.types, self.op)


@node()
class ldexp(Value[F]):
    value: Value[F]
    exponent: Value[i32]


def mad(a: Value[F], b: Value[F], c: Value[F]) -> Value[F]:  # a PatFrag is a function
    return fadd(fmul(a, b).where(one_use()), c)


def compares(vt: type[F]) -> dict[FloatCond, VOPInst[i1, Value[F], Value[F]]]:
    return {cond: VOPInst(signature(i1, vt, vt), cond) for cond in FloatCond}


V_RCP_F32 = VOPInst(signature(f32, f32), lambda x: fdiv(const(f32, 1.0), x))
V_ADD_U32 = VOPInst(signature(i32, i32, i32), add)
V_LDEXP_F64 = E64(signature(f64, f64, i32), ldexp)
V_MAD_F32 = E64(signature(f32, f32, f32, f32), mad)
V_CMP_F32, V_CMP_F64 = compares(f32), compares(f64)  # a call for each type keeps the type exact

# --- GCN: a carry through vcc, and a tied accumulator ---
Carry: TypeAlias = Annotated[Value[i1], Fixed(VCC)]


@node("add_with_carry")
class uaddo_carry(Results[Value[I], Value[i1]]):
    lhs: Value[I]
    rhs: Value[I]
    carry: Value[i1]


@instruction
class AddCarry(VALU):
    def pattern(self, a: VGPR[i32], b: VGPR[i32], carry: Carry) -> tuple[VGPR[i32], Carry]:
        return uaddo_carry(a, b, carry).results


@instruction
class Mac(VALU, Generic[F]):
    vt: type[F]

    def pattern(self, a: VGPR[F], b: VGPR[F], acc: Annotated[VGPR[F], TiedTo("dst")]) -> VGPR[F]:
        return mad(a, b, acc)


V_ADDC_U32, V_MAC_F32 = AddCarry(), Mac(f32)


# --- GCN: a chained atomic, a complex pattern, an immediate predicate and a transform ---
@node(may_load=True, may_store=True)
class buffer_atomic_cmpswap(Value[I]):
    src: Value[I]
    cmp: Value[I]
    rsrc: Value[v4i32]
    voffset: Value[i32]


@operand
class Offset12(Value[i32]):
    base: VGPR[i32]
    offset: Annotated[Imm[i32], InRange(0, 4095)] = ZERO

    def matches(self) -> Value[i32]:
        return any_of(add(self.base, self.offset), self.base)


Data: TypeAlias = Annotated[Value[v2i32], InRegister(VReg_64)]
Rsrc: TypeAlias = Annotated[Value[v4i32], InRegister(SReg_128)]


@instruction
class Atomic(VALU):
    def pattern(self, data: Annotated[Data, TiedTo("dst")], rsrc: Rsrc, at: Offset12) -> Data:
        no_pattern()


CMPSWAP = Atomic(may_load=True, may_store=True)


@pattern
def cmpswap(src: Value[i32], cmp: Value[i32], rsrc: Value[v4i32], at: Offset12) -> Rewrite:
    old = lane(CMPSWAP(pack(v2i32, src, cmp), rsrc, at), 0)
    return rewrite(buffer_atomic_cmpswap(src, cmp, rsrc, at), to=old)


@instruction
class AddImmediate(VALU):
    def pattern(self, k: Annotated[Imm[i32], InRange(-16, 64)], a: VGPR[i32]) -> VGPR[i32]:
        return add(a, k)


V_ADD_IMM = AddImmediate()


@pattern
def subtract_as_add(x: Value[i32], c: Annotated[Imm[i32], InRange(-64, -17)]) -> Rewrite:
    return rewrite(sub(x, c), to=V_ADD_IMM(-c, x)).let(complexity=1)


# --- R600: 20 operands in three groups, and an 11-bit source split into sel and chan ---
@operand
class Source(Value[T]):
    reg: Reg[T]
    neg: Imm[i1] = OFF
    rel: Imm[i1] = OFF
    abs: Imm[i1] = OFF
    sel: Imm[i32] = const(i32, -1)


@operand
class Control:
    update_exec_mask: Imm[i1] = OFF
    update_pred: Imm[i1] = OFF
    write: Imm[i1] = ON
    omod: Imm[i32] = ZERO
    dst_rel: Imm[i1] = OFF
    clamp: Imm[i1] = OFF
    last: Imm[i1] = ON
    pred_sel: Imm[i32] = ZERO
    literal: Imm[i32] = ZERO
    bank_swizzle: Imm[i32] = ZERO


@encoding(width=13)
class SourceField:
    sel: Field = bits(8, 0)
    rel: Field = bits(9, 9)
    chan: Field = bits(11, 10)
    neg: Field = bits(12, 12)


def split(s: Source[T]) -> SourceField:
    return SourceField(sel=s.reg.bits(8, 0), chan=s.reg.bits(10, 9), rel=s.rel.bits, neg=s.neg.bits)


@encoding(width=32)
class Word0:  # the first of an ALU instruction's two words
    src0: SourceField = bits(12, 0)
    src1: SourceField = bits(25, 13)
    index_mode: Field = fixed(28, 26, 0)
    pred_sel: Field = bits(30, 29)
    last: Field = bits(31, 31)


Src: TypeAlias = Annotated[Value[T], Source]  # a bare value stands for Source(value)


@instruction
class Op2(Instruction, Generic[T]):
    vt: type[T]
    op: Callable[[Value[T], Value[T]], Value[T]]

    def pattern(self, a: Src[T], b: Src[T], ctl: Control = Control()) -> Reg[T]:
        return self.op(a, b)

    def encode(self, dst: Bits, a: Source[T], b: Source[T], ctl: Control) -> Word0:
        return Word0(src0=split(a), src1=split(b), pred_sel=ctl.pred_sel.bits, last=ctl.last.bits)


MUL_OP2 = Op2(f32, fmul)


# --- DIV_Common: a pattern generic over a type and over instructions ---
@multiclass
class Divide(Multiclass, Generic[F]):
    times: Emits[[Value[F], Value[F]], Value[F]]
    recip: Emits[[Value[F]], Value[F]]

    @pattern
    def divide(self, a: Value[F], b: Value[F]) -> Rewrite:
        return rewrite(
            fdiv(a, b),
            to=self.times(a, self.recip(b)),
            approximate="the reciprocal is rounded first",
        )


DIV_cm = Divide(MUL_OP2, RECIP_IEEE_eg.let(requires=[Cayman]))
V_MUL = VOPInst(signature(f32, f32, f32), fmul)
DIV_gcn = Divide(V_MUL.e64, V_RCP_F32.e32)

"""One example of each construct, from the three bundled targets. Clean under mypy and pyright."""

from collections.abc import Callable, Mapping
from typing import Annotated, Generic, TypeAlias

from typing_extensions import NamedTuple

from gpudsl import (
    Bits,
    F,
    Feature,
    Features,
    Field,
    I,
    Imm,
    InRegister,
    Instruction,
    Multiclass,
    Processor,
    RegisterClass,
    Rewrite,
    T,
    U,
    Value,
    bits,
    const,
    encoding,
    f32,
    f64,
    fixed,
    fold,
    i1,
    i32,
    i64,
    instruction,
    iPTR,
    member,
    multiclass,
    no_pattern,
    node,
    operand,
    pattern,
    profile,
    registers,
    rewrite,
    tuples,
    type_profile,
    v2i32,
    v4i32,
)
from gpudsl.nodes import (
    FloatCond,
    IntCond,
    add,
    fadd,
    fdiv,
    fmul,
    fneg,
    fp_to_sint,
    ftrunc,
    mul,
    select,
    setcc,
)

Binary: TypeAlias = Callable[[Value[T], Value[T]], Value[T]]

# --- Type profiles and nodes -------------------------------------------------------------------


@type_profile
class BufferLoad(Value[T]):
    vt: type[T]
    rsrc: Value[v4i32]
    vindex: Value[i32]
    voffset: Value[i32]
    soffset: Value[i32]
    offset: Imm[i32]
    cachepolicy: Imm[i32]
    idxen: Imm[i1]


@node(may_load=True)
class buffer_load(BufferLoad[T]): ...


@node()
class pc_add_rel_offset(Value[iPTR]):
    lo: Value[iPTR]
    hi: Value[iPTR]


# --- NVPTX: a multiclass, and an instruction with two results ----------------------------------

Int32Regs = RegisterClass([i32], prefix="%r")
Int64Regs = RegisterClass([i64], prefix="%rd")
Float32Regs = RegisterClass([f32], prefix="%f")
Reg: TypeAlias = Annotated[Value[T], InRegister(Int32Regs, Int64Regs, Float32Regs)]


@instruction
class RegReg(Instruction, Generic[T]):
    vt: type[T]
    mnemonic: str
    op: Binary[T]
    asm: str = "$mnemonic $dst, $a, $b;"

    def pattern(self, a: Reg[T], b: Reg[T]) -> Reg[T]:
        return self.op(a, b)


@instruction
class RegImm(Instruction, Generic[T]):
    vt: type[T]
    mnemonic: str
    op: Binary[T]
    asm: str = "$mnemonic $dst, $a, $b;"

    def pattern(self, a: Reg[T], b: Imm[T]) -> Reg[T]:
        return self.op(a, b)


@multiclass
class Arithmetic(Multiclass, Generic[T]):
    vt: type[T]
    mnemonic: str
    op: Binary[T]

    @member
    def rr(self) -> RegReg[T]:
        return RegReg(self.vt, self.mnemonic, self.op)

    @member
    def ri(self) -> RegImm[T]:
        return RegImm(self.vt, self.mnemonic, self.op)


ADD_i32 = Arithmetic(i32, "add.s32", add)  # defines ADD_i32_rr and ADD_i32_ri
ADD_f32 = Arithmetic(f32, "add.f32", fadd)


@instruction
class MadRIR(Instruction, Generic[I]):
    vt: type[I]
    asm: str

    def pattern(self, a: Reg[I], b: Imm[I], c: Reg[I]) -> Reg[I]:
        return add(mul(a, b), c)


MAD32rir = MadRIR(i32, "mad.lo.s32 $dst, $a, $b, $c;")


class Pair(NamedTuple, Generic[T]):
    dst1: Reg[T]
    dst2: Reg[T]


@instruction
class LoadV2(Instruction, Generic[T]):
    vt: type[T]
    asm: str = "ld.v2.$vt {$dst1, $dst2}, [$addr+$offset];"

    def pattern(self, addr: Reg[i64], offset: Imm[i32]) -> Pair[T]:
        no_pattern()


LOAD_PAIR = LoadV2(f32)

# --- GCN: profiles, source modifiers and encodings ---------------------------------------------

VGPRS = registers("v{}", 256, first_code=256)
VGPR_32 = RegisterClass([i32, f32], VGPRS, prefix="%v")
VReg_64 = RegisterClass([i64, f64, v2i32], tuples("v[{}:{}]", VGPRS, 2))
VGPR: TypeAlias = Annotated[Value[T], InRegister(VGPR_32, VReg_64)]
OFF, NO_OMOD = const(i1, 0), const(i32, 0)


@operand
class Negatable(Value[F]):
    value: VGPR[F]
    neg: Imm[i1] = OFF
    asm = "$neg$value"

    def matches(self) -> Value[F]:
        return fold(self.neg, self.value, fneg)


ModSrc: TypeAlias = Annotated[Value[T], Negatable]


@profile
class VOPProfile(Generic[T, U]):
    dst: type[T]
    src0: type[U]
    src1: type[U]


VOP_F32_F32_F32 = VOPProfile(f32, f32, f32)


@encoding(width=32)
class VOP2e:
    src0: Field = bits(8, 0)
    vsrc1: Field = bits(16, 9)
    vdst: Field = bits(24, 17)
    op: Field = bits(30, 25)
    tag: Field = fixed(31, 31, 0)


@instruction
class VOP2(Instruction, Generic[T, U]):
    types: VOPProfile[T, U]
    op: Callable[[Value[U], Value[U]], Value[T]]
    opcodes: Mapping[Feature, int]

    def pattern(self, src0: VGPR[U], src1: VGPR[U]) -> VGPR[T]:
        return self.op(src0, src1)

    def encode(self, cpu: Features, dst: Bits, src0: Bits, src1: Bits) -> VOP2e:
        return VOP2e(op=cpu.pick(self.opcodes), vdst=dst(7, 0), src0=src0, vsrc1=src1(7, 0))


@instruction
class VOP3(Instruction, Generic[T, U]):
    types: VOPProfile[T, U]
    op: Callable[[Value[U], Value[U]], Value[T]]

    def pattern(
        self, src0: ModSrc[U], src1: ModSrc[U], *, clamp: Imm[i1] = OFF, omod: Imm[i32] = NO_OMOD
    ) -> VGPR[T]:
        return self.op(src0, src1)


@multiclass
class VOP2Inst(Multiclass, Generic[T, U]):
    types: VOPProfile[T, U]
    op: Callable[[Value[U], Value[U]], Value[T]]
    opcodes: Mapping[Feature, int]

    @member
    def e32(self) -> VOP2[T, U]:
        return VOP2(self.types, self.op, self.opcodes)

    @member
    def e64(self) -> VOP3[T, U]:
        return VOP3(self.types, self.op)


GFX6 = Feature("the first generation")
GFX8 = Feature("16-bit instructions", implies=[GFX6])
tahiti, gfx803, gfx900 = Processor([GFX6]), Processor([GFX8]), Processor([GFX8])
V_MUL_F32 = VOP2Inst(VOP_F32_F32_F32, fmul, {GFX8: 0x05, GFX6: 0x08})

# --- R600: `let`, and patterns whose result is several instructions ----------------------------

Cayman = Feature("four-slot VLIW")
cayman = Processor([Cayman])


@instruction
class Alu1(Instruction, Generic[T, U]):
    dst: type[T]
    src: type[U]
    opcode: int

    def pattern(self, src0: Reg[U]) -> Reg[T]:
        no_pattern()


@instruction
class Alu2(Instruction, Generic[T]):
    vt: type[T]
    opcode: int

    def pattern(self, src0: Reg[T], src1: Reg[T]) -> Reg[T]:
        no_pattern()


TRUNC = Alu1(f32, f32, 0x11)
FLT_TO_INT_eg = Alu1(i32, f32, 0x50)
RECIP_IEEE_eg = Alu1(f32, f32, 0x86)
RECIP_IEEE_cm = RECIP_IEEE_eg.let(requires=[Cayman])
MUL_IEEE = Alu2(f32, 0x02)
SGT = Alu2(f32, 0x09)
SETGT_UINT = Alu2(i32, 0x3E)


@pattern
def float_to_int(x: Value[f32]) -> Rewrite:
    return rewrite(fp_to_sint(i32, x), to=FLT_TO_INT_eg(TRUNC(x)))


@pattern
def divide(a: Value[f32], b: Value[f32]) -> Rewrite:
    return rewrite(
        fdiv(a, b), to=MUL_IEEE(a, RECIP_IEEE_eg(b)), approximate="the reciprocal is rounded first"
    )


@pattern
def less_than(a: Value[f32], b: Value[f32]) -> Rewrite:
    is_less = setcc(a, b, FloatCond.OLT)
    return rewrite(select(is_less, const(f32, 1.0), const(f32, 0.0)), to=SGT(b, a))


@pattern
def unsigned_less_than(a: Value[i32], b: Value[i32]) -> Rewrite:
    is_less = setcc(a, b, IntCond.ULT)
    return rewrite(select(is_less, const(i32, -1), const(i32, 0)), to=SETGT_UINT(b, a))


@pattern
def multiply_truncated(a: Value[f32], b: Value[f32]) -> Rewrite:
    return rewrite(fmul(ftrunc(a), b), to=V_MUL_F32.e64(TRUNC(a), b, clamp=OFF))

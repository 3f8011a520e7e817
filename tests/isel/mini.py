"""A small target with two register files, for the selector's tests."""

from collections.abc import Callable
from typing import Annotated, Generic

from gpudsl import (
    Bits,
    Effect,
    Feature,
    Fixed,
    Imm,
    InRange,
    InRegister,
    Instruction,
    Processor,
    Register,
    RegisterClass,
    Satisfies,
    Symbol,
    T,
    Target,
    TiedTo,
    Value,
    address_space,
    any_of,
    const,
    f32,
    fold,
    i1,
    i16,
    i32,
    i64,
    if_else,
    instruction,
    no_pattern,
    one_use,
    operand,
    pack,
    part,
    pattern,
    registers,
    rewrite,
    tuples,
    v2i32,
    v4f32,
)  # fmt: skip
from gpudsl.nodes import (
    FloatCond,
    IntCond,
    add,
    and_,
    fabs,
    fadd,
    fma,
    fmul,
    fneg,
    fsqrt,
    load,
    mul,
    select,
    setcc,
    sext,
    shl,
    store,
    sub,
    uaddo,
)  # fmt: skip
from gpudsl.syntax import Constants, Inline, LiteralSlot, constant, flag, one_of, register, require

ROOTS = Feature("square roots")
old, new = Processor(), Processor([ROOTS])

SGPRS, VGPRS = registers("s{}", 16), registers("v{}", 16, first_code=256)
VCC = Register("vcc", 106)
NOUGHT = Register("nought", {ROOTS: 20}, bits=32)
SReg = RegisterClass([i16, i32, f32], [*SGPRS, NOUGHT], prefix="%s")
VReg = RegisterClass([i16, i32, f32], VGPRS, prefix="%v", copies_from=[SReg])
Either = RegisterClass([i16, i32, f32], [VReg, SReg])
SPair = RegisterClass([i64, v2i32], tuples("s[{}:{}]", SGPRS, 2), prefix="%sp")
VPair = RegisterClass([i64, v2i32], tuples("v[{}:{}]", VGPRS, 2), prefix="%vp", copies_from=[SPair])
Mask = RegisterClass([i1], [VCC, *registers("m{}", 4, first_code=100)], prefix="%m")

SMALL = (*(Inline(128 + n, n, str(n)) for n in range(9)), Inline(242, 0x3F800000, "1.0"))
INLINE, LITERAL = Constants(32, "f32", SMALL), Constants(32, "f32", SMALL, LiteralSlot(255))
S = Annotated[Value[T], InRegister(SReg, SPair)]
V = Annotated[Value[T], InRegister(VReg, VPair, Mask)]
SSrc = Annotated[Value[T], InRegister(SReg), LITERAL]
VSrc = Annotated[Value[T], InRegister(Either), LITERAL]
VCSrc = Annotated[Value[T], InRegister(Either), INLINE]
Vcc = Annotated[Value[i1], Fixed(VCC)]
OFF, ZERO = const(i1, 0), const(i32, 0)


@instruction
class Move(Instruction, Generic[T]):
    vt: type[T]
    asm: str

    def pattern(self, k: Imm[T]) -> S[T]:
        return k


@instruction
class VectorMove(Move[T]):
    def pattern(self, k: Imm[T]) -> V[T]:
        return k


@instruction
class Address(Instruction):
    asm = "s_lea $dst, $name"

    def pattern(self, name: Symbol[i64]) -> S[i64]:
        return name


@instruction
class Scalar(Instruction):
    op: Callable
    asm: str

    def pattern(self, a: SSrc[i32], b: SSrc[i32]) -> S[i32]:
        return self.op(a, b)


@instruction
class Short(Instruction, Generic[T]):
    vt: type[T]
    op: Callable
    asm: str

    def pattern(self, a: VSrc[T], b: V[T]) -> V[T]:
        return self.op(a, b)


@operand
class Modified(Value[f32]):
    value: VCSrc[f32]
    neg: Imm[i1] = OFF
    abs: Imm[i1] = OFF

    def matches(self) -> Value[f32]:
        return fold(self.neg, fold(self.abs, self.value, fabs), fneg)

    def asm(self):
        source = one_of(register(self.value.bits), constant(self.value.bits))
        return flag(self.neg.bits, "-"), flag(self.abs.bits, "abs "), source


def one_scalar(*sources: Bits):
    """At most one scalar register, however often it is read."""
    pairs = [(x, y) for n, x in enumerate(sources) for y in sources[:n]]
    clashes = sum(if_else((x < 128) & (y < 128) & (x != y), 1, 0) for x, y in pairs)
    return [require(clashes == 0, "it reads one scalar register at most")]


@instruction
class Long(Instruction):
    asm = "v_mul_long $dst, $a, $b"

    def pattern(self, a: Modified, b: Modified) -> V[f32]:
        return fmul(a, b)

    def rules(self, a: Modified, b: Modified):
        return one_scalar(a.value.bits, b.value.bits)


@instruction
class Fused(Instruction):
    asm = "v_fma $dst, $a, $b, $c"

    def pattern(self, a: Modified, b: Modified, c: Modified) -> V[f32]:
        return fma(a, b, c)

    def rules(self, a: Modified, b: Modified, c: Modified):
        return one_scalar(a.value.bits, b.value.bits, c.value.bits)


@instruction
class Accumulate(Instruction):
    asm = "v_mac $dst, $a, $b"

    def pattern(self, a: V[i32], b: V[i32], c: Annotated[V[i32], TiedTo()]) -> V[i32]:
        return add(mul(a, b).where(one_use()), c)


@instruction
class Compare(Instruction, Generic[T]):
    vt: type[T]
    condition: object
    asm: str

    def pattern(self, a: VSrc[T], b: V[T]) -> Vcc:
        return setcc(a, b, self.condition)


@instruction
class Choose(Instruction):
    asm = "v_choose $dst, $test, $a, $b"

    def pattern(self, test: Vcc, a: V[i32], b: V[i32]) -> V[i32]:
        return select(test, a, b)


@instruction
class AddCarry(Instruction):
    asm = "v_addc $results, $a, $b"

    def pattern(self, a: V[i32], b: V[i32]) -> tuple[V[i32], Vcc]:
        return uaddo(a, b).results


@instruction
class Root(Instruction):
    asm = "v_sqrt $dst, $a"

    def pattern(self, a: V[f32]) -> V[f32]:
        return fsqrt(a)


@instruction
class Shift(Instruction):
    asm = "v_shl $dst, $a, $by"

    def pattern(
        self, a: V[i32], by: Annotated[Imm[i32], InRange(0, 31), Satisfies(lambda n: n != 7)]
    ) -> V[i32]:
        return shl(a, by)


@operand
class Offset(Value[i32]):
    base: V[i32]
    offset: Annotated[Imm[i32], InRange(0, 255)] = ZERO
    asm = "[$base+$offset]"

    def matches(self) -> Value[i32]:
        return any_of(add(self.base, self.offset), self.base)


@instruction
class Load(Instruction, Generic[T]):
    vt: type[T]
    asm: str

    def pattern(self, at: Offset) -> V[T]:
        return load(self.vt, at).where(address_space(0))


@instruction
class LoadSigned(Instruction):
    asm = "load_signed $dst, $at"

    def pattern(self, at: Offset) -> V[i32]:
        return sext(i32, load(i16, at))


@instruction
class Extend(Instruction):
    asm = "v_sext $dst, $a"

    def pattern(self, a: V[i16]) -> V[i32]:
        return sext(i32, a)


@instruction
class LoadScalar(Instruction):
    asm = "s_load $dst, $at"

    def pattern(self, at: S[i32]) -> S[i32]:
        return load(i32, at).where(address_space(4))


@instruction
class Store(Instruction):
    asm = "store $at, $value"

    def pattern(self, value: V[i32], at: Offset) -> Effect:
        return store(value, at)


@instruction
class LoadFour(Instruction):
    asm = "load4 $results, $at"
    may_load = True

    def pattern(self, at: Offset) -> tuple[V[f32], V[f32], V[f32], V[f32]]:
        no_pattern()


V_MOV, V_MOV_F = VectorMove(i32, "v_mov $dst, $k"), VectorMove(f32, "v_movf $dst, $k")
S_MOV = Move(i32, "s_mov $dst, $k")
S_LEA = Address()
V_ADD = Short(i32, add, "v_add $dst, $a, $b")
V_MUL = Short(i32, mul, "v_mul $dst, $a, $b")
V_AND = Short(i32, and_, "v_and $dst, $a, $b")
V_FADD = Short(f32, fadd, "v_fadd $dst, $a, $b")
V_FMUL = Short(f32, fmul, "v_fmul $dst, $a, $b")
S_ADD, S_SUB = Scalar(add, "s_add $dst, $a, $b"), Scalar(sub, "s_sub $dst, $a, $b")
V_FMUL_LONG, V_FMA, V_MAC = Long(), Fused(), Accumulate()
V_LT = Compare(i32, IntCond.LT, "v_lt $dst, $a, $b")
V_OLT = Compare(f32, FloatCond.OLT, "v_olt $dst, $a, $b")
V_OGT = Compare(f32, FloatCond.OGT, "v_ogt $dst, $a, $b")
V_CHOOSE, V_ADDC, V_SHL, V_SEXT = Choose(), AddCarry(), Shift(), Extend()
V_SQRT = Root(requires=[ROOTS])
LOAD, LOAD_HALF = Load(i32, "load $dst, $at"), Load(i16, "load_half $dst, $at")
LOAD_SIGNED, S_LOAD, STORE, LOAD4 = LoadSigned(), LoadScalar(), Store(), LoadFour()


@pattern
def load_four(at: Offset):
    return rewrite(load(v4f32, at), to=pack(v4f32, *LOAD4(at)))


@pattern
def and_pairs(a: Value[i64], b: Value[i64]):
    halves = (V_AND(part(i32, a, n), part(i32, b, n)) for n in range(2))
    return rewrite(and_(a, b), to=pack(i64, *halves))


@pattern
def subtract_constant(a: Value[i32], k: Imm[i32]):
    return rewrite(sub(a, k), to=V_ADD(-k, a), when=k.bits > 8)


@pattern
def double(a: Value[i32]):
    return rewrite(add(a, a), to=V_SHL(a, const(i32, 1))).let(complexity=1)


@pattern
def negate(a: Value[i32]):
    return rewrite(sub(ZERO, a), to=S_SUB(NOUGHT.value(i32), a))


TARGET = Target("mini", pointer_types=[i32, i64])

"""Every line marked `# wrong` must be reported by both checkers, and no other line."""

from gpudsl import (
    Effect,
    Imm,
    Instruction,
    Value,
    address_space,
    f32,
    f64,
    i1,
    i32,
    i64,
    instruction,
    lane,
    node,
    pack,
    rewrite,
    signature,
    v2i32,
    v4i32,
)
from gpudsl.nodes import FloatCond, IntCond, add, fadd, fmul, ftrunc

from .examples import OFF, FLT_TO_INT_eg, Reg
from .hard_cases import (
    CMPSWAP,
    E64,
    MUL_OP2,
    ON,
    V_ADD_U32,
    V_ADDC_U32,
    V_CMP_F32,
    V_CMP_F64,
    V_LDEXP_F64,
    V_MAC_F32,
    V_MAD_F32,
    V_RCP_F32,
    Control,
    Divide,
    LDV_f32,
    Offset12,
    Plus,
    Sign,
    Source,
    Space,
    Vec,
    Volatile,
    VOPInst,
    ldexp,
    uaddo_carry,
)  # fmt: skip


@node("store_word", may_store=True)
class store(Effect):
    value: Value[i32]


@instruction
class Store(Instruction):
    def pattern(self, value: Reg[i32]) -> Effect:
        return store(value)


def uses(
    x: Value[f32],
    d: Value[f64],
    n: Value[i32],
    q: Value[i64],
    c: Imm[i32],
    k: Value[i1],
    r: Value[v4i32],
) -> None:
    flags = Volatile.YES, Space.GLOBAL, Vec.V2, Sign.FLOAT, 32
    fadd(LDV_f32.v2.ari_64(*flags, Plus(q, c)).dst2, x)
    fadd(LDV_f32.v4.areg(*flags, n).dst4, x)
    fadd(V_MAD_F32(x, V_RCP_F32.e64(x, clamp=OFF), V_MAC_F32(x, x, x), clamp=ON), x)
    rewrite(ldexp(d, n), to=V_LDEXP_F64(d, c))
    rewrite(FloatCond.OLT(d, d), to=V_CMP_F64[FloatCond.OGT].e64(d, d))
    rewrite(uaddo_carry(n, n, k), to=V_ADDC_U32(n, n, k))
    rewrite(store(n).where(address_space(1)), to=Store()(n))
    MUL_OP2(Source(x, neg=ON), x, Control(clamp=ON))
    CMPSWAP(pack(v2i32, n, n), r, Offset12(n, (c >> 2) & 0xFFF))
    LDV_f32.v2.ari_64(*flags, Plus(n, c))  # wrong: a 32-bit base
    LDV_f32.v2.areg(*flags, n).dst3  # wrong: no third result
    LDV_f32.v2.areg(Space.GLOBAL, Volatile.NO, Vec.V2, Sign.FLOAT, 32, n)  # wrong: flags swapped
    V_MAD_F32(x, x)  # wrong: a source is missing
    V_RCP_F32.e32(x, x)  # wrong: a source too many
    V_RCP_F32.e32(d)  # wrong: the lambda's instruction is f32
    V_LDEXP_F64(d, d)  # wrong: the exponent is i32
    fadd(V_LDEXP_F64(d, n), x)  # wrong: the result is f64
    V_ADD_U32.e32(n, n, clamp=OFF)  # wrong: e32 has no clamp
    V_MAD_F32(x, x, x, clamp=c)  # wrong: clamp is i1
    V_CMP_F32[FloatCond.OLT].e32(d, d)  # wrong: the f32 comparison
    V_CMP_F32[IntCond.EQ]  # wrong: an integer condition
    V_ADDC_U32(n, n, n)  # wrong: the carry is i1
    rewrite(uaddo_carry(q, q, k), to=V_ADDC_U32(n, n, k))  # wrong: 64-bit sum
    rewrite(store(n), to=V_ADD_U32.e32(n, n))  # wrong: a value for an effect
    V_ADD_U32.e32(-n, n)  # wrong: a transform of a register
    fadd(lane(r, 0), x)  # wrong: the lanes are i32
    lane(n, 0)  # wrong: not a vector
    Offset12(n, n)  # wrong: the offset is not an immediate
    MUL_OP2(Source(n, neg=ON), x)  # wrong: an integer source
    Control(clmp=ON)  # wrong: a misspelt operand


VOPInst(signature(f32, f32), fmul)  # wrong: a binary node in a unary profile
VOPInst(signature(f32, f32, f32), add)  # wrong: an integer node
E64(signature(f64, f64, f64), ldexp)  # wrong: the exponent is i32
VOPInst(signature(i1, i32, i32), FloatCond.OLT)  # wrong: a float condition
Divide(MUL_OP2, ftrunc)  # wrong: a node, not an instruction
Divide(MUL_OP2, FLT_TO_INT_eg)  # wrong: the result is i32
Divide(MUL_OP2, V_MAC_F32)  # wrong: three sources
MUL_OP2.let(convergant=True)  # wrong: a misspelt `let`

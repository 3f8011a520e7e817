"""Every line marked `# wrong` must be reported by the type checker, and no other line."""

from gpudsl import Instruction, Value, const, f32, f64, i1, i32, i64, instruction, rewrite, v4i32
from gpudsl.nodes import FloatCond, IntCond, add, fadd, fmul, fp_to_sint, select, setcc

from .examples import (
    LOAD_PAIR,
    MUL_IEEE,
    OFF,
    TRUNC,
    V_MUL_F32,
    ADD_i32,
    Arithmetic,
    FLT_TO_INT_eg,
    MAD32rir,
    MadRIR,
    Reg,
    VOP2e,
    VOP2Inst,
    VOPProfile,
    buffer_load,
)  # fmt: skip


def nodes(x: Value[f32], d: Value[f64], n: Value[i32], q: Value[i64], r: Value[v4i32]) -> None:
    zero = const(i32, 0)
    fadd(x, d)  # wrong: operands of two types
    fadd(n, n)  # wrong: a float node on integers
    add(x, x)  # wrong: an integer node on floats
    add(n)  # wrong: an operand is missing
    const(i32, 1.5)  # wrong: a float constant of an integer type
    setcc(x, x, IntCond.GT)  # wrong: an integer condition on floats
    setcc(n, n, FloatCond.OGT)  # wrong: a float condition on integers
    select(n, x, x)  # wrong: the condition is not i1
    fp_to_sint(f32, x)  # wrong: the result is not an integer
    buffer_load(f32, n, n, n, n, zero, zero, OFF)  # wrong: rsrc is not v4i32
    buffer_load(f32, r, n, n, n, n, zero, OFF)  # wrong: offset is not an immediate
    buffer_load(f32, r, n, n, n, zero, zero, zero)  # wrong: idxen is not i1
    MAD32rir(n, n, n)  # wrong: a register where the immediate goes
    ADD_i32.rr(q, q)  # wrong: 64-bit values in a 32-bit instruction
    ADD_i32.ir(n, n)  # wrong: no such member
    MUL_IEEE(x, FLT_TO_INT_eg(x))  # wrong: a nested result of another type
    V_MUL_F32.e32(x, x, clamp=OFF)  # wrong: e32 has no clamp
    LOAD_PAIR(q, zero).dst3  # wrong: no third result
    rewrite(fp_to_sint(i32, x), to=TRUNC(x))  # wrong: the two sides differ in type


Arithmetic(f32, "add.f32", add)  # wrong: an integer node in a float multiclass
MadRIR(f32, "mad.f32")  # wrong: outside the class's bound
VOP2Inst(VOPProfile(i1, f32, f32), fmul, {})  # wrong: the node does not fit the profile
VOP2e(src0=0, vsrc1=0, vdst=0)  # wrong: a field is left unset
VOP2e(src0=0, vsrc1=0, vdst=0, op=0, tag=1)  # wrong: a fixed field is set
TRUNC.let(convergant=True)  # wrong: a misspelt `let`
TRUNC.opcode = 3  # wrong: definitions are frozen


@instruction
class Widen(Instruction):
    def pattern(self, a: Reg[i32]) -> Reg[i64]:
        return add(a, a)  # wrong: the body's type is not the declared result

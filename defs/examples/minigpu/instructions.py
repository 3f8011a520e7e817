"""The instruction set, a line for each instruction. There is no integer division."""

# isort: skip_file
from gpudsl import Alias, Flag, Imm, Rewrite, computed, f32, i8, i16, i32, let, pattern, rewrite
from gpudsl import nodes as n
from gpudsl.nodes import FloatCond, IntCond

from .classes import (
    Arithmetic, Binary, Branch, BranchOnZero, Call, CallRegister, Compare, CompareFloats, Jump,
    JumpToRegister, Load, Logic, MoveHigh, MoveLow, MultiplyAdd, Return, Select, Shift, Store, Trap,
    Unary,
)  # fmt: skip
from .machine import LR

TRAP = Trap("trap", 0x00)
ADD = Binary[i32]("add", 0x01, n.add)
SUB = Binary[i32]("sub", 0x02, n.sub)
MUL = Binary[i32]("mul", 0x03, n.mul)
MULHU = Binary[i32]("mulhu", 0x04, n.mulhu)
AND = Binary[i32]("and", 0x05, n.and_)
OR = Binary[i32]("or", 0x06, n.or_)
XOR = Binary[i32]("xor", 0x07, n.xor)
SHL = Binary[i32]("shl", 0x08, n.shl)
SHR = Binary[i32]("shr", 0x09, n.srl)
SAR = Binary[i32]("sar", 0x0A, n.sra)
CLZ = Unary[i32, i32]("clz", 0x0B, n.ctlz)
POPC = Unary[i32, i32]("popc", 0x0C, n.ctpop)
SEQ = Compare("seq", 0x10, IntCond.EQ)
SLT = Compare("slt", 0x11, IntCond.LT)
SLTU = Compare("sltu", 0x12, IntCond.ULT)
SEL = Select("sel", 0x13)

FADD = Binary[f32]("fadd", 0x20, n.fadd)
FSUB = Binary[f32]("fsub", 0x21, n.fsub)
FMUL = Binary[f32]("fmul", 0x22, n.fmul)
FDIV = Binary[f32]("fdiv", 0x23, n.fdiv)
FMA = MultiplyAdd("fma", 0x24)
FSQRT = Unary[f32, f32]("fsqrt", 0x25, n.fsqrt)
FEQ = CompareFloats("feq", 0x28, FloatCond.OEQ)
FLT = CompareFloats("flt", 0x29, FloatCond.OLT)
FLE = CompareFloats("fle", 0x2A, FloatCond.OLE)
ITOF = Unary[i32, f32]("itof", 0x2C, lambda a: n.sint_to_fp(f32, a))
UTOF = Unary[i32, f32]("utof", 0x2D, lambda a: n.uint_to_fp(f32, a))
FTOI = Unary[f32, i32]("ftoi", 0x2E, lambda a: n.fp_to_sint(i32, a))
FTOU = Unary[f32, i32]("ftou", 0x2F, lambda a: n.fp_to_uint(i32, a))

ADDI = Arithmetic("add", 0x01, n.add)
MULI = Arithmetic("mul", 0x03, n.mul)
ANDI = Logic("and", 0x05, n.and_)
ORI = Logic("or", 0x06, n.or_)
XORI = Logic("xor", 0x07, n.xor)
SHLI = Shift("shl", 0x08, n.shl)
SHRI = Shift("shr", 0x09, n.srl)
SARI = Shift("sar", 0x0A, n.sra)
MOVI = MoveLow("mov", 0x0E)
MOVHI = MoveHigh("movhi", 0x0F)
MOV = Alias(OR, "mov $dst, $a", b="$a")

LD = Load("ld", 0x10, lambda at: n.load(i32, at))
LDB = Load("ld.u8", 0x11, lambda at: n.zextload(i32, i8, at))
LDSB = Load("ld.s8", 0x12, lambda at: n.sextload(i32, i8, at))
LDH = Load("ld.u16", 0x13, lambda at: n.zextload(i32, i16, at))
LDSH = Load("ld.s16", 0x14, lambda at: n.sextload(i32, i16, at))
ST = Store("st", 0x18, n.store)
STB = Store("st.8", 0x19, lambda value, at: n.truncstore(i8, value, at))
STH = Store("st.16", 0x1A, lambda value, at: n.truncstore(i16, value, at))

with let(flags=[Flag.Branch, Flag.Terminator]):
    BEQ = Branch("beq", 0, IntCond.EQ)
    BNE = Branch("bne", 1, IntCond.NE)
    BLT = Branch("blt", 2, IntCond.LT)
    BGE = Branch("bge", 3, IntCond.GE)
    BLTU = Branch("bltu", 4, IntCond.ULT)
    BGEU = Branch("bgeu", 5, IntCond.UGE)
    BZ = BranchOnZero("bz", 8, IntCond.EQ)
    BNZ = BranchOnZero("bnz", 9, IntCond.NE)
    JMP = Jump("jmp", 0x21, flags=[Flag.Barrier])
    JMPR = JumpToRegister("jmp", 0x30, flags=[Flag.Barrier, Flag.IndirectBranch])

with let(flags=[Flag.Call], defs=[LR]):
    CALL = Call("call", 0x22)
    CALLR = CallRegister("call", 0x31)

RET = Return("ret", 0x32, flags=[Flag.Return, Flag.Terminator, Flag.Barrier], uses=[LR])


@pattern
def any_constant(k: Imm[i32]) -> Rewrite:
    """The compiler loads addresses this way too, with the relocations `@hi` and `@lo`."""
    high, low = computed(i32, k.bits(31, 16)), computed(i32, k.bits(15, 0))
    return rewrite(k, to=ORI(MOVHI(high), low))

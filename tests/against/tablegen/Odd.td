// A small target with one of each thing that is easy to import wrongly.
include "llvm/Target/Target.td"

def Wide : SubtargetFeature<"wide", "HasWide", "true", "Wide \"words\"">;
def Fast : SubtargetFeature<"2-fast", "HasFast", "true", "Fast", [Wide]>;
def Tiny : SubtargetFeature<"tiny", "HasTiny", "true", "Tiny">;
def : ProcessorModel<"one", NoSchedModel, []>;
def : ProcessorModel<"two-x", NoSchedModel, [Fast]>;
def : ProcessorModel<"three", NoSchedModel, [Tiny]>;
def HasWide : Predicate<"ST->hasWide()">, AssemblerPredicate<(all_of Wide)>;
def NotFast : Predicate<"!ST->hasFast()">, AssemblerPredicate<(all_of (not Fast))>;
def Either : Predicate<"ST->either()">, AssemblerPredicate<(any_of Fast, Tiny)>;
def OptSize : Predicate<"MF->optForSize()">;
def WideMode : HwMode<[HasWide]>;

let Namespace = "Odd" in {
  def lo : SubRegIndex<32>;
  def hi : SubRegIndex<32, 32>;
  foreach i = 0...15 in
    def R#i : Register<"r"#i> { let HWEncoding = !add(i, 16); }
  def CC : Register<"cc">;
}
def GPR : RegisterClass<"Odd", [i32, f32], 32, (sequence "R%u", 0, 15)>;
def Down : RegisterClass<"Odd", [i32], 32, (sequence "R%u", 12, 2, 3)>;
def Even : RegisterClass<"Odd", [i32], 32, (decimate GPR, 2)>;
def Mixed : RegisterClass<"Odd", [i32], 32, (interleave (trunc GPR, 3), (shl GPR, 11))>;
def Turned : RegisterClass<"Odd", [i32], 32, (sub (rotl GPR, 5), Even, R7)>;
def Both : RegisterClass<"Odd", [i32], 32, (and (rotr GPR, 3), (add Down, [R1, R15]))>;
def Pairs : RegisterTuples<[lo, hi], [(decimate GPR, 2), (decimate (shl GPR, 1), 2)]>;
def PairRC : RegisterClass<"Odd", [i64], 64, (add Pairs)>;
def Flags : RegisterClass<"Odd", [i1], 8, (add CC)>;

def Mem : Operand<i32> { let MIOperandInfo = (ops GPR:$base, i32imm:$off); }
def Two : Operand<i32> { let MIOperandInfo = (ops GPR, GPR); }
def Sat : OperandWithDefaultOps<i1, (ops (i1 0))>;
def Guard : PredicateOperand<i32, (ops GPR), (ops (i32 R0))>;
def SetsCC : OptionalDefOperand<i1, (ops Flags), (ops CC)>;
def Target16 : Operand<OtherVT>;

let TargetPrefix = "odd" in {
  def int_odd_pure : Intrinsic<[llvm_i32_ty], [llvm_i32_ty], [IntrNoMem]>;
  def int_odd_any : Intrinsic<[llvm_i32_ty], [llvm_i32_ty]>;
  def int_odd_arg : Intrinsic<[llvm_i32_ty], [llvm_i32_ty], [IntrInaccessibleMemOnly]>;
  def int_odd_read : Intrinsic<[llvm_i32_ty], [llvm_i32_ty], [IntrReadMem]>;
  def int_odd_write : Intrinsic<[llvm_i32_ty], [llvm_i32_ty], [IntrWriteMem]>;
  def int_odd_effect : Intrinsic<[llvm_i32_ty], [llvm_i32_ty], [IntrNoMem, IntrHasSideEffects]>;
}
def both : SDNode<"OddISD::BOTH", SDTIntBinHiLoOp>;
def add_or_or : PatFrags<(ops node:$a, node:$b), [(add $a, $b), (or $a, $b)]>;
def small : ImmLeaf<i32, [{ return isInt<4>(Imm); }]>;
def negated : SDNodeXForm<imm, [{ return negate(N); }]>;
def load_shared : PatFrag<(ops node:$p), (sextloadi8 node:$p)> {
  let IsLoad = true;
  let AddressSpaces = [3];
}

class I<bits<8> opcode, dag o, dag i, string asm, list<dag> pattern = []> : Instruction {
  let Namespace = "Odd";
  let OutOperandList = o;
  let InOperandList = i;
  let AsmString = asm;
  let Pattern = pattern;
  let Size = 4;
  field bits<32> Inst;
  let Inst{7-0} = opcode;
}
class Unary<bits<8> opcode, string name, SDPatternOperator op>
    : I<opcode, (outs GPR:$dst), (ins GPR:$add), name#" $dst, ${add}",
        [(set i32:$dst, (op i32:$add))]> {
  bits<4> dst;
  bits<4> add;
  let Inst{11-8} = dst;
  let Inst{15-12} = add;
}
class Binary<bits<8> opcode, string name, SDPatternOperator op>
    : I<opcode, (outs GPR:$dst), (ins GPR:$a, Sat:$sat, GPR:$from), name#" $dst, $a, $from, $sat",
        [(set i32:$dst, (op i32:$a, i32:$from))]> {
  bits<4> dst;
  bits<4> a;
  bits<4> from;
  bit sat;
  let Inst{11-8} = dst;
  let Inst{15-12} = a;
  let Inst{17-16} = from{3-2};
  let Inst{21-20} = from{1-0};
  let Inst{31} = sat;
}

def PURE : Unary<1, "pure", int_odd_pure>;
def ANY : Unary<2, "any", int_odd_any>;
def ARG : Unary<3, "arg", int_odd_arg>;
def READ : Unary<4, "read", int_odd_read>;
def WRITE : Unary<5, "write", int_odd_write>;
def EFFECT : Unary<6, "effect", int_odd_effect>;
def NOTHING : Unary<7, "nothing", null_frag>;
def LDS : Unary<8, "lds", load_shared>;
def BY_PAT : Unary<9, "by.pat", null_frag>;
def IN_TWO : Unary<10, "in.two", null_frag>;
let isCommutable = true, TSFlags = 0x8000000000000001 in
def ADD : Binary<16, "add", add_or_or>;
let Predicates = [HasWide, NotFast], Uses = [R1, R0], Defs = [CC] in
def SUB : Binary<17, "sub", sub>;
let Predicates = [Either] in
def Value : Binary<18, "mul", mul>;
let Predicates = [OptSize], Constraints = "$dst = $a,@earlyclobber $dst" in
def "odd name" : Binary<19, "xor", xor>;
def CAST : I<20, (outs GPR:$dst), (ins GPR:$a), "cast {$dst|%x}, {{$a}} $$ \\{",
             [(set f32:$dst, (bitconvert i32:$a))]>;
def BOTH : I<21, (outs GPR:$x, GPR:$y), (ins GPR:$a, GPR:$b), "both $x, $y, $a, $b",
             [(set i32:$x, i32:$y, (both i32:$a, i32:$b))]>;
def ADDI : I<22, (outs GPR:$dst), (ins GPR:$a, i32imm:$k), "addi $dst, $a, $k",
             [(set i32:$dst, (add i32:$a, small:$k))]>;
def SEL : I<23, (outs GPR:$dst), (ins GPR:$a, GPR:$b), "sel $dst, $a, $b",
            [(set i32:$dst, (selectcc i32:$a, i32:$b, -1, 0, SETULT))]>;
def LOAD : I<24, (outs Two:$dst), (ins (Mem $ptr, $disp):$addr, Guard:$p), "ld $dst, [$ptr+$disp]"> {
  bits<4> ptr;
  bits<12> disp;
  let Inst{11-8} = ptr;
  let Inst{21-12} = disp{11-2};
}
let isUnpredicable = true, hasSideEffects = false in
def CMP : I<25, (outs), (ins GPR:$a, Guard:$p, SetsCC:$s), "cmp $a">;
let isPseudo = true, isCall = true in
def zCALL : I<26, (outs), (ins i32imm:$f, variable_ops), "">;
let isBranch = true, isTerminator = true in
def JUMP : I<27, (outs), (ins Target16:$to), "jump $to", [(br bb:$to)]> {
  bits<16> to;
  let Inst{31-16} = to;
}
class Word<bits<8> opcode, int size> : InstructionEncoding {
  field bits<32> Inst;
  bits<4> dst;
  let Inst{7-0} = opcode;
  let Inst{11-8} = dst;
  let Size = size;
}
def Narrow : Word<0x40, 2>;
def Broad : Word<0x41, 4>;
let EncodingInfos = EncodingByHwMode<[DefaultMode, WideMode], [Narrow, Broad]> in
def ZERO : I<0, (outs GPR:$dst), (ins), "zero $dst", [(set i32:$dst, 0)]>;

def : Pat<(i32 (load i32:$p)), (BY_PAT $p)>;
def : Pat<(i32 (zextloadi8 i32:$p)), (READ (IN_TWO $p))>;
def : Pat<(sub i32:$a, imm:$k), (ADDI $a, (negated $k))>;
def : Pat<(i32 (trunc i64:$a)), (EXTRACT_SUBREG $a, lo)>;
def : Pat<(i64 (zext i32:$a)), (REG_SEQUENCE PairRC, (ZERO), hi, $a, lo)>;
def : Pat<(f32 (fneg f32:$a)), (PURE $a)>;
def : Pat<(i64 (anyext i32:$a)), (SUBREG_TO_REG (i32 0), $a, lo)>;

defm : RemapAllTargetPseudoPointerOperands<GPR>;
def OddInstrInfo : InstrInfo;
def Odd : Target { let InstructionSet = OddInstrInfo; let AllowRegisterRenaming = 1; }

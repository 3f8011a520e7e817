// A target with aliases, namespaces, multiclasses, and each kind of set and operand in Target.td.
include "llvm/Target/Target.td"

def Extra : SubtargetFeature<"extra", "HasExtra", "true", "">;
def HasExtra : Predicate<"true">, AssemblerPredicate<(all_of Extra)>;
def : ProcessorModel<"base", NoSchedModel, []>;
def : ProcessorModel<"more", NoSchedModel, [Extra]>;
def ExtraMode : HwMode<[HasExtra]>;

let Namespace = "Wordy" in {
  foreach n = 0...15 in def R#n : Register<"r"#n> { let HWEncoding = n; }
  foreach n = ["00", "07", "08", "09", "10", "a", "b", "A", "B"] in def X#n : Register<"x"#n>;
  def TWIN : Register<"r0"> { let HWEncoding = 16; }
}
class Set<dag members> : RegisterClass<"Wordy", [i16], 16, members>;
def GPR : Set<(sequence "R%i", 0, 15)>;
def Long : Set<(sequence "R%lu", 9, 3, 2)>;
def Padded : Set<(add (sequence "X%02d", 7, 10), (sequence "X%.2u", 0, 0))>;
def Hex : Set<(add (sequence "X%x", 10, 11), (sequence "X%X", 11, 10))>;
def Octal : Set<(sequence "R%o", 6, 9)>;
def Letters : Set<(sequence "X%c", 97, 98)>;
def Away : Set<(add (sequence "R%u", 1, 5, -1), (sequence "R%u", 7, 7, -1), (sequence "R2", 0, 3))>;
def Turned : Set<(add (rotl Long, -1), (rotr Octal, 9), (trunc (shl GPR, 99), 4), [R1, R2])>;
def Twins : Set<(add TWIN)>;
def Bare : RegisterClass<"Wordy", [untyped], 16, (trunc GPR, 99)> { let Size = 16; }
def ByMode : RegClassByHwMode<[DefaultMode, ExtraMode], [GPR, Long]>;
def ByModeOp : RegisterOperand<ByMode>;

def Shifted : AsmOperandClass { let Name = "Shifted"; }
def high : Operand<i16> { let ParserMatchClass = Shifted; }
def indirect : Operand<i16> { let MIOperandInfo = (ops GPR); let PrintMethod = "printIndirect"; }
def scaled : Operand<i16> { let EncoderMethod = "getScaled"; }
def mem : Operand<i16> { let MIOperandInfo = (ops GPR:$base, scaled:$off); }
def when : PredicateOperand<i16, (ops i16imm, GPR), (ops (i16 14), zero_reg)>;
def keep : OperandWithDefaultOps<i16, (ops undef_tied_input)>;
def any : Operand<untyped>;
def wide : Operand<ValueTypeByHwMode<[DefaultMode, ExtraMode], [i16, i32]>>;

class Word<bits<8> op, dag o, dag i, string asm, list<dag> pattern = []> : Instruction {
  let Namespace = "Wordy";
  let OutOperandList = o;
  let InOperandList = i;
  let AsmString = asm;
  let Pattern = pattern;
  let Size = 2;
  bits<4> d;
  bits<4> s;
  field bits<16> Inst = { op, s, d };
}
class Move<bits<8> op, dag i, string asm> : Word<op, (outs GPR:$d), i, asm>;

let DecoderNamespace = "Alpha" in def MOV : Move<0x40, (ins GPR:$s), "mov $s, $d">;
let DecoderNamespace = "Beta" in {
  def MOVn : Move<0x41, (ins indirect:$s), "mov $s, $d">;
  let s = 1, d = 0 in def RET : Word<0x40, (outs), (ins), "ret">;
}
def MOVi : Move<0x42, (ins i16imm:$s), "mov $s, $d">;
def MOVh : Move<0x43, (ins high:$s), "movh $s, $d">;
let isCodeGenOnly = true in def A_MOV : Move<0x44, (ins GPR:$s), "mov $s, $d">;
def LOAD : Word<0x45, (outs), (ins (mem $d, $s):$at), "load $at">;
def MODED : Word<0x46, (outs ByModeOp:$d), (ins wide:$s), "moded $d, $s">;
let TwoOperandAliasConstraint = "$s = $d" in def NEG : Move<0x47, (ins GPR:$s), "neg $d, $s">;

let isPseudo = true, isCodeGenOnly = true in
def EVERY : Word<0, (outs Bare:$d),
    (ins when:$p, keep:$k, any:$a, unknown:$u, type0:$t, untyped_imm_0:$n, f32imm:$f, i1imm:$b,
         variable_ops), "every $d, $p, $k, $a, $u, $t, $n, $f, $b">;

multiclass Arith<bits<4> op, string name, SDNode node, bit commutes> {
  let Constraints = "$old = $d" in {
    let isCommutable = commutes in
    def 16r : Word<{op, 0b0000}, (outs GPR:$d), (ins GPR:$old, GPR:$s), name#" $s, $d",
                   [(set i16:$d, (node i16:$old, i16:$s))]>;
    def mem : Word<{op, 0b0001}, (outs GPR:$d), (ins GPR:$old, GPR:$s), name#".m $s, $d",
                   [(set i16:$d, (node i16:$old, (load i16:$s)))]>;
  }
}
defm ADD : Arith<5, "add", add, true>;
defm SUB : Arith<8, "sub", sub, false>;
let Uses = [R2] in defm XOR : Arith<14, "xor", xor, false>;
def : Pat<(shl i16:$a, (i16 1)), (ADD16r $a, $a)>;

def : InstAlias<"double $x", (ADD16r GPR:$x, GPR:$x)>;
def : InstAlias<"nop", (MOVi R3, 0)>;
def : InstAlias<"zero $x", (MOVi GPR:$x, 0), 0>;
def : InstAlias<"ones $x", (MOVi GPR:$x, -1)>, Requires<[HasExtra]>;
def : InstAlias<"few $x, $y", (MOV Long:$x, GPR:$y)>;
def : MnemonicAlias<"plus", "add">;
def : MnemonicAlias<"twice", "double">;

defm : RemapAllTargetPseudoPointerOperands<GPR>;
def WordyInstrInfo : InstrInfo;
def WordyParser : AsmParser { let AllowDuplicateRegisterNames = true; }
def Wordy : Target { let InstructionSet = WordyInstrInfo; let AssemblyParsers = [WordyParser]; }

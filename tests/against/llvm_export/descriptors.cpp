// Prints every descriptor of one set of .inc files, as LLVM's own classes read them.
// Compile with -DTARGET=Name and the folder of the .inc files on the include path.
#include "llvm/MC/MCInstrInfo.h"
#include "llvm/MC/MCRegisterInfo.h"

#include <cstdio>
#include <set>
#include <string>

#define JOIN_(a, b, c) a##b##c
#define JOIN(a, b, c) JOIN_(a, b, c)
#define STRING_(a) #a
#define STRING(a) STRING_(a)

#define GET_REGINFO_ENUM
#define GET_REGINFO_MC_DESC
#include STRING(JOIN(TARGET, GenRegisterInfo, ).inc)
#define GET_INSTRINFO_ENUM
#define GET_INSTRINFO_MC_DESC
#include STRING(JOIN(TARGET, GenInstrInfo, ).inc)

using namespace llvm;

template <typename Range> static void printNames(const MCRegisterInfo &info, Range registers) {
  std::set<std::string> names;
  for (MCRegister each : registers)
    names.insert(info.getName(each));
  printf("\t");
  for (const std::string &name : names)
    printf("%s ", name.c_str());
}

int main() {
  MCInstrInfo instructions;
  MCRegisterInfo registers;
  JOIN(Init, TARGET, MCInstrInfo)(&instructions);
  JOIN(Init, TARGET, MCRegisterInfo)(&registers, 0);
  for (unsigned opcode = 0; opcode < instructions.getNumOpcodes(); ++opcode) {
    const MCInstrDesc &row = instructions.get(opcode);
    printf("instruction\t%s\t%u\t%u\t%u\t%u\t%llx\t%llx\t", instructions.getName(opcode).str().c_str(),
           row.getOpcode(), row.getNumDefs(), row.getSize(), row.getSchedClass(),
           (unsigned long long)row.getFlags(), (unsigned long long)row.TSFlags);
    for (const MCOperandInfo &operand : row.operands()) {
      const char *name = operand.RegClass < 0
                             ? "-"
                             : registers.getRegClassName(&registers.getRegClass(operand.RegClass));
      printf("%s:%u:%u:%x ", name, operand.Flags, operand.OperandType, operand.Constraints);
    }
    printNames(registers, row.implicit_uses());
    printNames(registers, row.implicit_defs());
    printf("\n");
  }
  for (unsigned number = 1; number < registers.getNumRegs(); ++number) {
    printf("register\t%s\t%u\t%u", registers.getName(number), number, registers.getEncodingValue(number));
    printNames(registers, registers.subregs(number));
    printNames(registers, registers.superregs(number));
    std::set<MCRegister> roots;
    for (MCRegUnit unit : registers.regunits(number))
      roots.insert(*MCRegUnitRootIterator(unit, &registers));
    printNames(registers, roots);
    bool indexed = true;
    for (MCRegister part : registers.subregs(number))
      indexed &= registers.getSubReg(number, registers.getSubRegIndex(number, part)) == part;
    printf("\t%d\n", indexed);
  }
  for (const MCRegisterClass &group : registers.regclasses()) {
    printf("class\t%s\t%u", registers.getRegClassName(&group), group.getSizeInBits());
    std::set<MCRegister> contained;
    for (unsigned number = 1; number < registers.getNumRegs(); ++number)
      if (group.contains(number))
        contained.insert(number);
    printNames(registers, group);
    printNames(registers, contained);
    printf("\n");
  }
}

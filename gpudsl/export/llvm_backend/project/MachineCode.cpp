// The descriptor tables that TableGen writes, and the rules of the target's assembly files.
#include "MachineCode.h"
#include "llvm/MC/MCAsmInfoELF.h"
#include "llvm/MC/MCInstrInfo.h"
#include "llvm/MC/MCRegisterInfo.h"

#define GET_INSTRINFO_MC_DESC
#include "GpuGenInstrInfo.inc"
#define GET_REGINFO_MC_DESC
#include "GpuGenRegisterInfo.inc"
#define GET_SUBTARGETINFO_MC_DESC
#include "GpuGenSubtargetInfo.inc"

namespace llvm::gpu {
namespace {

struct AsmInfo : MCAsmInfoELF {
  AsmInfo() {
    const TargetTables &Tables = tables();
    IsLittleEndian = !Tables.BigEndian;
    MaxInstLength = GPU_MAX_BYTES;
    CommentString = Tables.Comments.empty() ? "//" : Tables.Comments.front();
    SeparatorString = "\x01"; // no mark parts two statements, since any may be in an instruction
    AlignmentIsInBytes = true;
    UsesELFSectionDirectiveForBSS = true;
    SmallVector<AtSpecifier, 8> Specifiers;
    for (unsigned I = 0; I < Tables.Relocations.size(); I++)
      if (*Tables.Relocations[I].Specifier)
        Specifiers.push_back({specifierOf(I), Tables.Relocations[I].Specifier});
    initializeAtSpecifiers(Specifiers);
  }

  bool isValidUnquotedName(StringRef Name) const override {
    return !looksLikeRegister(Name) && MCAsmInfoELF::isValidUnquotedName(Name);
  }

  MCSection *getStackSection(MCContext &, bool) const override { return nullptr; }
};

} // namespace

void registerMachineCode(Target &T) {
  TargetRegistry::RegisterMCAsmInfo(
      T, [](const MCRegisterInfo &, const Triple &, const MCTargetOptions &) -> MCAsmInfo * {
        return new AsmInfo();
      });
  TargetRegistry::RegisterMCInstrInfo(T, [] {
    auto *Info = new MCInstrInfo();
    InitGpuMCInstrInfo(Info);
    return Info;
  });
  TargetRegistry::RegisterMCRegInfo(T, [](const Triple &) {
    auto *Info = new MCRegisterInfo();
    InitGpuMCRegisterInfo(Info, 0);
    return Info;
  });
  TargetRegistry::RegisterMCSubtargetInfo(
      T, [](const Triple &TT, StringRef CPU, StringRef Features) {
        return createGpuMCSubtargetInfoImpl(TT, cpuOrDefault(CPU), cpuOrDefault(CPU), Features);
      });
  registerAssembler(T);
  registerDisassembler(T);
  registerObjects(T);
}

} // namespace llvm::gpu

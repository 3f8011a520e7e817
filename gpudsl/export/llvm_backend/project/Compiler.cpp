// The target machine and its passes. Loading the library registers them.
#include "Compiler.h"
#include "llvm/CodeGen/Passes.h"
#include "llvm/CodeGen/TargetLoweringObjectFileImpl.h"
#include "llvm/CodeGen/TargetPassConfig.h"

#define DEBUG_TYPE "gpu-subtarget"
#define GET_SUBTARGETINFO_TARGET_DESC
#define GET_SUBTARGETINFO_CTOR
#include "GpuGenSubtargetInfo.inc"
#undef DEBUG_TYPE

namespace llvm {

GpuSubtarget::GpuSubtarget(const TargetMachine &TM, StringRef CPU, StringRef Features)
    : GpuGenSubtargetInfo(TM.getTargetTriple(), CPU, CPU, Features), Tables(gpu::planOf(*this)),
      Registers(Tables), Instructions(*this, Tables, Registers), Frames(Tables),
      Lowering(TM, *this, Tables) {}

namespace gpu {

#include "generated/CompilerTables.inc"

const Plan &planOf(const MCSubtargetInfo &STI) { return Plans[setOf(STI).Index]; }

namespace {

struct Passes : TargetPassConfig {
  using TargetPassConfig::TargetPassConfig;

  void addIRPasses() override {
    addPass(createAtomicExpandLegacyPass());
    addPass(createIndirectBrExpandPass());
    TargetPassConfig::addIRPasses();
  }
  bool addInstSelector() override {
    addPass(createSelector(getTM<TargetMachine>(), getOptLevel()));
    return false;
  }
  void addPreEmitPass() override { addPass(&BranchRelaxationPassID); }
};

/// LLVM has no name for this architecture, so `-march` leaves the host's in the triple. It is
/// dropped.
class Machine : public CodeGenTargetMachineImpl {
public:
  Machine(const Target &T, const Triple &, StringRef CPU, StringRef Features,
          const TargetOptions &Options, std::optional<Reloc::Model>,
          std::optional<CodeModel::Model>, CodeGenOptLevel Level, bool)
      : CodeGenTargetMachineImpl(T, Plans[0].DataLayout, Triple("unknown-unknown-unknown-elf"),
                                 cpuOrDefault(CPU), Features, Options, Reloc::Static,
                                 CodeModel::Small, Level),
        Subtarget(*this, cpuOrDefault(CPU), Features) {
    initAsmInfo();
  }

  const GpuSubtarget *getSubtargetImpl(const Function &) const override { return &Subtarget; }
  TargetLoweringObjectFile *getObjFileLowering() const override { return &Sections; }
  TargetPassConfig *createPassConfig(PassManagerBase &PM) override { return new Passes(*this, PM); }
  MachineFunctionInfo *createMachineFunctionInfo(BumpPtrAllocator &Allocator, const Function &,
                                                 const TargetSubtargetInfo *) const override {
    return new (Allocator.Allocate<FunctionInfo>()) FunctionInfo();
  }

private:
  GpuSubtarget Subtarget;
  mutable TargetLoweringObjectFileELF Sections;
};

struct Registration {
  Target T;
  Registration() {
    // An object of this target has an architecture that LLVM does not know, and so finds it here.
    auto Matches = [](Triple::ArchType Arch) { return Arch == Triple::UnknownArch; };
    TargetRegistry::RegisterTarget(T, tables().Name, tables().Description, "Gpu", Matches);
    RegisterTargetMachine<Machine> Registered(T);
    registerAsmPrinter(T);
    registerMachineCode(T);
  }
} OnLoad;

} // namespace
} // namespace gpu
} // namespace llvm

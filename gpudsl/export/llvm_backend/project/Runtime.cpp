// Library calls, with no library to link against.
//
// The back end holds runtime.c as IR. When code calls one of its functions, that function is added
// to the end of the module, and is compiled in its turn as a weak symbol.
#include "Compiler.h"
#include "llvm/Bitcode/BitcodeReader.h"
#include "llvm/IR/Module.h"
#include "llvm/Transforms/Utils/Cloning.h"

asm(".pushsection .rodata\n"
    ".balign 4\n"
    "GpuRuntimeStart: .incbin \"runtime.bc\"\n"
    "GpuRuntimeEnd:\n"
    ".popsection");
extern "C" __attribute__((visibility("hidden"))) const char GpuRuntimeStart[], GpuRuntimeEnd[];

namespace llvm {

void GpuSubtarget::initLibcallLoweringInfo(LibcallLoweringInfo &Info) const {
  // LLVM knows no functions for an unknown architecture. This 32-bit one has the usual names.
  RTLIB::RuntimeLibcallsInfo Usual(Triple("m68k-unknown-unknown"));
  for (RTLIB::LibcallImpl Impl : RTLIB::libcall_impls())
    if (Usual.isAvailable(Impl))
      Info.setLibcallImpl(Usual.getLibcallFromImpl(Impl), Impl);
  for (RTLIB::Libcall Inline :
       {RTLIB::MUL_I64, RTLIB::SHL_I64, RTLIB::SRL_I64, RTLIB::SRA_I64, RTLIB::MULO_I32,
        RTLIB::MULO_I64, RTLIB::SINCOS_F32, RTLIB::SINCOS_F64})
    Info.setLibcallImpl(Inline, RTLIB::Unsupported);
}

namespace gpu {
namespace {

/// Declares, in the module, the functions that a copied one calls.
struct Declarer final : ValueMaterializer {
  Module &M;
  explicit Declarer(Module &M) : M(M) {}

  Value *materialize(Value *V) override {
    auto *Callee = dyn_cast<Function>(V);
    return Callee ? M.getOrInsertFunction(Callee->getName(), Callee->getFunctionType()).getCallee()
                  : nullptr;
  }
};

} // namespace

void supplyFromRuntime(Module &M, StringRef Name) {
  GlobalValue *Known = M.getNamedValue(Name);
  auto *Copy = dyn_cast_or_null<Function>(Known);
  if (Known && !(Copy && Copy->isDeclaration()))
    return;
  MemoryBufferRef Bitcode(StringRef(GpuRuntimeStart, GpuRuntimeEnd - GpuRuntimeStart), "runtime");
  std::unique_ptr<Module> Runtime = cantFail(getLazyBitcodeModule(Bitcode, M.getContext()));
  Function *Original = Runtime->getFunction(Name);
  if (!Original || Original->isDeclaration() ||
      (Copy && Copy->getFunctionType() != Original->getFunctionType()))
    return;
  cantFail(Original->materialize());
  if (Copy) // the passes may have gone by its declaration
    M.getFunctionList().splice(M.end(), M.getFunctionList(), Copy->getIterator());
  else
    Copy = Function::Create(Original->getFunctionType(), GlobalValue::ExternalLinkage, Name, M);

  ValueToValueMapTy Values;
  for (auto [From, To] : zip(Original->args(), Copy->args()))
    Values[&From] = &To;
  SmallVector<ReturnInst *, 4> Returns;
  Declarer Callees(M);
  CloneFunctionInto(Copy, Original, Values, CloneFunctionChangeType::DifferentModule, Returns, "",
                    nullptr, nullptr, &Callees);
  Copy->setLinkage(GlobalValue::LinkOnceAnyLinkage);
}

} // namespace gpu
} // namespace llvm

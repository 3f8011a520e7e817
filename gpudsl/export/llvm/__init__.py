"""LLVM 22's `GenInstrInfo.inc` and `GenRegisterInfo.inc`: their enum and MC descriptor sections."""

from gpudsl.export.llvm.instr_info import instr_info
from gpudsl.export.llvm.register_info import register_info
from gpudsl.export.llvm.view import View
from gpudsl.model.target import Model


def files(model: Model) -> dict[str, str]:
    view = View(model)
    return {
        f"{view.target}GenInstrInfo.inc": instr_info(view),
        f"{view.target}GenRegisterInfo.inc": register_info(view),
    }

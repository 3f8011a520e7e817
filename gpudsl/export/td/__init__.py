"""The target as TableGen that llvm-tblgen 22 accepts, and a list of the C++ that it still needs."""

from gpudsl.export.llvm.view import View
from gpudsl.export.td.document import Document
from gpudsl.export.td.encodings import Encodings
from gpudsl.export.td.instructions import Instructions
from gpudsl.export.td.machine import features, registers, sub_indexes
from gpudsl.export.td.patterns import Patterns
from gpudsl.export.text import one_line
from gpudsl.model.target import Model


def files(model: Model) -> dict[str, str]:
    view = View(model)
    document, target = Document(view), view.target
    machine = features(document) + registers(document)
    encodings = Encodings(document)
    instructions = Instructions(document, encodings).lines()
    patterns = Patterns(document).lines()
    pointers = view.pointer_class
    lines = [
        f"// The target {one_line(model.name)}, written by gpudsl. {one_line(model.description)}",
        f"// {target}Hooks.txt lists the C++ that goes with it.",
        "",
        'include "llvm/Target/Target.td"',
        "",
        *sub_indexes(document),
        *machine,
        *document.helper_lines(),
        *encodings.layouts,
        *instructions,
        *patterns,
        "",
        *([f"defm : RemapAllTargetPseudoPointerOperands<{pointers.name}>;"] if pointers else []),
        f"def {(info := view.names.fresh(f'{target}InstrInfo'))} : InstrInfo;",
        f"def {target} : Target {{",
        f"  let InstructionSet = {info};",
        "  let AllowRegisterRenaming = 1; // or TableGen adds two flags to every instruction",
        "}",
    ]
    return {f"{target}.td": "\n".join(lines) + "\n", f"{target}Hooks.txt": document.hook_list()}

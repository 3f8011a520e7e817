"""The target as TableGen that llvm-tblgen 22 accepts, and a list of the C++ that it still needs."""

from typing import NamedTuple

from gpudsl.export.llvm.view import View
from gpudsl.export.td.document import Document, heading
from gpudsl.export.td.encodings import Encodings
from gpudsl.export.td.instructions import Instructions
from gpudsl.export.td.machine import features, processors, registers, sub_indexes
from gpudsl.export.td.operands import OperandRecords
from gpudsl.export.td.patterns import Patterns
from gpudsl.export.td.scheduling import machine_models
from gpudsl.export.td.short_forms import SizedForms, families_of
from gpudsl.export.text import one_line
from gpudsl.model.target import Model


class TableGenFiles(NamedTuple):
    """The files, and what is needed to write the C++ that they name."""

    contents: dict[str, str]
    document: Document
    operands: OperandRecords
    families: list[SizedForms]


def files(model: Model) -> dict[str, str]:
    return written(model).contents


def written(model: Model) -> TableGenFiles:
    view = View(model)
    document, target = Document(view), view.target
    machine = features(document) + registers(document)
    families = families_of(view)
    encodings = Encodings(document, (row for f in families for row in (f.longest, *f.shorter)))
    instructions = Instructions(document, encodings, families)
    records = instructions.lines()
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
        *instructions.operands.classes(),
        *document.helper_lines(),
        *encodings.layouts,
        *records,
        *patterns,
        *machine_models(view),
        *heading("Processors"),
        *processors(document),
        "",
        *([f"defm : RemapAllTargetPseudoPointerOperands<{pointers.name}>;"] if pointers else []),
        f"def {(info := view.names.fresh(f'{target}InstrInfo'))} : InstrInfo;",
        f"def {(parser := view.names.fresh(f'{target}Parser'))} : AsmParser {{",
        "  let AllowDuplicateRegisterNames = true;",
        "  let ShouldEmitMatchRegisterAltName = true;",
        "  let PreferSmallerInstructions = true;",
        *["  let HasMnemonicFirst = false;"] * (not instructions.mnemonic_first),
        "}",
        f"def {target} : Target {{",
        f"  let AssemblyParsers = [{parser}];",
        f"  let InstructionSet = {info};",
        "  let AllowRegisterRenaming = 1; // or TableGen adds two flags to every instruction",
        "}",
    ]
    texts = {f"{target}.td": "\n".join(lines) + "\n", f"{target}Hooks.txt": document.hook_list()}
    return TableGenFiles(texts, document, instructions.operands, families)

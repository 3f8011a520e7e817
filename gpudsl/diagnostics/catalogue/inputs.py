"""The faults of what a command is given, other than a target's description."""

from collections.abc import Mapping

from gpudsl.diagnostics.catalogue.entry import ErrorCode

_SUMMARIES = {
    "Any command": {
        "file": "A file cannot be read or written, is UTF-16, or is both input and output.",
        "limit": "An input is past a limit of size or nesting, which the message states.",
        "usage": "The arguments do not go together.",
        "unknown-target": "TARGET is no installed target, file, package or module.",
        "unknown-cpu": "The target has no such processor, or has several and none is named.",
        "unknown-feature": "`--features` names a feature that the target does not have.",
        "unknown-name": "The target has no definition of this name.",
        "table-damaged": "An exported `.json` is not a whole and consistent table.",
        "table-version": "An exported `.json` has a format version that this gpudsl cannot read.",
        "missing-extra": "The command needs a package that is not installed.",
        "internal": "A fault in gpudsl itself. `GPUDSL_TRACEBACK=1` shows where.",
    },
    "check and verify": {
        "mypy-failed": "mypy could not run, so the target's types are unchecked.",
        "proof-timeout": "The solver neither proved nor refuted a claim in the time allowed.",
        "no-meaning": "A node or an instruction has no meaning to evaluate.",
    },
    "asm and disasm": {
        "asm-syntax": "A line does not have the form of an instruction, a label or a directive.",
        "asm-mnemonic": "There is no instruction of this name.",
        "asm-feature": "The instruction exists, but not on this processor.",
        "asm-operand": "An operand is missing, or is of a kind that the instruction does not take.",
        "asm-register": "A register does not exist, or is not in the operand's class.",
        "asm-range": "A number does not fit its operand or directive.",
        "asm-rule": "Each operand is valid, but together they break a rule of the instruction.",
        "asm-literal": "Operands that share one literal are given different numbers.",
        "asm-inexact": "A float literal loses low bits that its slot cannot hold. A warning.",
        "asm-expression": "An expression cannot be evaluated where it stands.",
        "asm-symbol": "A symbol is undefined, defined twice, or defined in terms of itself.",
        "asm-relocation": "A value needs a linker, or has an unknown relocation specifier.",
        "asm-directive": "A directive is unknown, misused or not implemented, or is `.error`.",
        "asm-macro": "A macro, a condition or a repetition is not closed, or is wrongly called.",
        "asm-target": "The source names another processor than the command does.",
        "asm-descriptor": "A kernel descriptor is wrong, or is dropped from raw output.",
        "asm-metadata": "The metadata is not YAML, or lacks what the runtime needs.",
        "asm-option": "A format or a symbol that was given to the assembler cannot be used.",
        "no-platform": "A target's module `platform` has no `Platform` class named `PLATFORM`.",
        "asm-section": "Something is put in a section that cannot hold it.",
        "asm-bundle": "A group of instructions is not ended, or lacks its data words.",
        "asm-no-encoding": "The instruction has text, but no encoding.",
        "no-encodings": "The target has no encodings, and so no machine code.",
        "unknown-space": "The target has no decoding space of this name.",
        "hex": "The text is not bytes in hexadecimal.",
        "elf": "An object file is damaged, has no code, or is for another machine.",
    },
    "run": {
        "run-argument": "The grid, the group or the arguments do not suit the kernel.",
        "run-bounds": "An access lies outside its memory, or stores to one that is read-only.",
        "run-address": "A wave came to an address at which there is no instruction.",
        "run-barrier": "A wave waits at a barrier that another of its group never reaches.",
        "run-limit": "A wave ran more instructions than `--max-steps` allows.",
        "run-failed": "An instruction trapped, or was used in a way that is not emulated.",
        "run-unwritten": "A register or a byte was read that nothing had written. A warning.",
        "no-behaviour": "An instruction was reached whose behaviour is not described.",
    },
    "select": {
        "unselectable": "No pattern of this processor covers a node. The nearest are listed.",
        "unprintable": "A selected instruction cannot be written as text on this processor.",
        "unknown-node": "An expression names a node that the target does not have.",
        "unknown-class": "An expression names a register class that the target does not have.",
        "bad-dag": "What is to be selected is not a well-formed DAG.",
        "bad-frame": "The target has no sound `frame` module, which a whole module of IR needs.",
        "invalid-ir": "The file is not valid LLVM IR.",
        "unsupported-ir": "The IR uses something that the reader cannot lower.",
    },
    "import": {
        "dump-foreign": "The file is not the output of `llvm-tblgen --dump-json`.",
        "dump-truncated": "The dump is cut short.",
        "dump-damaged": "The dump is not valid JSON, or its records do not agree.",
        "dump-no-target": "The dump does not define exactly one `Target`.",
        "tblgen-missing": "A `.td` file is given, and llvm-tblgen is not installed.",
        "tblgen-failed": "llvm-tblgen refused the `.td` file.",
        "tblgen-refuses": "An imported source has a mistake that llvm-tblgen's generators refuse.",
        "import-exists": "The import would overwrite a file. `--force` lets it.",
        "import-leftover": "The folder holds a file of an earlier import that this one lacks.",
    },
}

SECTIONS: Mapping[str, tuple[ErrorCode, ...]] = {
    title: tuple(ErrorCode(code, summary, found_by="input") for code, summary in summaries.items())
    for title, summaries in _SUMMARIES.items()
}

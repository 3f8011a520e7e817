"""GPU instruction sets as typed Python.

This module has the language and the tools. `gpudsl.nodes` has SelectionDAG's standard nodes,
`gpudsl.syntax` the combinators of assembly syntax, `gpudsl.builders` instructions by mnemonic, and
`gpudsl.frame` the interface through which a target writes whole modules. Nothing else is public.
"""

import importlib
from typing import TYPE_CHECKING

# Names load on first use, so that a tool which only reads tables does not pay for the language.
# fmt: off
if TYPE_CHECKING:
    from gpudsl.diagnostics import Diagnostic, Error
    from gpudsl.emulate import Emulator
    from gpudsl.isel import Selector
    from gpudsl.lang.aliases import Alias
    from gpudsl.lang.attributes import Attribute, Flag
    from gpudsl.lang.bits import Bits, Field, concat, if_else, lookup, shared
    from gpudsl.lang.encoding import IGNORED, bits, encoding, fixed, ignored, scattered
    from gpudsl.lang.features import Capability, Feature, Features, Need, Parameter, Processor
    from gpudsl.lang.generations import Changes, Generation
    from gpudsl.lang.instructions import Emits, Instruction, instruction, no_pattern
    from gpudsl.lang.intrinsics import Intrinsic
    from gpudsl.lang.multiclass import Multiclass, member, multiclass
    from gpudsl.lang.nodes import new_node, node, type_profile
    from gpudsl.lang.operands import (
        Absent,
        Computed,
        EarlyClobber,
        Fixed,
        InRange,
        InRegister,
        Keyword,
        Kind,
        Kinds,
        Leading,
        OperandName,
        PartlyWritten,
        Repeated,
        Satisfies,
        Spelled,
        TiedTo,
    )
    from gpudsl.lang.patterns import Pattern, Rewrite, pattern, rewrite
    from gpudsl.lang.registers import Register, RegisterClass, registers, tuples
    from gpudsl.lang.relations import Link, Relation
    from gpudsl.lang.settings import allow, let
    from gpudsl.lang.target import Target
    from gpudsl.lang.templates import Signature, operand, profile, signature
    from gpudsl.lang.types import *
    from gpudsl.lang.values import (
        Condition,
        Effect,
        Imm,
        Label,
        Results,
        Symbol,
        Value,
        address_space,
        any_of,
        computed,
        const,
        fold,
        if_present,
        lane,
        one_use,
        pack,
        part,
        variable,
    )
    from gpudsl.mc import Assembler, AssemblyWarning, Data, Disassembler, Inst
    from gpudsl.model.patterns import Hook
    from gpudsl.model.target import Model
    from gpudsl.project import load

__all__ = [
    "Absent", "Alias", "Assembler", "AssemblyWarning", "Attribute", "Bits", "Capability", "Changes",
    "Computed", "Condition", "Data", "Diagnostic", "Disassembler", "EarlyClobber", "Effect",
    "Emits", "Emulator",
    "Error", "F", "Feature", "Features", "Field", "Fixed", "Flag", "FloatType", "G",
    "Generation", "Hook", "I", "IGNORED", "Imm", "InRange", "InRegister", "Inst", "Instruction",
    "IntType", "J", "Keyword", "Kind", "Kinds", "Label", "Leading", "Link", "Model", "Multiclass",
    "Need", "OperandName", "Parameter", "Pattern", "Processor", "Register", "RegisterClass",
    "Intrinsic", "Relation", "Repeated", "Results",
    "Rewrite", "Satisfies", "Selector", "Signature", "Spelled", "Symbol", "T", "Target", "TiedTo",
    "Ts", "U", "V", "Value", "ValueType", "VectorOf", "VectorType", "address_space", "allow",
    "any_of", "bf16", "bits", "computed", "concat", "const", "encoding", "f16", "f32", "f64",
    "fixed", "fold", "i1", "i128", "i16", "i32", "i64", "i8", "iPTR", "if_else", "if_present",
    "instruction", "lane", "let", "load", "lookup", "member", "multiclass", "new_node",
    "no_pattern", "node", "ignored", "PartlyWritten",
    "one_use", "operand", "pack", "part", "pattern", "profile", "registers", "rewrite", "scattered",
    "shared", "signature", "tuples", "type_profile", "v16f32", "v16i32", "v2f16", "v2f32", "v2f64",
    "v2i16", "v2i32", "v2i64", "v2i8", "v3f32", "v3i32", "v4f16", "v4f32", "v4f64", "v4i16",
    "v4i32", "v4i64", "v4i8", "v8f32", "v8i32", "variable",
]
# fmt: on

_TOOLS = {
    "Assembler": "mc",
    "AssemblyWarning": "mc",
    "Data": "mc",
    "Inst": "mc",
    "Diagnostic": "diagnostics",
    "Disassembler": "mc",
    "Emulator": "emulate",
    "Error": "diagnostics",
    "Hook": "model.patterns",
    "Model": "model.target",
    "Selector": "isel",
    "load": "project",
}
_LANGUAGE = (
    "types", "bits", "values", "features", "registers", "attributes", "settings", "operands",
    "nodes", "templates", "instructions", "patterns", "multiclass", "relations", "generations",
    "aliases", "intrinsics", "encoding", "target",
)  # fmt: skip

if not TYPE_CHECKING:  # hidden, or a checker would accept any name at all

    def __getattr__(name: str) -> object:
        homes = [_TOOLS[name]] if name in _TOOLS else [f"lang.{home}" for home in _LANGUAGE]
        for home in homes if name in __all__ else ():
            if hasattr(module := importlib.import_module(f"gpudsl.{home}"), name):
                return globals().setdefault(name, getattr(module, name))
        raise AttributeError(f"module 'gpudsl' has no attribute {name!r}")

    def __dir__() -> list[str]:
        return list(__all__)

"""A dump in, a model out."""

from __future__ import annotations

import itertools
import keyword
import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass

from msgspec.structs import replace

from gpudsl.diagnostics import Source, error
from gpudsl.importers.tablegen import records, refusals
from gpudsl.importers.tablegen.aliases import AliasReader, OtherText
from gpudsl.importers.tablegen.context import Choices, DumpContext
from gpudsl.importers.tablegen.dump import Dump
from gpudsl.importers.tablegen.forms import NOT_DECODED, Forms, OperandOrigin
from gpudsl.importers.tablegen.instructions import TS_FLAGS, instructions
from gpudsl.importers.tablegen.ledger import Omission
from gpudsl.importers.tablegen.lookalikes import told_apart
from gpudsl.importers.tablegen.patterns import PatternReader
from gpudsl.importers.tablegen.relations import relations
from gpudsl.model.instructions import Attribute
from gpudsl.model.syntax import Dialect
from gpudsl.model.target import Model
from gpudsl.model.validate import validate

Progress = Callable[[str, int, int], None]
"""Told the stage, the steps done and the steps in all."""

_NOT_IMPORTED = {
    "AdditionalEncoding": "additional encoding",
    "TokenAlias": "token alias",
    "PseudoInstExpansion": "pseudo expansion",
    "CompressPat": "compression pattern",
    "CallingConv": "calling convention",
    "CalleeSavedRegs": "list of saved registers",
    "SchedMachineModel": "scheduling model",
    "ProcessorItineraries": "itinerary",
    "RegisterBank": "register bank",
    "GenericTable": "searchable table",
    "SearchableTable": "searchable table",
}
_PLACEHOLDERS = {"NoSchedModel", "NoItineraries"}


@dataclass(frozen=True)
class Imported:
    model: Model
    omissions: tuple[Omission, ...]
    pattern_texts: Mapping[str, str]
    """For each pattern, how TableGen writes it."""
    classes: Mapping[str, str]
    """For each instruction, the TableGen class that says most about it."""
    plain: Model
    """The model without its aliases."""
    aliases: tuple[OtherText, ...]
    origins: Mapping[str, tuple[OperandOrigin, ...]]
    """For each instruction, those of its flat operands."""
    multiclass_at: Callable[[Source], str]


def _stepper(progress: Progress, stage: str, total: int) -> Callable[[], None]:
    steps = itertools.count(1)

    def step() -> None:
        if (done := next(steps)) % 256 == 0 or done == total:
            progress(stage, done, total)

    return step


def import_dump(
    dump: Dump, progress: Progress = lambda stage, done, total: None, choices: Choices | None = None
) -> Imported:
    try:
        imported = _import(DumpContext(dump, choices or Choices()), progress)
    except RecursionError:
        raise error("limit", "the dump's records nest too deep", Source(dump.file)) from None
    try:
        validate(imported.model)
    except ValueError as problem:
        raise dump.damaged(f"the dump's records do not agree: {problem}") from None
    return imported


def _import(context: DumpContext, progress: Progress) -> Imported:
    dump, count = context.dump, len(context.instructions)
    patterns = PatternReader(context)
    patterns.read(_stepper(progress, "patterns", count + len(dump.members("Pattern"))))
    forms = Forms(context)
    made = tuple(instructions(context, patterns, forms, _stepper(progress, "instructions", count)))
    made = tuple(told_apart(context, forms, made))
    aliases = AliasReader(context, forms, made)
    aliased = tuple(map(aliases.with_aliases, made))
    refusals.register_names(context)
    refusals.decoding_conflicts(context)
    for class_name, kind in _NOT_IMPORTED.items():
        for record in dump.all(records.TdRecord, class_name):
            if record.name not in _PLACEHOLDERS:
                context.ledger.omit(kind, record, "gpudsl does not import these")

    used = {name for each in made for name in each.hooks}
    used.update(name for each in patterns.patterns.values() for name in each.hooks)
    ts_bits = max((each.ts_flags.bit_length() for each in made), default=0)
    model = Model(
        name=_file_name(context.target.name),
        description=f"TableGen's {context.target.name} target",
        pointer_types=context.registers.pointer_types,
        features=context.features.features(),
        processors=context.features.processors(),
        registers=tuple(context.registers.named.values()),
        register_classes=tuple(context.registers.classes.values()),
        nodes=context.nodes.own(),
        attributes=(Attribute(TS_FLAGS, 0, ts_bits),) if ts_bits else (),
        operand_lists=tuple(forms.operand_lists.rows),
        syntaxes=tuple(forms.syntaxes.rows),
        forms=tuple(forms.forms.rows),
        instructions=aliased,
        patterns=tuple(patterns.patterns.values()),
        relations=tuple(relations(context)),
        hooks=tuple(
            hook for hook in context.ledger.hooks.values() if hook.name in used or hook.fault
        ),
        dialect=_dialect(context, forms),
    )
    classes = {name: context.class_of(record) for name, record in context.instructions.items()}
    omissions, plain = tuple(context.ledger.omissions), replace(model, instructions=made)
    found = tuple(aliases.found)
    return Imported(
        model, omissions, patterns.texts, classes, plain, found, forms.origins, dump.multiclass_at
    )


def _dialect(context: DumpContext, forms: Forms) -> Dialect | None:
    """A target has an assembler if it has encodings that are not for the compiler alone."""
    every = filter(None, (form.encoding for form in forms.forms.rows))
    encodings = [encoding for encoding in every if encoding.space != NOT_DECODED]
    sizes = [encoding.size for encoding in encodings]
    if not sizes:
        return None
    variants = records.names(context.target.AssemblyParserVariants)
    marks = (
        context.dump.get(name, records.TdAsmParserVariant).CommentDelimiter for name in variants
    )
    comments = tuple(dict.fromkeys(filter(None, marks))) or Dialect().comments
    return Dialect(
        comments=comments,
        word_bytes=min(sizes),
        big_endian=context.choices.byte_order == "big",
        fallback_spaces=tuple(sorted({encoding.space for encoding in encodings} - {""})),
    )


def _file_name(target: str) -> str:
    """The model's name, which also names a file and a Python package."""
    name = re.sub(r"[^a-z0-9_]+", "_", target.lower())[:100]
    return name if name[:1].isalpha() and not keyword.iskeyword(name) else f"target_{name}"

"""What an editor shows for an instruction."""

from __future__ import annotations

from collections.abc import Sequence

from gpudsl.builders.registers import python_name
from gpudsl.mc.opcodes import Opcode
from gpudsl.model.trees import format_tree

_LONGEST = 160
"""A meaning that is longer than this explains nothing at a glance."""
_EFFECTS = {
    "MayLoad": "Loads.", "MayStore": "Stores.", "Branch": "Branches.", "Call": "Calls.",
    "Return": "Returns.",
}  # fmt: skip


def hover(name: str, opcodes: Sequence[Opcode]) -> str:
    """Its description, meaning, effects and encodings."""
    first = opcodes[0]
    definition, model = first.definition, first.machine.model
    parts = [definition.description.rstrip(".") + "."] * bool(definition.description)
    meaning = "; ".join(map(format_tree, definition.meaning))
    if 0 < len(meaning) <= _LONGEST:
        parts.append(f"`{meaning}`")
    parts += (text for flag, text in _EFFECTS.items() if flag in definition.flags)
    written = {operand.register for operand in model.operands_of(definition)}
    for verb, registers in (("Reads", definition.uses), ("Writes", definition.defs)):
        if implied := [model.register_named[r].asm for r in registers if r not in written]:
            parts.append(f"{verb} {', '.join(implied)}.")
    if len({opcode.mnemonic for opcode in opcodes}) == 1 and first.mnemonic:
        if not name.startswith(python_name(first.mnemonic)):
            parts.append(f"Prints as `{first.mnemonic}`.")
    encodings = (model.forms[opcode.variant.form].encoding for opcode in opcodes)
    formats = dict.fromkeys(encoding.name for encoding in encodings if encoding)
    return " ".join([*parts, f"Encoded as {', '.join(formats)}."])

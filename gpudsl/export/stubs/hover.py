"""What an editor shows for an instruction."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from gpudsl.builders.registers import python_name
from gpudsl.mc.codec.opcodes import Opcode
from gpudsl.model.describe import outline
from gpudsl.model.trees import format_tree

_LONGEST = 100
"""A meaning that is longer than this explains nothing at a glance."""
_EFFECTS = {
    "MayLoad": "loads", "MayStore": "stores", "Branch": "branches", "Call": "calls",
    "Return": "returns",
}  # fmt: skip


def hovers(instructions: Mapping[str, Sequence[Opcode]]) -> dict[str, str]:
    """The name with the most forms says everything, and the others of its forms refer to it."""
    heads: dict[Opcode, str] = {}

    def rank(name: str) -> tuple[int, bool, int]:
        opcodes = instructions[name]
        own = any(python_name(opcode.mnemonic).startswith(name) for opcode in opcodes)
        return -len(opcodes), not own, len(name)

    found = {}
    for name in sorted(instructions, key=rank):
        opcodes = instructions[name]
        first = opcodes[0]
        described = [first.definition.description.rstrip(".") + "."] * bool(
            first.definition.description
        )
        if (head := heads.get(first)) is None or any(heads.get(o) != head for o in opcodes):
            heads |= {opcode: name for opcode in opcodes if opcode not in heads}
            parts = [*described, *_facts(opcodes)]
        elif len(opcodes) == len(instructions[head]):
            parts = [*described, f"Same as `{head}`."]
        else:
            parts = [*described, f"`{head}` as {_formats(opcodes) or first.mnemonic}."]
        found[name] = " ".join(parts)
    return found


def _facts(opcodes: Sequence[Opcode]) -> list[str]:
    first = opcodes[0]
    definition, model = first.definition, first.machine.model
    meaning = "; ".join(map(format_tree, definition.meaning))
    parts = [f"`{meaning}`"] * (0 < len(meaning) <= _LONGEST)
    effects = [text for flag, text in _EFFECTS.items() if flag in definition.flags]
    written = {operand.register for operand in model.operands_of(definition)}
    for verb, registers in (("reads", definition.uses), ("writes", definition.defs)):
        if implied := [model.register_named[r].asm for r in registers if r not in written]:
            effects.append(f"{verb} {' and '.join(implied)}")
    parts += [f"It {'; '.join(effects)}."] * bool(effects)
    formats = _formats(opcodes)
    return [*parts, f"Format: {formats}." if formats else f"`{outline(model, first.variant)}`"]


def _formats(opcodes: Sequence[Opcode]) -> str:
    encodings = (o.machine.model.forms[o.variant.form].encoding for o in opcodes)
    return ", ".join(dict.fromkeys(encoding.name for encoding in encodings if encoding))

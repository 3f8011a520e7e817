"""Shorthands for the generations' tables."""

from collections.abc import Mapping
from typing import TypeAlias

from gpudsl import Instruction, Multiclass, Register

Opcodes: TypeAlias = dict[Instruction | Multiclass | Register, int]


def in_order(row: Mapping[str, Instruction], *, first: int) -> Opcodes:
    """Instructions whose opcodes count up from the first."""
    return {instruction: opcode for opcode, instruction in enumerate(row.values(), first)}


def selectors(rows: list[list[Register]], *, first: int) -> Opcodes:
    """Registers of four channels each, whose selectors count up from the first."""
    return {
        register: channel << 9 | selector
        for selector, row in enumerate(rows, first)
        for channel, register in enumerate(row)
    }

"""Random instructions of a target, built from their operands."""

import random

import gpudsl
from tests.reference import ROOT

EXAMPLES = ROOT / "defs" / "examples"


def drawn(model, count, seed=1):
    """Each with the operands that it was built from. Small and default values are common."""
    chance, assembler = random.Random(seed), gpudsl.Assembler(model)

    def value(operand):
        if operand.register_class:
            members = list(model.members_of(operand.register_class))
            return chance.choice(chance.choice([members, members[:4], members[-1:]]))
        if operand.keywords:
            return chance.choice(operand.keywords).value
        low, high = operand.low or 0, operand.high or (1 << operand.bits - 1) - 1 or 1
        near = chance.randint(max(low, -200), min(high, 200))
        return chance.choice([chance.randint(low, high), near, operand.default or max(low, 0)])

    for _ in range(count):
        row = chance.choice(model.instructions)
        operands = {}
        for operand in model.operands_of(row):
            if operand.case is None or operands[operand.case[0]] == operand.case[1]:
                operands[operand.name] = value(operand)
        yield assembler.builder(row.name)(**operands), operands

"""The author's own Python raises."""

import toy
from toy import Binary

from gpudsl import Target, i32
from gpudsl.nodes import xor
from gpudsl.syntax import Dialect

OPCODES = {"xor": 4}


def opcode(mnemonic: str) -> int:
    return OPCODES[mnemonic.upper()]  # error: author-exception
    # right: return OPCODES[mnemonic]


XOR = Binary(i32, "xor", xor, opcode("xor"))

TARGET = Target("case", [toy], dialect=Dialect())

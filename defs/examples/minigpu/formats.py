"""The four instruction formats. Every instruction is one 32-bit word."""

from gpudsl import Field, bits, encoding, fixed


@encoding(width=32)
class RFormat:
    opcode: Field = fixed(5, 0, 0)
    d: Field = bits(10, 6, default=0)
    a: Field = bits(15, 11, default=0)
    b: Field = bits(20, 16, default=0)
    c: Field = bits(25, 21, default=0)
    function: Field = bits(31, 26)


@encoding(width=32)
class IFormat:
    opcode: Field = bits(5, 0)
    d: Field = bits(10, 6)
    a: Field = bits(15, 11, default=0)
    immediate: Field = bits(31, 16)


@encoding(width=32)
class BFormat:
    opcode: Field = fixed(5, 0, 0x20)
    a: Field = bits(10, 6)
    b: Field = bits(15, 11, default=0)
    test: Field = bits(19, 16)
    distance: Field = bits(31, 20)


@encoding(width=32)
class JFormat:
    opcode: Field = bits(5, 0)
    spare: Field = fixed(7, 6, 0)
    distance: Field = bits(31, 8)

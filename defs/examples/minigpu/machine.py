"""The processor, its registers and operands, how functions call each other, and object files."""

# isort: skip_file
from typing import Annotated, TypeAlias

from gpudsl import (
    Imm, InRange, InRegister, Label, Processor, Register, RegisterClass, Spelled, T, Value, f32,
    i32, registers,
)  # fmt: skip
from gpudsl.abi import Abi
from gpudsl.syntax import Dialect, Relocation, number

mini1 = Processor()

R = registers("r{}", 30)
LR = Register("lr", 30, bits=32)
SP = Register("sp", 31, bits=32)
GPR = RegisterClass([i32, f32], [*R, LR, SP], prefix="%r")

ABI = Abi(stack=SP, arguments=R[:6], results=R[:2], callee_saved=R[16:])

Reg: TypeAlias = Annotated[Value[T], InRegister(GPR)]
Signed16: TypeAlias = Annotated[Imm[i32], InRange(-32768, 32767)]
Unsigned16: TypeAlias = Annotated[Imm[i32], InRange(0, 65535)]
Count: TypeAlias = Annotated[Imm[i32], InRange(0, 31)]

IN_WORDS = Spelled(lambda x: number(x, pc_relative=4))
Near: TypeAlias = Annotated[Label, InRange(-2048, 2047), IN_WORDS]
Far: TypeAlias = Annotated[Label, InRange(-(1 << 23), (1 << 23) - 1), IN_WORDS]

DIALECT = Dialect(
    elf_machine=0x4D47,
    elf_bits=32,
    relocations=(
        Relocation("R_MINI_32", 1),
        Relocation("R_MINI_HI", 2, size=2, specifier="hi", shift=16, wraps=True),
        Relocation("R_MINI_LO", 3, size=2, specifier="lo", wraps=True),
        # A distance counts from the end of the instruction, 3 bytes after the start of its field.
        Relocation("R_MINI_FAR", 4, size=3, pc_relative=True, bias=-3, shift=2, role="branch"),
    ),
)

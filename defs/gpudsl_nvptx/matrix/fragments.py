"""`ldmatrix`, `stmatrix` and `movmatrix`: small matrices between shared memory and fragments."""

from collections.abc import Sequence
from enum import Enum
from itertools import product
from typing import Generic

from gpudsl import (
    Bits,
    Effect,
    Features,
    Intrinsic,
    Keyword,
    Kinds,
    Multiclass,
    const,
    i32,
    instruction,
    let,
    member,
    multiclass,
    no_pattern,
)
from gpudsl.behaviour import no_behaviour, together, write
from gpudsl.syntax import Rule

from ..behaviour.accesses import Word, address
from ..behaviour.matrices import load_matrix, store_matrix, transposed
from ..behaviour.warps import whole_warp
from ..classes.addresses import MODES, Address, At
from ..classes.instructions import PTX
from ..classes.intrinsics import Regs, acting, counts
from ..classes.memory import Base, Displacement
from ..classes.operands import Reg
from ..processors import FAMILY, PTX65, PTX78, SM75, SM90


class SharedWindow(Keyword, Enum):
    """How an address in shared memory is given, under the space's number in LLVM IR."""

    GENERIC = 0, ""
    SHARED = 3, ".shared", ".shared::cta"


@instruction
class Rows(PTX, Generic[At]):
    """Each thread gives the address of one row, and holds `length` registers of the matrices."""

    mode: type[At]
    mnemonic: str
    op: Intrinsic
    length: int
    transposed: bool

    def rules(self, cpu: Features, address_space: Bits) -> list[Rule]:
        return self.mode.rules(cpu, address_space)

    def matrices(self) -> list[Word]:
        """The number of each, if they are of 8 by 8 elements of 16 bits."""
        return (
            [const(i32, n) for n in range(self.length)]
            if ".m8n8." in self.mnemonic
            else no_behaviour()
        )


@instruction
class LoadMatrix(Rows[At]):
    """Matrices from shared memory."""

    asm = "$mnemonic {$results}, $addr;"

    def pattern(self, addr: At, address_space: SharedWindow) -> Regs[i32]:
        return self.op.values(i32, self.length, addr, address_space)

    def kinds(self) -> Kinds:
        return counts(dst=self.length)

    def behaviour(
        self, results: Regs[i32], address_space: Word, addr: Base, addr_offset: Displacement = None
    ) -> None:
        at = address(addr, addr_offset)
        for matrix, register in zip(self.matrices(), results, strict=True):
            write(register, load_matrix(self.transposed, matrix, address_space, at))


@instruction
class StoreMatrix(Rows[At]):
    """Matrices to shared memory."""

    asm = "$mnemonic $addr, {$src};"

    def pattern(self, addr: At, src: Regs[i32], address_space: SharedWindow) -> Effect:
        return self.op.effect(addr, *src, address_space)

    def kinds(self) -> Kinds:
        return counts(src=self.length)

    def behaviour(
        self, src: Regs[i32], address_space: Word, addr: Base, addr_offset: Displacement = None
    ) -> None:
        at = address(addr, addr_offset)
        for matrix, register in zip(self.matrices(), src, strict=True):
            store_matrix(self.transposed, matrix, address_space, at, register)


@multiclass
class Transfers(Multiclass):
    """One shape and type, for each number of matrices."""

    opcode: str
    shape: str
    type: str
    transposed: bool = False
    matrices: Sequence[int] = (1, 2, 4)
    registers: int = 1
    """For each matrix."""
    modes: Sequence[str] = ("areg_64", "ari_64")

    @member
    def itself(self) -> dict[tuple[str, str], LoadMatrix[Address] | StoreMatrix[Address]]:
        form = LoadMatrix if self.opcode == "ldmatrix" else StoreMatrix
        found: dict[tuple[str, str], LoadMatrix[Address] | StoreMatrix[Address]] = {}
        for count, mode in product(self.matrices, self.modes):
            stem = f"{self.opcode}.sync.aligned.{self.shape}.x{count}{'.trans' * self.transposed}"
            mnemonic, op = f"{stem}$address_space.{self.type}", acting(f"{stem}.{self.type}")
            length = count * self.registers
            found[f"x{count}", mode] = form(MODES[mode], mnemonic, op, length, self.transposed)
        return found


with let(requires=[SM75, PTX65]):
    LDMATRIX = Transfers("ldmatrix", "m8n8", "b16", modes=list(MODES))
    LDMATRIX_TRANS = Transfers("ldmatrix", "m8n8", "b16", True, modes=list(MODES))

with let(requires=[SM90]):
    STMATRIX = Transfers("stmatrix", "m8n8", "b16", modes=list(MODES))
    STMATRIX_TRANS = Transfers("stmatrix", "m8n8", "b16", True, modes=list(MODES))

with let(requires=[FAMILY]):
    LDMATRIX_b8 = Transfers("ldmatrix", "m16n16", "b8", True, (1, 2), registers=2)
    LDMATRIX_b6_TRANS = Transfers("ldmatrix", "m16n16", "b8x16.b6x16_p32", True, (1, 2), 2)
    LDMATRIX_b4_TRANS = Transfers("ldmatrix", "m16n16", "b8x16.b4x16_p64", True, (1, 2), 2)
    LDMATRIX_b6 = Transfers("ldmatrix", "m8n16", "b8x16.b6x16_p32")
    LDMATRIX_b4 = Transfers("ldmatrix", "m8n16", "b8x16.b4x16_p64")
    STMATRIX_b8 = Transfers("stmatrix", "m16n8", "b8", True)


@instruction
class Transpose(PTX):
    """Transpose an 8 by 8 matrix of 16-bit elements that a warp holds, two in each thread."""

    asm = "movmatrix.sync.aligned.m8n8.trans.b16 $dst, $a;"
    convergent = True

    def pattern(self, a: Reg[i32]) -> Reg[i32]:
        no_pattern()

    def behaviour(self, dst: Reg[i32], a: Reg[i32]) -> None:
        together(whole_warp())
        write(dst, transposed(a))


MOVMATRIX = Transpose(requires=[SM75, PTX78])

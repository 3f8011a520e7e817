"""Control-flow instructions that write: exports, stream outputs and random-access targets."""

from typing import Annotated, Generic, TypeAlias

from gpudsl import (
    Bits,
    Features,
    Field,
    Flag,
    Imm,
    InRange,
    Kinds,
    T,
    TiedTo,
    bits,
    encoding,
    fixed,
    i1,
    i32,
    instruction,
    let,
    no_pattern,
    v2i32,
    v4f32,
    v4i32,
)
from gpudsl.syntax import Spelling, assign, flag, group, names
from gpudsl_r600.capabilities import END_BIT, RANDOM_ACCESS, RAW_STORES, WIDE_CF_OPCODE
from gpudsl_r600.control_flow import ControlFlow
from gpudsl_r600.operands import OFF, GprX
from gpudsl_r600.textures import Selects, Swizzle


@encoding(width=16)
class Buffer:
    array_size: Field = bits(11, 0)
    comp_mask: Field = bits(15, 12)


@encoding(width=16)
class Swizzled:
    sel: Swizzle = bits(11, 0)
    reserved: Field = fixed(15, 12, 0)


@encoding(width=8)
class OpcodeR600:
    valid_pixel_mode: Field = fixed(0, 0, 0)
    cf_inst: Field = bits(7, 1)


@encoding(width=13)
class Target:
    rat_id: Field = bits(3, 0)
    rat_inst: Field = bits(9, 4)
    rat_index_mode: Field = fixed(12, 10, 0)


@encoding(width=64)
class CF_ALLOC_EXPORT_WORD:
    array_base: Field | Target = bits(12, 0)
    type: Field = bits(14, 13)
    rw_gpr: Field = bits(21, 15)
    rw_rel: Field = fixed(22, 22, 0)
    index_gpr: Field = bits(29, 23, default=0)
    elem_size: Field = bits(31, 30, default=0)
    channels: Buffer | Swizzled = bits(47, 32)
    burst_count: Field = fixed(52, 48, 0)
    end_of_program: Field = bits(53)
    cf_inst: Field | OpcodeR600 = bits(61, 54)
    mark: Field = fixed(62, 62, 0)
    barrier: Field = fixed(63, 63, 1)


Base: TypeAlias = Annotated[Imm[i32], InRange(0, 8191)]
Kind: TypeAlias = Annotated[Imm[i32], InRange(0, 3)]
Opcode: TypeAlias = Annotated[Imm[i32], InRange(0, 15)]
"""As in LLVM the opcode is an operand, but here only its low four bits."""
Ends: TypeAlias = Imm[i1]


def ending(cpu: Features, eop: Bits) -> Spelling:
    """llc sets the bit on a program's last export even where it is reserved, and ends nothing."""
    return flag(eop, "EOP" if END_BIT in cpu else "RESERVED")


@instruction
class Export(ControlFlow):
    """llc prints only an export's register, so what else is not at its default follows that."""

    side_effects = True

    def word(
        self, cpu: Features, channels: Buffer | Swizzled, first: int, field: dict[str, Bits]
    ) -> CF_ALLOC_EXPORT_WORD:
        """`first` is where the opcodes of its kind start where they have eight bits."""
        inst = field["inst"]
        return CF_ALLOC_EXPORT_WORD(
            array_base=field["base"],
            type=field["kind"],
            rw_gpr=field["gpr"],
            elem_size=3 if isinstance(channels, Swizzled) else 0,
            channels=channels,
            end_of_program=field["eop"],
            cf_inst=first | inst if WIDE_CF_OPCODE in cpu else OpcodeR600(cf_inst=0x20 | inst),
        )


@instruction
class SwizzledExport(Export):
    """Hands a colour, a position or a parameter to the next stage."""

    flags = (Flag.NotDuplicable, Flag.UsesCustomInserter)

    def pattern(
        self,
        gpr: GprX[v4f32],
        kind: Kind,
        base: Base,
        selects: Selects,
        inst: Opcode,
        eop: Ends = OFF,
    ) -> None:
        no_pattern()

    def asm(self, cpu: Features, kind: Bits, inst: Bits, eop: Bits) -> Spelling:
        plain = 3 if WIDE_CF_OPCODE in cpu else 7
        kinds, done = names(kind, ["PIXEL", "POS", "PARAM"]), names(inst, {plain + 1: "DONE"})
        rest = group(kinds, "BASE:$base", done, ending(cpu, eop), defaults=[assign(inst, plain)])
        return "EXPORT $gpr.$selects", rest

    def encode(self, cpu: Features, selects: Selects, **field: Bits) -> CF_ALLOC_EXPORT_WORD:
        return self.word(cpu, Swizzled(sel=selects.field()), 0x50, field)


@instruction
class BufferExport(Export):
    """Writes to a stream-output buffer."""

    may_load = may_store = True

    def pattern(
        self,
        gpr: GprX[v4f32],
        kind: Kind,
        base: Base,
        array_size: Annotated[Imm[i32], InRange(0, 4095)],
        mask: Annotated[Imm[i32], InRange(0, 15)],
        inst: Opcode,
        eop: Ends = OFF,
    ) -> None:
        no_pattern()

    def asm(self, cpu: Features, array_size: Bits, mask: Bits, inst: Bits, eop: Bits) -> Spelling:
        streams = [f"MEM_STREAM{n}" for n in range(4)]
        if WIDE_CF_OPCODE in cpu:
            streams = [f"MEM_STREAM{n // 4}_BUF{n % 4}" for n in range(16)]
        usual = [assign(array_size, 4095), assign(mask, 15)]
        fields = "TYPE:$kind", "BASE:$base", "SIZE:$array_size", "MASK:$mask"
        return "EXPORT $gpr", group(names(inst, streams), *fields, ending(cpu, eop), defaults=usual)

    def encode(self, cpu: Features, **field: Bits) -> CF_ALLOC_EXPORT_WORD:
        channels = Buffer(array_size=field["array_size"], comp_mask=field["mask"])
        return self.word(cpu, channels, 0x40, field)


ExportSwz = SwizzledExport()
ExportBuf = BufferExport()

MEM_RAT, MEM_RAT_CACHELESS = 0x56, 0x57


@instruction
class Rat(ControlFlow):
    asm: Spelling
    cf_inst: int
    rat_inst: int
    mask: int = 0xF

    requires = (RANDOM_ACCESS,)
    may_store = True

    def encode(
        self, data: Bits, index: Bits, rat_id: Field = 0, eop: Field = 0
    ) -> CF_ALLOC_EXPORT_WORD:
        return CF_ALLOC_EXPORT_WORD(
            array_base=Target(rat_id=rat_id, rat_inst=self.rat_inst),
            type=1,
            rw_gpr=data,
            index_gpr=index,
            channels=Buffer(array_size=0, comp_mask=self.mask),
            end_of_program=eop,
            cf_inst=self.cf_inst,
        )


@instruction
class Store(Rat, Generic[T]):
    """Stores at a word's index."""

    def pattern(self, data: GprX[T], index: GprX[i32]) -> None:
        no_pattern()


@instruction
class RawStore(Rat, Generic[T]):
    """`Store`, which may end the program."""

    flags = (Flag.UsesCustomInserter,)

    def pattern(self, data: GprX[T], index: GprX[i32], eop: Ends = OFF) -> None:
        no_pattern()


@instruction
class TypedStore(Rat):
    """Stores a texel of an image."""

    may_load = side_effects = True

    def kinds(self, cpu: Features) -> Kinds:
        return {} if END_BIT in cpu else {"eop": [InRange(0, 0)]}

    def pattern(
        self,
        data: GprX[v4i32],
        index: GprX[v4i32],
        rat_id: Annotated[Imm[i32], InRange(0, 15)],
        eop: Ends = OFF,
    ) -> None:
        no_pattern()


@instruction
class Atomic(Rat):
    """Changes the word at an index."""

    side_effects = True
    result_names = ("data",)

    def pattern(self, operand: Annotated[GprX[v4i32], TiedTo()], index: GprX[i32]) -> GprX[v4i32]:
        no_pattern()


_RAW, _DWORD = "MEM_RAT_CACHELESS STORE_RAW $data", "MEM_RAT_CACHELESS STORE_DWORD $data, $index"
_TYPED = "MEM_RAT STORE_TYPED RAT($rat_id) $data, $index"

RAT_MSKOR = Store[v4i32]("MEM_RAT MSKOR $data.XW, $index", MEM_RAT, 17)
with let(requires=[RAW_STORES]):
    RAT_STORE_TYPED = TypedStore(f"{_TYPED}, $eop", MEM_RAT, 1, flags=[Flag.UsesCustomInserter])
    RAT_WRITE_CACHELESS_32 = RawStore[i32](f"{_RAW}, $index, $eop", MEM_RAT_CACHELESS, 2, 0x1)
    RAT_WRITE_CACHELESS_64 = RawStore[v2i32](f"{_RAW}, $index, $eop", MEM_RAT_CACHELESS, 2, 0x3)
    RAT_WRITE_CACHELESS_128 = RawStore[v4i32](f"{_RAW}.XYZW, $index, $eop", MEM_RAT_CACHELESS, 2)
with let(requires=[~RAW_STORES]):
    RAT_STORE_TYPED_cm = TypedStore((_TYPED, group("$eop", lead=", ")), MEM_RAT, 1)
    RAT_STORE_DWORD32 = Store[i32](_DWORD, MEM_RAT_CACHELESS, 20, 0x1)
    RAT_STORE_DWORD64 = Store[v2i32](_DWORD, MEM_RAT_CACHELESS, 20, 0x3)
    RAT_STORE_DWORD128 = Store[v4i32](_DWORD, MEM_RAT_CACHELESS, 20)

# llc gives the plain name to the opcode that the manual calls _RTN, and the reverse.
ATOMICS = {
    "CMPXCHG_INT": 4, "ADD": 7, "SUB": 8, "RSUB": 9, "MIN_INT": 10, "MIN_UINT": 11, "MAX_INT": 12,
    "MAX_UINT": 13, "AND": 14, "OR": 15, "XOR": 16, "INC_UINT": 18, "DEC_UINT": 19,
}  # fmt: skip
RAT_ATOMIC = {
    f"RAT_ATOMIC_{name}_{kind}": Atomic(
        f"MEM_RAT ATOMIC_{name}{suffix} $data, $index", MEM_RAT, n + bias
    )
    for name, n in ATOMICS.items()
    for kind, suffix, bias in (("RTN", "_RTN", 0), ("NORET", "", 32))
}
RAT_ATOMIC_XCHG_INT_NORET = Atomic("MEM_RAT ATOMIC_XCHG_INT $data, $index", MEM_RAT, 34)

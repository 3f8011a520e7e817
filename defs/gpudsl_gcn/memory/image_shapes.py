"""The shapes of the image instructions, whose modifiers decide how wide their registers are."""

import enum
from dataclasses import KW_ONLY
from typing import Annotated, TypeAlias

from gpudsl import (
    Bits,
    Computed,
    Effect,
    Feature,
    Features,
    Field,
    Imm,
    InRange,
    InRegister,
    Kind,
    Kinds,
    Spelled,
    TiedTo,
    Value,
    i1,
    i32,
    if_else,
    instruction,
    lookup,
    no_pattern,
    operand,
    v4i32,
    v8i32,
)
from gpudsl.syntax import (
    Rule,
    Spelling,
    group,
    names,
    number,
    one_of,
    register,
    require,
)

from ..base import Named
from ..features import GRAPHICS
from ..generations import GFX8, GFX9, GFX11
from ..registers import EXEC, VGPRS, SReg, VReg_ANY
from .formats import MIMG6, MIMG11, MIMGScattered
from .operands import ABSENT, OFF, ZERO, CachePolicy, Vgpr, switch

Vgprs: TypeAlias = Annotated[Value[i32], InRegister(VReg_ANY)]
"""A run of VGPRs of any length. Its type is that of each one."""
Resource: TypeAlias = Annotated[Value[v8i32], InRegister(SReg[256])]
Sampler: TypeAlias = Annotated[Value[v4i32], InRegister(SReg[128])]


class Takes(enum.Flag):
    """What an address holds, or lacks, beside a texel's coordinates."""

    NOTHING = 0
    OFFSET = enum.auto()
    BIAS = enum.auto()
    COMPARE = enum.auto()
    GRADIENTS = enum.auto()
    LEVEL = enum.auto()
    """A level of detail, or a bound on it."""
    HALF_GRADIENTS = enum.auto()
    NO_COORDINATES = enum.auto()

    @property
    def extras(self) -> int:
        return sum(part in self for part in (Takes.OFFSET, Takes.BIAS, Takes.COMPARE))


class Data(enum.Enum):
    """What the mask of components means."""

    COMPONENTS = enum.auto()
    RAW = enum.auto()
    """Components that cannot be 16 bits wide."""
    GATHER = enum.auto()
    """One component, of each of four texels."""
    ATOMIC = enum.auto()
    PAIR = enum.auto()
    """A compare-and-swap's new value and expected one."""


# Each shape of image, with the numbers of its coordinates and of its gradients.
_DIMENSIONS = {
    "1D": (1, 2), "2D": (2, 4), "3D": (3, 6), "CUBE": (3, 4), "1D_ARRAY": (2, 2),
    "2D_ARRAY": (3, 4), "2D_MSAA": (3, 4), "2D_MSAA_ARRAY": (4, 4),
}  # fmt: skip
_V0 = VGPRS[0].value(i32)
_DIM_NAMES = {n: (f"SQ_RSRC_IMG_{name}", name) for n, name in enumerate(_DIMENSIONS)}
_DIM: list[Kind] = [InRange(0, 7), Spelled(lambda x: ("dim:", names(x, _DIM_NAMES)))]


def _switch(name: str, since: Feature) -> Computed:
    spelled = switch(name)
    return Computed(lambda _, cpu: [spelled] if since in cpu else ABSENT)


_R128, _DA = switch("r128"), switch("da")


@operand
class Options:
    dmask: Annotated[
        Imm[i32], InRange(0, 15), Spelled(lambda x: ("dmask:", number(x, radix=16)))
    ] = ZERO
    dim: Annotated[Imm[i32], Computed(lambda _, cpu: _DIM if GFX11 in cpu else ABSENT)] = ZERO
    unorm: Annotated[Imm[i1], switch("unorm")] = OFF
    cpol: CachePolicy = CachePolicy()
    r128: Annotated[
        Imm[i1], Computed(lambda _, cpu: [_R128] if GFX9 not in cpu or GFX11 in cpu else ABSENT)
    ] = OFF
    a16: Annotated[Imm[i1], _switch("a16", GFX9)] = OFF
    tfe: Annotated[Imm[i1], switch("tfe")] = OFF
    lwe: Annotated[Imm[i1], switch("lwe")] = OFF
    da: Annotated[Imm[i1], Computed(lambda _, cpu: ABSENT if GFX11 in cpu else [_DA])] = OFF
    d16: Annotated[Imm[i1], _switch("d16", GFX8)] = OFF


_LATER = ("$unorm", "$glc", "$slc", "$dlc", "$r128", "$a16", "$tfe", "$lwe", "$da", "$d16")
_MODIFIERS = group("$dmask", *_LATER)
_MODIFIERS_WITH_DIM = group("$dmask"), " $dim", group(*_LATER)


def _data_words(cpu: Features, data: Data, options: Options) -> Bits:
    dmask = options.dmask.bits
    count = if_else(dmask, dmask.popcount(), 1) if data is not Data.GATHER else Bits(4)
    if GFX9 in cpu:
        count = if_else(options.d16.bits, (count + 1) >> 1, count)
    return count + options.tfe.bits


def _address_lengths(takes: Takes) -> list[int]:
    """Before RDNA the encoding does not say which it is, and the shortest is printed."""
    gradients = Takes.GRADIENTS in takes
    most = max(takes.extras + 3 + (Takes.LEVEL in takes) + 6 * gradients, 4)
    return [*range(takes.extras + 1 + gradients, most + 1), *([8] if 4 < most < 8 else [])]


def _address_words(takes: Takes, options: Options) -> Bits:
    table = []
    for a16 in (False, True):
        for coordinates, gradients in _DIMENSIONS.values():
            count = coordinates * (Takes.NO_COORDINATES not in takes) + (Takes.LEVEL in takes)
            if Takes.HALF_GRADIENTS in takes:  # each direction's are packed by themselves
                gradients = (gradients + 2) // 4 * 2
            count = (count + 1) // 2 if a16 else count
            table.append(takes.extras + count + gradients * (Takes.GRADIENTS in takes))
    return lookup(options.a16.bits * 8 + options.dim.bits, table)


@operand
class MoreAddresses:
    """The rest of a scattered address: a register for each word, until the last takes all."""

    vaddr1: Vgpr[i32] = _V0
    vaddr2: Vgpr[i32] = _V0
    vaddr3: Vgpr[i32] = _V0
    vaddr4: Vgprs = _V0

    def listed(self, words: Bits, first: Bits) -> Spelling:
        message = "the number of addresses does not suit `dim` and `a16`"
        rest: Spelling = (", ", register(self.vaddr4.bits, 32 * (words - 4)), "]")
        for count, address in ((4, self.vaddr3), (3, self.vaddr2), (2, self.vaddr1)):
            end, go_on = require(words == count, message), require(words > count, message)
            rest = ", ", address.bits, one_of(("]", end), (go_on, rest))
        return "[", register(first, 32), rest

    def after(self, image: MIMG11) -> MIMGScattered:
        return MIMGScattered(
            image=image,
            vaddr1=self.vaddr1.bits,
            vaddr2=self.vaddr2.bits,
            vaddr3=self.vaddr3.bits,
            vaddr4=self.vaddr4.bits,
        )


@instruction
class Image(Named):
    takes: Takes
    data: Data
    _: KW_ONLY
    sampled: bool = False
    scattered: bool = False
    multisampled: bool = False
    requires = (GRAPHICS,)
    uses = (EXEC,)
    result_names = ("vdata",)

    def kinds(self) -> Kinds:
        lacks = [] if self.sampled else ["ssamp"]
        lacks += [] if self.data in (Data.COMPONENTS, Data.GATHER) else ["d16"]
        lacks += [] if self.scattered else ["vaddr1", "vaddr2", "vaddr3", "vaddr4"]
        return dict.fromkeys(lacks, ABSENT)

    def asm(
        self, cpu: Features, vdata: Bits, vaddr: Bits, options: Options, more: MoreAddresses
    ) -> Spelling:
        address: Spelling = one_of(*(register(vaddr, 32 * n) for n in _address_lengths(self.takes)))
        if GFX11 in cpu:
            words = _address_words(self.takes, options)
            # Before there were classes of five to seven registers, eight stood for them.
            rounded = register(vaddr, 32 * if_else(words.between(5, 7), 8, words))
            address = one_of(register(vaddr, 32 * words), rounded)
            if self.scattered:
                address = more.listed(words, vaddr)
        return (
            self.mnemonic(cpu),
            "  " if self.scattered and self.sampled else " ",  # as llvm-mc prints it
            register(vdata, 32 * _data_words(cpu, self.data, options)),
            ", ",
            address,
            ", $srsrc, $ssamp" if self.sampled else ", $srsrc",
            _MODIFIERS_WITH_DIM if GFX11 in cpu else _MODIFIERS,
        )

    def rules(self, cpu: Features, options: Options) -> list[Rule]:
        dmask, words = options.dmask.bits, _data_words(cpu, self.data, options)
        if self.data is Data.GATHER:
            rules: list[Rule] = [
                require(dmask.popcount() == 1, "`dmask` must choose one component")
            ]
            if self.multisampled:
                rules += [require(options.dim.bits >= 6, "`dim` must be a multisampled one")]
            return rules
        if self.data in (Data.ATOMIC, Data.PAIR):
            fits = words >= 2 if self.data is Data.PAIR else words <= 3
            message = "`dmask` must be 0x1, 0x3 or 0xf, to cover just the atomic's data"
            return [require(dmask.among(1, 3, 15) & fits, message)]
        return []

    def encode(
        self,
        cpu: Features,
        vdata: Bits,
        vaddr: Bits,
        srsrc: Bits,
        ssamp: Bits,
        options: Options,
        more: MoreAddresses,
    ) -> MIMG6 | MIMG11 | MIMGScattered:
        cpol = options.cpol
        fields: dict[str, Field] = {
            "op": self.op.number(cpu), "vdata": vdata, "vaddr": vaddr, "srsrc": srsrc(6, 2),
            "ssamp": ssamp(6, 2), "dmask": options.dmask.bits, "unorm": options.unorm.bits,
            "glc": cpol.glc.bits, "slc": cpol.slc.bits, "tfe": options.tfe.bits,
            "lwe": options.lwe.bits, "d16": options.d16.bits, "r128": options.r128.bits,
        }  # fmt: skip
        if GFX11 in cpu:
            fields |= {"dim": options.dim.bits, "dlc": cpol.dlc.bits, "a16": options.a16.bits}
            image = MIMG11(**fields, nsa=self.scattered)
            return more.after(image) if self.scattered else image
        if GFX9 in cpu:
            fields["r128"] = options.a16.bits
        return MIMG6(**fields, da=options.da.bits)


@instruction
class Read(Image):
    def pattern(
        self,
        vaddr: Vgprs,
        more: MoreAddresses,
        srsrc: Resource,
        ssamp: Sampler,
        options: Options = Options(),
    ) -> Vgprs:
        no_pattern()


@instruction
class Write(Image):
    may_store = True

    def pattern(
        self,
        vdata: Vgprs,
        vaddr: Vgprs,
        more: MoreAddresses,
        srsrc: Resource,
        ssamp: Sampler,
        options: Options = Options(),
    ) -> Effect:
        no_pattern()


@instruction
class Atomic(Image):
    """With glc, the data's registers receive what the texel held."""

    may_load = may_store = side_effects = True

    def pattern(
        self,
        vdata_in: Annotated[Value[i32], TiedTo()],
        vaddr: Vgprs,
        more: MoreAddresses,
        srsrc: Resource,
        ssamp: Sampler,
        options: Options = Options(),
    ) -> Vgprs:
        no_pattern()

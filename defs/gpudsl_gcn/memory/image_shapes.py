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
    Kinds,
    Spelled,
    TiedTo,
    Value,
    i1,
    i32,
    if_else,
    instruction,
    no_pattern,
    operand,
    v4i32,
    v8i32,
)
from gpudsl.syntax import (
    Rule,
    Spelling,
    group,
    number,
    one_of,
    register,
    require,
)

from ..base import Named
from ..processors import GFX8, GFX9, GRAPHICS
from ..registers import EXEC, SReg, VReg_ANY
from .formats import MIMG6
from .operands import ABSENT, OFF, ZERO, CachePolicy, switch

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


def _switch(name: str, since: Feature) -> Computed:
    spelled = switch(name)
    return Computed(lambda _, cpu: [spelled] if since in cpu else ABSENT)


_R128, _DA = switch("r128"), switch("da")


@operand
class Options:
    dmask: Annotated[
        Imm[i32], InRange(0, 15), Spelled(lambda x: ("dmask:", number(x, radix=16)))
    ] = ZERO
    unorm: Annotated[Imm[i1], switch("unorm")] = OFF
    cpol: CachePolicy = CachePolicy()
    r128: Annotated[Imm[i1], Computed(lambda _, cpu: [_R128] if GFX9 not in cpu else ABSENT)] = OFF
    a16: Annotated[Imm[i1], _switch("a16", GFX9)] = OFF
    tfe: Annotated[Imm[i1], switch("tfe")] = OFF
    lwe: Annotated[Imm[i1], switch("lwe")] = OFF
    da: Annotated[Imm[i1], _DA] = OFF
    d16: Annotated[Imm[i1], _switch("d16", GFX8)] = OFF


_LATER = ("$unorm", "$glc", "$slc", "$r128", "$a16", "$tfe", "$lwe", "$da", "$d16")
_MODIFIERS = group("$dmask", *_LATER)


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


@instruction
class Image(Named):
    takes: Takes
    data: Data
    _: KW_ONLY
    sampled: bool = False
    requires = (GRAPHICS,)
    uses = (EXEC,)
    result_names = ("vdata",)

    def kinds(self) -> Kinds:
        lacks = [] if self.sampled else ["ssamp"]
        lacks += [] if self.data in (Data.COMPONENTS, Data.GATHER) else ["d16"]
        return dict.fromkeys(lacks, ABSENT)

    def asm(self, cpu: Features, vdata: Bits, vaddr: Bits, options: Options) -> Spelling:
        address: Spelling = one_of(*(register(vaddr, 32 * n) for n in _address_lengths(self.takes)))
        return (
            self.mnemonic(cpu),
            " ",
            register(vdata, 32 * _data_words(cpu, self.data, options)),
            ", ",
            address,
            ", $srsrc, $ssamp" if self.sampled else ", $srsrc",
            _MODIFIERS,
        )

    def rules(self, cpu: Features, options: Options) -> list[Rule]:
        dmask, words = options.dmask.bits, _data_words(cpu, self.data, options)
        if self.data is Data.GATHER:
            rules: list[Rule] = [
                require(dmask.popcount() == 1, "`dmask` must choose one component")
            ]
            return rules
        if self.data in (Data.ATOMIC, Data.PAIR):
            fits = words >= 2 if self.data is Data.PAIR else words <= 3
            message = "`dmask` must be 0x1, 0x3 or 0xf, to cover just the atomic's data"
            return [require(dmask.among(1, 3, 15) & fits, message)]
        return []

    def encode(
        self, cpu: Features, vdata: Bits, vaddr: Bits, srsrc: Bits, ssamp: Bits, options: Options
    ) -> MIMG6:
        cpol = options.cpol
        fields: dict[str, Field] = {
            "op": self.op.number(cpu), "vdata": vdata, "vaddr": vaddr, "srsrc": srsrc(6, 2),
            "ssamp": ssamp(6, 2), "dmask": options.dmask.bits, "unorm": options.unorm.bits,
            "glc": cpol.glc.bits, "slc": cpol.slc.bits, "tfe": options.tfe.bits,
            "lwe": options.lwe.bits, "d16": options.d16.bits, "r128": options.r128.bits,
        }  # fmt: skip
        if GFX9 in cpu:
            fields["r128"] = options.a16.bits
        return MIMG6(**fields, da=options.da.bits)


@instruction
class Read(Image):
    def pattern(
        self, vaddr: Vgprs, srsrc: Resource, ssamp: Sampler, options: Options = Options()
    ) -> Vgprs:
        no_pattern()


@instruction
class Write(Image):
    may_store = True

    def pattern(
        self,
        vdata: Vgprs,
        vaddr: Vgprs,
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
        srsrc: Resource,
        ssamp: Sampler,
        options: Options = Options(),
    ) -> Vgprs:
        no_pattern()

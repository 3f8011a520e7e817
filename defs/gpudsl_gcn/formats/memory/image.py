"""The classes of the image instructions, whose modifiers decide how wide their registers are."""

import enum
from dataclasses import KW_ONLY, replace
from typing import Annotated, TypeAlias

from gpudsl import (
    Bits,
    Computed,
    Effect,
    Features,
    Imm,
    InRange,
    InRegister,
    Instruction,
    Kind,
    Kinds,
    Multiclass,
    Spelled,
    TiedTo,
    Value,
    i1,
    i32,
    if_else,
    instruction,
    lookup,
    member,
    multiclass,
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

from ...features import GRAPHICS, NSA
from ...registers import EXEC, VGPRS, SReg, VReg_ANY
from .cache import CachePolicy
from .capabilities import IMAGE_A16, IMAGE_D16, IMAGE_DIM, IMAGE_R128, PACKED_D16
from .operands import ABSENT, OFF, ZERO, Vgpr, switch, switch_with
from .words import filled
from .words.image import IMAGE_WORD, ImageWord, MIMGScattered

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


class Texel(enum.Enum):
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


@operand
class ImageOptions:
    dmask: Annotated[
        Imm[i32], InRange(0, 15), Spelled(lambda x: ("dmask:", number(x, radix=16)))
    ] = ZERO
    dim: Annotated[Imm[i32], Computed(lambda _, cpu: _DIM if IMAGE_DIM in cpu else ABSENT)] = ZERO
    unorm: Annotated[Imm[i1], switch("unorm")] = OFF
    cpol: CachePolicy = CachePolicy()
    r128: Annotated[Imm[i1], switch_with("r128", IMAGE_R128)] = OFF
    a16: Annotated[Imm[i1], switch_with("a16", IMAGE_A16)] = OFF
    tfe: Annotated[Imm[i1], switch("tfe")] = OFF
    lwe: Annotated[Imm[i1], switch("lwe")] = OFF
    da: Annotated[Imm[i1], switch_with("da", ~IMAGE_DIM)] = OFF
    d16: Annotated[Imm[i1], switch_with("d16", IMAGE_D16)] = OFF


_LATER = ("$unorm", "$glc", "$slc", "$dlc", "$r128", "$a16", "$tfe", "$lwe", "$da", "$d16")
_MODIFIERS = group("$dmask", *_LATER)
_MODIFIERS_WITH_DIM = group("$dmask"), " $dim", group(*_LATER)


def _data_words(cpu: Features, data: Texel, options: ImageOptions) -> Bits:
    dmask = options.dmask.bits
    count = if_else(dmask, dmask.popcount(), 1) if data is not Texel.GATHER else Bits(4)
    if PACKED_D16 in cpu:
        count = if_else(options.d16.bits, (count + 1) >> 1, count)
    return count + options.tfe.bits


def _address_lengths(takes: Takes) -> list[int]:
    """Before RDNA the encoding does not say which it is, and the shortest is printed."""
    gradients = Takes.GRADIENTS in takes
    most = max(takes.extras + 3 + (Takes.LEVEL in takes) + 6 * gradients, 4)
    return [*range(takes.extras + 1 + gradients, most + 1), *([8] if 4 < most < 8 else [])]


def _address_words(takes: Takes, options: ImageOptions) -> Bits:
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

    def after(self, image: ImageWord) -> MIMGScattered:
        return MIMGScattered(
            image=image,
            vaddr1=self.vaddr1.bits,
            vaddr2=self.vaddr2.bits,
            vaddr3=self.vaddr3.bits,
            vaddr4=self.vaddr4.bits,
        )


@instruction
class MIMG(Instruction):
    takes: Takes
    data: Texel
    _: KW_ONLY
    sampled: bool = False
    scattered: bool = False
    multisampled: bool = False
    requires = (GRAPHICS,)
    uses = (EXEC,)
    result_names = ("vdata",)

    def offered(self, cpu: Features) -> bool:
        return not self.scattered or NSA in cpu

    def kinds(self) -> Kinds:
        lacks = [] if self.sampled else ["ssamp"]
        lacks += [] if self.data in (Texel.COMPONENTS, Texel.GATHER) else ["d16"]
        lacks += [] if self.scattered else ["vaddr1", "vaddr2", "vaddr3", "vaddr4"]
        return dict.fromkeys(lacks, ABSENT)

    def asm(
        self, cpu: Features, vdata: Bits, vaddr: Bits, options: ImageOptions, more: MoreAddresses
    ) -> Spelling:
        address: Spelling = one_of(*(register(vaddr, 32 * n) for n in _address_lengths(self.takes)))
        if IMAGE_DIM in cpu:
            words = _address_words(self.takes, options)
            # Before there were classes of five to seven registers, eight stood for them.
            rounded = register(vaddr, 32 * if_else(words.between(5, 7), 8, words))
            address = one_of(register(vaddr, 32 * words), rounded)
            if self.scattered:
                address = more.listed(words, vaddr)
        return (
            cpu.mnemonic(self),
            "  " if self.scattered and self.sampled else " ",  # as llvm-mc prints it
            register(vdata, 32 * _data_words(cpu, self.data, options)),
            ", ",
            address,
            ", $srsrc, $ssamp" if self.sampled else ", $srsrc",
            _MODIFIERS_WITH_DIM if IMAGE_DIM in cpu else _MODIFIERS,
        )

    def rules(self, cpu: Features, options: ImageOptions) -> list[Rule]:
        dmask, words = options.dmask.bits, _data_words(cpu, self.data, options)
        if self.data is Texel.GATHER:
            rules: list[Rule] = [
                require(dmask.popcount() == 1, "`dmask` must choose one component")
            ]
            if self.multisampled:
                rules += [require(options.dim.bits >= 6, "`dim` must be a multisampled one")]
            return rules
        if self.data in (Texel.ATOMIC, Texel.PAIR):
            fits = words >= 2 if self.data is Texel.PAIR else words <= 3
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
        options: ImageOptions,
        more: MoreAddresses,
    ) -> ImageWord | MIMGScattered:
        a16 = options.a16.bits
        image = filled(
            cpu[IMAGE_WORD], op=cpu.opcode(self), vdata=vdata, vaddr=vaddr, srsrc=srsrc(6, 2),
            ssamp=ssamp(6, 2), dmask=options.dmask.bits, dim=options.dim.bits, da=options.da.bits,
            unorm=options.unorm.bits, tfe=options.tfe.bits, lwe=options.lwe.bits,
            d16=options.d16.bits, a16=a16, r128=options.r128.bits if IMAGE_R128 in cpu else a16,
            nsa=self.scattered, **options.cpol.fields(),
        )  # fmt: skip
        return more.after(image) if self.scattered else image


@instruction
class ImageRead(MIMG):
    def pattern(
        self,
        vaddr: Vgprs,
        more: MoreAddresses,
        srsrc: Resource,
        ssamp: Sampler,
        options: ImageOptions = ImageOptions(),
    ) -> Vgprs:
        no_pattern()


@instruction
class ImageWrite(MIMG):
    may_store = True

    def pattern(
        self,
        vdata: Vgprs,
        vaddr: Vgprs,
        more: MoreAddresses,
        srsrc: Resource,
        ssamp: Sampler,
        options: ImageOptions = ImageOptions(),
    ) -> Effect:
        no_pattern()


@instruction
class ImageFetch(MIMG):
    """With glc, the data's registers receive what the texel held."""

    may_load = may_store = side_effects = True

    def pattern(
        self,
        vdata_in: Annotated[Value[i32], TiedTo()],
        vaddr: Vgprs,
        more: MoreAddresses,
        srsrc: Resource,
        ssamp: Sampler,
        options: ImageOptions = ImageOptions(),
    ) -> Vgprs:
        no_pattern()


@multiclass
class ImageForms(Multiclass):
    """With its address in one run of registers, and on RDNA also in scattered ones."""

    image: MIMG

    @member
    def nsa(self) -> MIMG:
        """It is tried first, or `[v1, v2]` would be read as the run v[1:2]."""
        return replace(self.image, scattered=True, requires=[NSA])

    @member
    def itself(self) -> MIMG:
        return self.image


def load(takes: Takes = Takes.NOTHING, data: Texel = Texel.COMPONENTS) -> ImageForms:
    return ImageForms(ImageRead(takes, data, may_load=True))


def store(takes: Takes = Takes.NOTHING, data: Texel = Texel.COMPONENTS) -> ImageForms:
    return ImageForms(ImageWrite(takes, data))


def atomic(data: Texel = Texel.ATOMIC) -> ImageForms:
    return ImageForms(ImageFetch(Takes.NOTHING, data))


def sample(takes: Takes = Takes.NOTHING) -> ImageForms:
    return ImageForms(ImageRead(takes, Texel.COMPONENTS, sampled=True, may_load=True))


def gather(takes: Takes = Takes.NOTHING) -> ImageForms:
    return ImageForms(ImageRead(takes, Texel.GATHER, sampled=True, may_load=True))

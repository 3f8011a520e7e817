"""The classes of the image instructions, whose modifiers decide how wide their registers are."""

import enum
from dataclasses import KW_ONLY, replace
from functools import cache
from typing import Annotated, ClassVar, TypeAlias

from gpudsl import (
    Bits,
    Computed,
    Effect,
    Features,
    Imm,
    InRange,
    InRegister,
    Kind,
    Kinds,
    Multiclass,
    PartlyWritten,
    Spelled,
    T,
    TiedTo,
    U,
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
from gpudsl.syntax import Rule, Spelling, group, names, number, one_of, register, require

from ...features import NSA, UNPACKED_D16
from ...registers import EXEC, VA_ANY, SReg, VReg_ANY
from .base import MemoryInstruction
from .cache import CachePolicy, Hints, policy_words
from .capabilities import (
    AGPR_DATA,
    IMAGE_A16,
    IMAGE_D16,
    IMAGE_DIM,
    IMAGE_R128,
    IMAGE_TFE,
    LONG_NSA,
    MSAA_GATHERS,
    VIMAGE,
)
from .elements import Change
from .image_address import (
    DIMENSIONS,
    MoreAddresses,
    Takes,
    Vgprs,
    address_words,
    image_word,
    run_lengths,
)
from .operands import ABSENT, OFF, ZERO, accumulates, switch, switch_with
from .words.image import IMAGE_WORD, SAMPLE_WORD, ImageWord, VIMAGEWord, VSAMPLEWord

Texels: TypeAlias = Annotated[
    Value[i32], Computed(lambda _, cpu: [InRegister(VA_ANY if AGPR_DATA in cpu else VReg_ANY)])
]
Resource: TypeAlias = Annotated[Value[v8i32], InRegister(SReg[256])]
Sampler: TypeAlias = Annotated[Value[v4i32], InRegister(SReg[128])]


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


_ODD_HALVES: list[Kind] = [PartlyWritten(when=Bits("d16", 1) & Bits("dmask", 4).popcount())]
"""An odd number of 16-bit components leaves half of a register as it was."""
_DIM_NAMES = {n: (f"SQ_RSRC_IMG_{name}", name) for n, name in enumerate(DIMENSIONS)}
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
    tfe: Annotated[Imm[i1], switch_with("tfe", IMAGE_TFE)] = OFF
    lwe: Annotated[Imm[i1], switch("lwe")] = OFF
    da: Annotated[Imm[i1], switch_with("da", ~IMAGE_DIM)] = OFF
    d16: Annotated[Imm[i1], switch_with("d16", IMAGE_D16)] = OFF


@cache
def _modifiers(has_dim: bool, *policy: str) -> Spelling:
    later = ("$unorm", *policy, "$r128", "$a16", "$tfe", "$lwe", "$da", "$d16")
    return (group("$dmask"), " $dim", group(*later)) if has_dim else group("$dmask", *later)


@instruction
class MIMG(MemoryInstruction):
    takes: Takes
    data: Texel
    _: KW_ONLY
    sampled: bool = False
    multisampled: bool = False
    nsa: int = 0
    """How many words of scattered addresses follow it. On gfx12, 1 stands for a list."""
    uses = (EXEC,)
    result_names = ("vdata",)
    hints: ClassVar[Hints] = Hints.LOAD

    def offered(self, cpu: Features) -> bool:
        if not self.nsa:
            return VIMAGE not in cpu or 1 in address_words(self.takes)
        return NSA in cpu if self.nsa == 1 else LONG_NSA in cpu

    def _layout(self, cpu: Features) -> type[ImageWord]:
        is_sample = self.sampled or self.multisampled
        return (is_sample and cpu[SAMPLE_WORD]) or cpu[IMAGE_WORD]

    def _more(self, cpu: Features) -> tuple[int, bool]:
        """How many addresses may follow the first, and whether the last of them may be a run."""
        if not self.nsa:
            return 0, False
        if LONG_NSA in cpu:
            return min(4 * self.nsa, 11), False
        return 3 if self._layout(cpu) is VSAMPLEWord else 4, True

    def _gathers(self, cpu: Features) -> bool:
        return self.data is Texel.GATHER and (not self.multisampled or MSAA_GATHERS in cpu)

    def _data_words(self, cpu: Features, options: ImageOptions) -> Bits:
        dmask = options.dmask.bits
        count = Bits(4) if self._gathers(cpu) else if_else(dmask, dmask.popcount(), 1)
        if UNPACKED_D16 not in cpu:
            count = if_else(options.d16.bits, (count + 1) >> 1, count)
        return count + options.tfe.bits

    def kinds(self, cpu: Features) -> Kinds:
        lacks = ["scale_offset"] if self.sampled else ["scale_offset", "ssamp"]
        lacks += [] if self.data in (Texel.COMPONENTS, Texel.GATHER) else ["d16"]
        lacks += ["unorm", "lwe"] if self._layout(cpu) is VIMAGEWord else []
        more = MoreAddresses.kinds(*self._more(cpu))
        return dict.fromkeys(lacks, ABSENT) | more | self.hints.kinds()

    def _address(
        self, cpu: Features, vaddr: Bits, options: ImageOptions, more: MoreAddresses
    ) -> Spelling:
        if IMAGE_DIM not in cpu:
            return one_of(*(register(vaddr, 32 * n) for n in run_lengths(self.takes)))
        words = lookup(options.a16.bits * 8 + options.dim.bits, address_words(self.takes))
        if self.nsa:
            return more.listed(vaddr, words, 4 * self.nsa - 3, *self._more(cpu))
        if VIMAGE in cpu:
            return register(vaddr, 32), require(words == 1, "this address must be a list in `[]`")
        # Before there were classes of five to seven registers, eight stood for them.
        rounded = register(vaddr, 32 * if_else(words.between(5, 7), 8, words))
        return one_of(register(vaddr, 32 * words), rounded)

    def asm(
        self, cpu: Features, vdata: Bits, vaddr: Bits, options: ImageOptions, more: MoreAddresses
    ) -> Spelling:
        two_blanks = self.nsa and self.sampled and VIMAGE not in cpu  # as llvm-mc prints it
        return (
            cpu.mnemonic(self),
            "  " if two_blanks else " ",
            register(vdata, 32 * self._data_words(cpu, options)),
            ", ",
            self._address(cpu, vaddr, options, more),
            ", $srsrc, $ssamp" if self.sampled else ", $srsrc",
            _modifiers(IMAGE_DIM in cpu, *policy_words(cpu)),
        )

    def rules(self, cpu: Features, options: ImageOptions) -> list[Rule]:
        dmask, rules = options.dmask.bits, list[Rule]()
        if self._gathers(cpu):
            rules += [require(dmask.popcount() == 1, "`dmask` must choose one component")]
        if self.multisampled:
            rules += [require(options.dim.bits >= 6, "`dim` must be a multisampled one")]
        if self.data in (Texel.ATOMIC, Texel.PAIR):
            words = self._data_words(cpu, options)
            fits = words >= 2 if self.data is Texel.PAIR else words <= 3
            message = "`dmask` must be 0x1, 0x3 or 0xf, to cover just the atomic's data"
            rules += [require(dmask.among(1, 3, 15) & fits, message)]
        return rules

    def encode(
        self,
        cpu: Features,
        vdata: Bits,
        vaddr: Bits,
        srsrc: Bits,
        ssamp: Bits,
        options: ImageOptions,
        more: MoreAddresses,
    ) -> ImageWord:
        count, _ = self._more(cpu)
        return image_word(
            cpu, self._layout(cpu), more.fields(count), op=cpu.opcode(self), vdata=vdata,
            vaddr=vaddr, srsrc=srsrc(6, 2), ssamp=ssamp(6, 2), dmask=options.dmask.bits,
            dim=options.dim.bits, unorm=options.unorm.bits, da=options.da.bits,
            tfe=options.tfe.bits if IMAGE_TFE in cpu else accumulates(cpu, vdata),
            lwe=options.lwe.bits, d16=options.d16.bits, a16=options.a16.bits,
            r128=options.r128.bits, **options.cpol.fields(cpu),
        )  # fmt: skip


@instruction
class ImageRead(MIMG):
    def kinds(self, cpu: Features) -> Kinds:
        halves = self.data is not Texel.RAW and IMAGE_D16 in cpu and UNPACKED_D16 not in cpu
        return {
            **super().kinds(cpu),
            "vdata": _ODD_HALVES if halves and not self._gathers(cpu) else [],
        }

    def pattern(
        self,
        vaddr: Vgprs,
        more: MoreAddresses,
        srsrc: Resource,
        ssamp: Sampler,
        options: ImageOptions = ImageOptions(),
    ) -> Texels:
        no_pattern()


@instruction
class ImageWrite(MIMG):
    hints = Hints.STORE
    may_store = True

    def pattern(
        self,
        vdata: Texels,
        vaddr: Vgprs,
        more: MoreAddresses,
        srsrc: Resource,
        ssamp: Sampler,
        options: ImageOptions = ImageOptions(),
    ) -> Effect:
        no_pattern()


@instruction
class ImageFetch(MIMG):
    """With glc or TH_ATOMIC_RETURN, the data's registers receive what the texel held."""

    hints = Hints.ATOMIC
    may_load = may_store = side_effects = True

    def pattern(
        self,
        vdata_in: Annotated[Value[i32], TiedTo()],
        vaddr: Vgprs,
        more: MoreAddresses,
        srsrc: Resource,
        ssamp: Sampler,
        options: ImageOptions = ImageOptions(),
    ) -> Texels:
        no_pattern()


@multiclass
class ImageForms(Multiclass):
    """With its address in one run of registers, and on RDNA also in scattered ones.

    Those are tried first, or `[v1, v2]` would be read as the run v[1:2].
    """

    image: MIMG

    @member
    def nsa(self) -> dict[str, MIMG]:
        """A form for each number of further words that its address can fill."""
        sizes = {(words + 2) // 4 for words in address_words(self.image.takes)} - {0}
        forms = {"": 1} | {str(size): size for size in sorted(sizes - {1})}
        return {name: replace(self.image, nsa=size) for name, size in forms.items()}

    @member
    def itself(self) -> MIMG:
        return self.image


def load(takes: Takes = Takes.NOTHING, data: Texel = Texel.COMPONENTS) -> ImageForms:
    return ImageForms(ImageRead(takes, data, may_load=True))


def store(takes: Takes = Takes.NOTHING, data: Texel = Texel.COMPONENTS) -> ImageForms:
    return ImageForms(ImageWrite(takes, data))


def atomic(change: Change[T, U]) -> ImageForms:
    data = Texel.ATOMIC if change.vt is change.old else Texel.PAIR
    text = f"{change.text} in an image, atomically."
    return ImageForms(ImageFetch(Takes.NOTHING, data, description=text))


def sample(takes: Takes = Takes.NOTHING) -> ImageForms:
    return ImageForms(ImageRead(takes, Texel.COMPONENTS, sampled=True, may_load=True))


def gather(takes: Takes = Takes.NOTHING) -> ImageForms:
    return ImageForms(ImageRead(takes, Texel.GATHER, sampled=True, may_load=True))

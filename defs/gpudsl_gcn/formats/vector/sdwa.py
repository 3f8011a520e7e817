"""Sub-dword addressing: a 32-bit form that reads and writes chosen bytes or words."""

# isort: skip_file
from __future__ import annotations

from collections.abc import Mapping
from enum import Enum
from typing import Annotated

from typing_extensions import Unpack

from gpudsl import (
    IGNORED, Bits, Features, Keyword, Kind, Kinds, PartlyWritten, T, Ts, Value, ValueType, i1, i16,
    i32, ignored, instruction, operand, part,
)  # fmt: skip
from gpudsl.behaviour import read, resized, write
from gpudsl.syntax import Rule, Spelling, group, require

from ...constants import VGPR, InVcc, VCSrc
from ...features import SDWA
from .capabilities import SDWA_SCALARS, holds
from .computing import Operands, has, sdwa_result, sdwa_source, switch
from .words import SDWAResult, SDWASource, SDWAWord
from .forms import Form, Short
from .modifiers import ABSENT, OFF, ZERO, Clamp, Extended, OMod, Source, labelled, present
from .operands import SDWA_MASK
from .profiles import R, is_float
from .rules import VCC_READ, Read, no_lds_direct

_FOLLOWS = 0xF9


class Part(Keyword, Enum):
    BYTE_0 = 0, "BYTE_0"
    BYTE_1 = 1, "BYTE_1"
    BYTE_2 = 2, "BYTE_2"
    BYTE_3 = 3, "BYTE_3"
    WORD_0 = 4, "WORD_0"
    WORD_1 = 5, "WORD_1"
    DWORD = 6, "DWORD"


class Unused(Keyword, Enum):
    """What becomes of the result's other bits."""

    PAD = 0, "UNUSED_PAD"
    SEXT = 1, "UNUSED_SEXT"
    PRESERVE = 2, "UNUSED_PRESERVE"


@operand
class Selects:
    clamp: Clamp = OFF
    omod: OMod = ZERO
    dst_sel: Annotated[Part, labelled("dst_sel")] = Part.DWORD
    dst_unused: Annotated[Unused, labelled("dst_unused")] = Unused.PRESERVE
    src0_sel: Annotated[Part, labelled("src0_sel")] = Part.DWORD
    src1_sel: Annotated[Part, labelled("src1_sel")] = Part.DWORD
    asm = group(
        "$clamp", "$omod", "$dst_sel", "$dst_unused", "$src0_sel", "$src1_sel", always=range(2, 6)
    )


_PRESERVES = Bits("dst_unused", 2) == Unused.PRESERVE.number
_PRESERVED = PartlyWritten(when=_PRESERVES & (Bits("dst_sel", 3) != Part.DWORD.number))


@instruction
class SubDword(Short[R, T, Unpack[Ts]]):
    """The SDWA form, which works on a byte or a word of each operand."""

    suffix = "_sdwa"
    requires = (SDWA,)
    selectable = False

    def offered(self, cpu: Features) -> bool:
        types = self.profile
        if not super().offered(cpu) or SDWA not in cpu:
            return False
        if self.of.has_sdwa is not None:
            return holds(self.of.has_sdwa, cpu)
        return types.whole_result if types.is_wide else not types.accumulates

    def shows_suffix(self, cpu: Features) -> bool:
        return not self.profile.compares or SDWA_SCALARS in cpu

    def mask_kinds(self) -> list[Kind]:
        return [SDWA_MASK if self.profile.compares else InVcc]

    def result_kinds(self, cpu: Features) -> list[Kind]:
        return [VGPR] if self.profile.whole_result else [VGPR, _PRESERVED]

    def source_kinds(self, name: str, vt: type[ValueType], cpu: Features) -> list[Kind]:
        if vt is i1:
            return [InVcc]
        if self.profile.whole_result:
            return [VCSrc]
        may_be_scalar = SDWA_SCALARS in cpu and not self.profile.vgpr_source
        return [VCSrc if may_be_scalar else VGPR, Source if is_float(vt) else Extended]

    def kinds(self, cpu: Features) -> Kinds:
        types, found = self.profile, dict(super().kinds(cpu))
        if types.compares or types.whole_result:
            found["dst_sel"] = found["dst_unused"] = ABSENT
        if types.compares and SDWA_SCALARS in cpu:
            found["clamp"] = ABSENT
        if not (types.has_omod(cpu) and is_float(types.types.dst) and SDWA_SCALARS in cpu):
            found["omod"] = ABSENT
        if len(types.sources) == 1:
            found["src1_sel"] = ABSENT
        return found

    def pattern(self, *src: Unpack[Ts], selects: Selects = Selects()) -> R:
        return self.of.meaning(*src)

    def source(self, number: int, place: Value[ValueType], operands: Operands) -> Value[ValueType]:
        name = f"src{number}"
        if not has(operands, f"{name}_sel"):
            return place
        which, extends = read(i32, operands[f"{name}_sel"]), switch(operands, f"{name}_sext")
        return part(place.value_type, sdwa_source(read(i32, place), which, extends))

    def deliver(
        self, vdst: Value[ValueType], result: Value[ValueType], operands: Operands, cpu: Features
    ) -> None:
        if self.profile.whole_result:
            return write(vdst, result)
        new = resized(i32, part(i16, result)) if result.value_type.bits == 16 else part(i32, result)
        how = (read(i32, operands[name]) for name in ("dst_sel", "dst_unused"))
        return write(vdst, sdwa_result(new, read(i32, vdst), *how))

    def asm(self, cpu: Features) -> Spelling:
        return Form.head(self, cpu), "$selects"

    def scalar_reads(self, cpu: Features) -> list[Read]:
        sources = self.profile.sources.items() if SDWA_SCALARS in cpu else ()
        return [VCC_READ if vt is i1 else Read(name) for name, vt in sources]

    def rules(self, cpu: Features) -> list[Rule]:
        found = super().rules(cpu)
        if SDWA_SCALARS in cpu:
            return found + no_lds_direct(*[*self.profile.sources][:2])
        if self.profile.accumulates:
            whole = Bits("dst_sel") == Part.DWORD.number
            return [*found, require(whole, "an accumulator is written whole: dst_sel:DWORD")]
        return found

    def encode(self, cpu: Features, **operands: Bits) -> SDWAWord:
        fields = present(operands)
        result: SDWAResult | Bits
        if self.profile.compares and SDWA_SCALARS in cpu:
            result = fields.get("vdst", IGNORED)
        elif self.profile.whole_result:
            result = SDWAResult(
                dst_sel=ignored(Part.DWORD.number),
                dst_unused=IGNORED,
                clamp=fields["clamp"],
                omod=fields["omod"],
            )
        else:
            names = ("dst_sel", "dst_unused", "clamp", "omod")
            given = {name: fields[name] for name in names if name in fields}
            idle = () if SDWA_SCALARS in cpu else ("dst_sel", "dst_unused", "omod")
            result = SDWAResult(**dict.fromkeys(idle, IGNORED) | given)
        return SDWAWord(
            base=self.word(cpu, _FOLLOWS, operands),
            src0=fields["src0"](7, 0),
            result=result,
            source0=_source("src0", fields, cpu),
            source1=_source("src1", fields, cpu),
        )


def _source(name: str, fields: Mapping[str, Bits], cpu: Features) -> SDWASource:
    if f"{name}_sel" not in fields:
        return SDWASource(scalar=0 if SDWA_SCALARS in cpu else IGNORED)
    return SDWASource(
        sel=fields[f"{name}_sel"],
        sext=fields.get(f"{name}_sext", 0),
        neg=fields.get(f"{name}_neg", 0),
        abs=fields.get(f"{name}_abs", 0),
        scalar=~fields[name](8) if SDWA_SCALARS in cpu else IGNORED,
    )

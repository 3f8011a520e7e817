"""A whole kernel from Python: typed arguments and instructions in, a code object out."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Generic, Literal, TypeAlias, TypeVar, overload

import gpudsl
from gpudsl import Diagnostic, Error, Inst, Model, ValueType, f32, f64, i32, i64
from gpudsl.builders import Builders, NumberedReg, Program, Reg, RegRange

from .platform import descriptor
from .platform.isa import Isa, may_be_on, target_id

__all__ = ["Argument", "Kernel", "code_object"]

Sgpr: TypeAlias = Reg[Literal["s"]]
Sgprs: TypeAlias = Reg[Literal["s[:]"]]
SgprRange: TypeAlias = RegRange[Literal["s[:]"], NumberedReg[Literal["s"]]]
_Held = TypeVar("_Held", Sgpr, Sgprs, None)

MAX_GROUP = 1024
"""Work-items in a work-group."""

_NAME = re.compile(r"[A-Za-z_]\w*", re.ASCII)
_NUMBERED = re.compile(r"([vsa])\[?(?:\d+:)?(\d+)\]?(?:\.[lh])?")
_S_NOP, _S_CODE_END = 0xBF800000, 0xBF9F0000
_PADS_USER_SGPRS = ("gfx1100", "gfx1102", "gfx11-generic")
"""A wave32 on these starts wrongly unless 16 scalar registers are filled for it."""
_DERIVED = ("kernarg_size", "next_free_vgpr", "next_free_sgpr", "accum_offset", "wavefront_size32")


@dataclass(frozen=True)
class Argument(Generic[_Held]):
    """An argument of a kernel. Its type says which registers `Kernel.load` takes for it."""

    name: str
    offset: int
    """Its first byte, counted from `Kernel.arguments_at`."""
    size: int
    is_pointer: bool = False


@cache
def _processor(cpu: str, features: str) -> tuple[Model, Builders]:
    model = gpudsl.load("gpudsl_gcn", cpu=cpu, features=features)
    return model, Builders(model, cpu, features)


def _fault(code: str, message: str, hint: str = "") -> Error:
    return Error(Diagnostic(code, message, hint=hint))


class Kernel(Program):
    """A program with arguments. Its descriptor, metadata and register counts follow from it.

    ```python
    kernel = Kernel("fill", "gfx1100")
    out = kernel.pointer("out")
    kernel.add(kernel.load(out, s[4:5]), ..., s_endpgm())
    data = kernel.code_object()
    ```
    """

    def __init__(
        self,
        name: str,
        cpu: str,
        features: str = "",
        *,
        dimensions: Literal[1, 2, 3] = 1,
        block: tuple[int, int, int] | None = None,
        lds: int = 0,
        scratch: int = 0,
        settings: Mapping[str, int] | None = None,
    ) -> None:
        """`block` is the only size of work-group that it may be launched with.

        `lds` is the bytes that a work-group shares, and `scratch` those of each work-item.
        `settings` has more fields of the descriptor, named without `.amdhsa_`.
        """
        if not isinstance(name, str) or not _NAME.fullmatch(name):
            raise _fault("asm-symbol", f"a kernel's name must be an identifier, not {name!r}")
        if dimensions not in (1, 2, 3):
            raise _fault("asm-range", "a kernel has 1, 2 or 3 dimensions")
        self._most_items = block[0] * block[1] * block[2] if block else MAX_GROUP
        if block and not (min(block) > 0 and self._most_items <= MAX_GROUP):
            raise _fault("asm-range", f"a work-group has from 1 to {MAX_GROUP} work-items")
        model, self._names_of = _processor(cpu, features)
        super().__init__(model, cpu, features, name=name)
        self.name, self._block = name, block
        self.arguments: list[Argument[Sgpr] | Argument[Sgprs] | Argument[None]] = []
        self._alignment = 4
        self._isa = isa = Isa.of(model.processor(cpu).elf_flags or 0)
        self._switches = model.switches_of(cpu, features)
        self._lanes = 32 if "wavefrontsize32" in model.features_of(cpu, features) else 64
        self._settings = self._chosen(dimensions, lds, scratch, settings or {})
        self._reserved: list[str] = []

        fields, s, count = descriptor.fields_of(isa), self._names_of.s, 0
        self.user_sgprs: dict[str, SgprRange] = {}
        """The registers that are filled before it starts, by their settings' names."""
        for key, field in fields.items():
            if size := field.user_sgprs * self._settings.get(key, 0):
                first, count = count, count + size
                # Preloaded arguments may fill a run that is no register of its own.
                if key != "user_sgpr_kernarg_preload_length":
                    self.user_sgprs[key.removeprefix("user_sgpr_")] = s[first : count - 1]
        ids = [key for key in fields if key.startswith("system_sgpr_workgroup_")]
        ids = [key for key in ids if self._settings.get(key)]
        if isa.name in _PADS_USER_SGPRS and self._lanes == 32:
            count = max(count, 16 - len(ids))
        count = self._settings.setdefault("user_sgpr_count", count)
        self.group_ids: Sequence[Reg[Literal["s", "ttmp"]]] = [
            s[count + n] for n in range(dimensions)
        ]
        """The work-group's number in each dimension. From gfx12 on, y and z are halves of one."""
        if isa.major >= 12:
            self.group_ids = [self._names_of.ttmp[n] for n in (9, 7, 7)[:dimensions]]
        else:
            count += len(ids)
        self.scratch_offset: Sgpr | None = None
        """Where the wave's scratch memory starts, on a processor that does not add that itself."""
        if self._settings.get("system_sgpr_private_segment_wavefront_offset"):
            self.scratch_offset, count = s[count], count + 1
        is_packed = isa.major >= 11 or isa.has_unified_vgprs
        self._reserved += f"s{count - 1}", f"v{0 if is_packed else dimensions - 1}"

    def _chosen(
        self, dimensions: int, lds: int, scratch: int, given: Mapping[str, int]
    ) -> dict[str, int]:
        fields = descriptor.fields_of(self._isa)
        for key in given:
            if key not in fields or key in _DERIVED:
                cause = "follows from the kernel" if key in _DERIVED else "is no setting"
                raise _fault("asm-descriptor", f"`{key}` {cause} on {self._isa.name}")
        usual = {
            "group_segment_fixed_size": lds,
            "private_segment_fixed_size": scratch,
            "user_sgpr_kernarg_segment_ptr": 1,
            **{f"system_sgpr_workgroup_id_{axis}": 1 for axis in "xyz"[:dimensions]},
            "system_vgpr_workitem_id": dimensions - 1,
            "float_denorm_mode_32": 3,  # kept, as clang has it
        }
        for_scratch = (
            "user_sgpr_private_segment_buffer",
            "system_sgpr_private_segment_wavefront_offset",
            "enable_private_segment",
        )
        usual |= {key: 1 for key in for_scratch if scratch and key in fields}
        return usual | dict(given)

    @property
    def arguments_at(self) -> SgprRange:
        """The registers that hold the address of its arguments when it starts."""
        if "kernarg_segment_ptr" not in self.user_sgprs:
            raise _fault("asm-descriptor", "the settings turn `user_sgpr_kernarg_segment_ptr` off")
        return self.user_sgprs["kernarg_segment_ptr"]

    @overload
    def argument(self, name: str, vt: type[i32 | f32]) -> Argument[Sgpr]: ...
    @overload
    def argument(self, name: str, vt: type[i64 | f64]) -> Argument[Sgprs]: ...
    @overload
    def argument(
        self, name: str, vt: type[ValueType]
    ) -> Argument[Sgpr] | Argument[Sgprs] | Argument[None]: ...
    def argument(
        self, name: str, vt: type[ValueType]
    ) -> Argument[Sgpr] | Argument[Sgprs] | Argument[None]:
        """Declare the next argument, which is passed by value."""
        if not (isinstance(vt, type) and issubclass(vt, ValueType) and vt.bits >= 8):
            raise _fault("type-mismatch", f"an argument has a type such as i32, not {vt!r}")
        size = 1 << (vt.bits // 8 - 1).bit_length()  # a vector of three is padded to four
        made: Argument[None] = Argument(name, self._place(name, size), size)
        self.arguments.append(made)
        return made

    def pointer(self, name: str) -> Argument[Sgprs]:
        """Declare the next argument, which is an address in global memory."""
        made: Argument[Sgprs] = Argument(name, self._place(name, 8), 8, is_pointer=True)
        self.arguments.append(made)
        return made

    def _place(self, name: str, size: int) -> int:
        if not isinstance(name, str) or not _NAME.fullmatch(name):
            raise _fault("asm-symbol", f"an argument's name must be an identifier, not {name!r}")
        if any(argument.name == name for argument in self.arguments):
            raise _fault("asm-symbol", f"{self.name} has an argument `{name}` already")
        self._alignment = max(self._alignment, size)
        return self._end + -self._end % size

    @property
    def _end(self) -> int:
        return self.arguments[-1].offset + self.arguments[-1].size if self.arguments else 0

    @overload
    def load(self, argument: Argument[Sgpr], into: Sgpr) -> Inst: ...
    @overload
    def load(self, argument: Argument[Sgprs], into: Sgprs) -> Inst: ...
    def load(self, argument: Argument[Sgpr] | Argument[Sgprs], into: Sgpr | Sgprs) -> Inst:
        """The instruction that loads an argument. Wait for it before its registers are read."""
        if not any(argument is own for own in self.arguments):
            raise _fault("asm-operand", f"{argument!r} is no argument of {self.name}")
        if argument.size < 4:
            hint = "load the word that holds it, and take it out of that"
            raise _fault("asm-operand", f"`{argument.name}` is narrower than a register", hint)
        words = argument.size // 4
        build = getattr(self._names_of, "s_load_dword" + f"x{words}" * (words > 1))
        unit = 4 if self._isa.major < 8 else 1
        inst: Inst = build(into, self.arguments_at, argument.offset // unit)
        return inst

    def reserve(self, *registers: Reg[str]) -> None:
        """Count registers that no instruction names, such as those that it reaches through m0."""
        self._reserved += map(str, registers)

    def __str__(self) -> str:
        return "".join(f"{line}\n" for line in _source([self]))

    def _file(self) -> list[str]:
        return list(_source([self]))

    def code_object(self) -> bytes:
        """The file that ROCm loads."""
        return code_object(self)

    def _described(self) -> tuple[list[str], list[str]]:
        """Its descriptor, and its entry in the metadata."""
        isa, used = self._isa, set(self._reserved)
        used.update(register.asm for inst in self for register in (*inst.reads, *inst.writes))
        after = {"v": 0, "s": 0, "a": 0}
        for found in filter(None, map(_NUMBERED.fullmatch, used)):
            after[found[1]] = max(after[found[1]], int(found[2]) + 1)
        has_vcc, has_flat = (any(r.startswith(stem) for r in used) for stem in ("vcc", "flat_"))
        vgprs, size = isa.total_vgprs(after["a"], after["v"]), self._end + -self._end % 4
        counts = {
            "kernarg_size": size,
            "wavefront_size32": int(self._lanes == 32),
            "next_free_vgpr": vgprs,
            "next_free_sgpr": after["s"],
            "accum_offset": after["v"] + -after["v"] % 4,
            "reserve_vcc": int(has_vcc),
            "reserve_flat_scratch": int(has_flat),
        }
        fields = descriptor.fields_of(isa)
        values = {key: n for key, n in counts.items() if key in fields} | self._settings
        extra = isa.extra_sgprs(
            values["reserve_vcc"],
            values.get("reserve_flat_scratch", 0),
            may_be_on(self._switches, "xnack"),
        )
        entry: dict[str, object] = {
            "name": f"!str {self.name}",
            "symbol": f"{self.name}.kd",
            "kernarg_segment_size": size,
            "kernarg_segment_align": self._alignment,
            "group_segment_fixed_size": values["group_segment_fixed_size"],
            "private_segment_fixed_size": values["private_segment_fixed_size"],
            "wavefront_size": self._lanes,
            "sgpr_count": after["s"] + extra,
            "vgpr_count": vgprs,
            "max_flat_workgroup_size": self._most_items,
        }
        if isa.has_unified_vgprs or isa.name == "gfx908":
            entry["agpr_count"] = after["a"]
        if self._block:
            entry["reqd_workgroup_size"] = list(self._block)
        metadata = [f"    .{key}: {value}" for key, value in entry.items()]
        metadata[0] = f"  - {metadata[0].lstrip()}"
        metadata += ["    .args:"] * bool(self.arguments)
        for argument in self.arguments:
            kind = "global_buffer, .address_space: global" if argument.is_pointer else "by_value"
            place = f".offset: {argument.offset}, .size: {argument.size}"
            metadata.append(
                f"      - {{.name: !str {argument.name}, {place}, .value_kind: {kind}}}"
            )
        return [f"\t\t.amdhsa_{key} {values[key]:d}" for key in fields if key in values], metadata


def _source(kernels: Sequence[Kernel]) -> Iterator[str]:
    isa = kernels[0]._isa
    target = f"amdgcn-amd-amdhsa--{target_id(isa, kernels[0]._switches)}"
    described = [kernel._described() for kernel in kernels]
    yield f'\t.amdgcn_target "{target}"'
    for kernel, (fields, _) in zip(kernels, described, strict=True):
        name = f'"{kernel.name}"' if _NUMBERED.fullmatch(kernel.name) else kernel.name
        yield from ("\t.text", f"\t.globl {name}", "\t.p2align 8", f"\t.type {name},@function")
        yield from (f"{name}:", *kernel.lines(), f"\t.size {name}, .-{name}")
        yield from ("\t.rodata", "\t.p2align 6", f"\t.amdhsa_kernel {name}")
        yield from (*fields, "\t.end_amdhsa_kernel")
    if (
        isa.major >= 10 or isa.has_unified_vgprs
    ):  # these fetch cache lines past the last instruction
        line = 128 if isa.major >= 11 else 64
        word, ahead = (_S_CODE_END, 3) if isa.major >= 10 else (_S_NOP, 16)
        yield from ("\t.text", f"\t.p2alignl {line.bit_length() - 1}, {word:#x}")
        yield f"\t.fill {ahead * line // 4}, 4, {word:#x}"
    yield from ("\t.amdgpu_metadata", "---", "amdhsa.version: [1, 2]", f"amdhsa.target: {target}")
    yield from ("amdhsa.kernels:", *(line for _, entry in described for line in entry))
    yield from ("...", "\t.end_amdgpu_metadata")


def code_object(first: Kernel, *others: Kernel) -> bytes:
    """One file for ROCm to load, with all these kernels. They must be for one processor."""
    kernels = (first, *others)
    for kernel in kernels:
        if (kernel._isa, kernel._switches) != (first._isa, first._switches):
            raise _fault(
                "asm-target", f"{kernel.name} and {first.name} are for different processors"
            )
        last = [*kernel][-1:]
        if not last or "Barrier" not in last[0].definition.flags:
            message = f"{kernel.name} would run on past its last instruction"
            raise _fault("asm-descriptor", message, "end it with `s_endpgm()`")
    return first.assemble(_source(kernels), "code-object")

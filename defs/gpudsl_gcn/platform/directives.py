"""AMD's directives, symbols and functions, for the assembler and the disassembler."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from difflib import get_close_matches
from typing import NamedTuple

from gpudsl.platform import (
    Arguments,
    Data,
    Deferred,
    Directives,
    Distance,
    Fault,
    Inst,
    KernelStart,
    Platform,
    Section,
    Unit,
    elf,
)

from . import code_object, descriptor, kernel_header, schema
from .code_object import ISA_NOTE, LDS_SECTION, METADATA_NOTE, PAL_REGISTERS_NOTE
from .isa import NAMES, RUNTIMES, Isa, header_flags, may_be_on, occupancy, switches_in, target_id

_WAVE = {True: "+wavefrontsize32", False: "+wavefrontsize64"}
_TARGET = re.compile(r"amdgcn-[^-]*-([^-]*)-[^-]*-([^:]+)((?::\w+[-+])*)")
_VERSIONS = {
    "GFX7": 0, "GFX8": 1, "GFX9": 2, "GFX10": 4, "GFX11": 6, "GFX12": 9,
    "W64_BIT": 0x2000, "W32_BIT": 0x4000, "MDP_BIT": 0x8000,
}  # fmt: skip
"""For `s_version`, each after `UC_VERSION_`."""
_CODE_ALIGNMENT = 256


class KernelBlock(NamedTuple):
    """An `.amdhsa_kernel`. Its values may use symbols that are set further on, as clang's do."""

    name: str
    place: Deferred
    section: Section
    offset: int
    values: dict[str, Deferred]


class HeaderBlock(NamedTuple):
    section: Section
    offset: int
    values: dict[str, Deferred]


def _hint(word: str, choices: Iterable[str], prefix: str = "") -> str:
    near = get_close_matches(word[:100], list(choices), 1)
    return f"did you mean `{prefix}{near[0]}`?" if near else ""


class AmdPlatform(Platform):
    def __init__(
        self, elf_flags: int, features: frozenset[str], switches: Mapping[str, bool | None]
    ) -> None:
        super().__init__(elf_flags, features, switches)
        self._isa, self._is_wave32 = Isa.of(elf_flags), "wavefrontsize32" in features
        self._runtime: str | None = None
        self._version = 6
        self._open: KernelBlock | None = None
        self._kernels: list[KernelBlock] = []
        self._headers: list[HeaderBlock] = []
        self._described: dict[object, Deferred] = {}
        """The `.symbol` of each kernel in the metadata."""
        self._handlers: dict[str, Callable[[Unit, Arguments], object]] = {
            ".amdgcn_target": self._target,
            ".amd_amdgpu_isa": self._isa_note,
            ".amdhsa_code_object_version": self._set_version,
            ".amdhsa_kernel": self._begin_kernel,
            ".end_amdhsa_kernel": self._end_kernel,
            ".amdgpu_metadata": self._metadata,
            ".amdgpu_pal_metadata": self._metadata,
            ".amd_amdgpu_pal_metadata": self._pal_registers,
            ".amdgpu_lds": self._lds,
            ".amdgpu_hsa_kernel": self._mark_header,
            ".amd_kernel_code_t": self._header,
        }

    @classmethod
    def likely_processor(cls, source: str | bytes) -> str | None:
        if isinstance(source, bytes):
            is_ours = source.startswith(b"\x7fELF\x02") and source[18:20] == b"\xe0\0"
            return NAMES.get(source[48]) if is_ours and len(source) > 48 else None
        found = re.search(r'(?m)^[ \t]*\.amdgcn_target\s+"[^"\n]*--([\w-]+)', source)
        return found[1] if found else None

    def begin(self, unit: Unit) -> None:
        isa = self._isa
        unit.predefine(".amdgcn.gfx_generation_number", isa.major)
        unit.predefine(".amdgcn.gfx_generation_minor", isa.minor)
        unit.predefine(".amdgcn.gfx_generation_stepping", isa.stepping)
        unit.predefine(".option.machine_version_major", isa.major)
        unit.predefine(".option.machine_version_minor", isa.minor)
        unit.predefine(".option.machine_version_stepping", isa.stepping)
        for name, value in _VERSIONS.items():
            unit.predefine(f"UC_VERSION_{name}", value)
        unit.counts.keep(".amdgcn.next_free_vgpr", "v")
        unit.counts.keep(".amdgcn.next_free_sgpr", "s")
        unit.symbols.functions |= {
            "alignto": (2, lambda value, step: value + -value % step),
            "totalnumvgprs": (2, isa.total_vgprs),
            "extrasgprs": (3, isa.extra_sgprs),
            "occupancy": (7, occupancy),
        }

    def directive(self, unit: Unit, arguments: Arguments) -> bool:
        name = arguments.directive.lower()
        if name in self._handlers:
            self._handlers[name](unit, arguments)
        elif name.startswith(".amdhsa_"):
            self._field(arguments, name.removeprefix(".amdhsa_"))
        else:
            return False
        arguments.finish()
        return True

    def _target(self, unit: Unit, arguments: Arguments) -> str:
        if not (found := _TARGET.fullmatch(text := arguments.quoted())):
            hint = 'write it as "amdgcn-amd-amdhsa--gfx90a:xnack-"'
            raise arguments.fault("asm-directive", "this is not a target", hint)
        self._runtime, unit.processor = found[1], (found[2] + found[3], arguments.place())
        stated = {part[:-1]: part[-1] == "+" for part in found[3].split(":")[1:]}
        # What the command line leaves open, the source may settle.
        agrees = all(on is None or stated.get(name) == on for name, on in self.switches.items())
        if found[2] != self._isa.name or not agrees:
            ours = target_id(self._isa, self.switches)
            message = f"the source is for {found[2]}{found[3]}, and the processor is {ours}"
            raise arguments.fault("asm-target", message)
        if lacking := sorted(stated.keys() - self.switches.keys()):
            raise arguments.fault("asm-target", f"{found[2]} has no setting `{lacking[0]}`")
        self.switches |= stated
        return text

    def _isa_note(self, unit: Unit, arguments: Arguments) -> None:
        unit.emit_note(elf.ElfNote(*ISA_NOTE, self._target(unit, arguments).encode()), False)

    def _set_version(self, unit: Unit, arguments: Arguments) -> None:
        if (version := arguments.integer()) not in (4, 5, 6):
            raise arguments.fault("asm-range", "the version of a code object must be 4, 5 or 6")
        if version < 6 and self._isa.is_generic:
            raise arguments.fault("asm-range", f"{self._isa.name} needs version 6")
        self._version = version

    def _begin_kernel(self, unit: Unit, arguments: Arguments) -> None:
        self._refuse_open(unit)
        self._open = KernelBlock(
            arguments.name(), arguments.place(), unit.section, unit.here.number, {}
        )

    def _refuse_open(self, unit: Unit) -> None:
        if self._open:
            unit.refuse(self._open.place, "asm-descriptor", "this has no `.end_amdhsa_kernel`")

    def _field(self, arguments: Arguments, name: str) -> None:
        fields = descriptor.fields_of(self._isa)
        if name not in fields:
            if any(field.name == name for field in descriptor.FIELDS):
                message = f"a descriptor of {self._isa.name} has no `{arguments.directive}`"
                raise arguments.fault("asm-descriptor", message)
            message = f"there is no directive `{arguments.directive}`"
            raise arguments.fault("asm-descriptor", message, _hint(name, fields, ".amdhsa_"))
        if not self._open:
            raise arguments.fault("asm-descriptor", "this must stand in an `.amdhsa_kernel`")
        if name in self._open.values:
            raise arguments.fault("asm-descriptor", "the kernel has this already")
        self._open.values[name] = arguments.later()

    def _end_kernel(self, unit: Unit, arguments: Arguments) -> None:
        kernel, self._open = self._open, None
        if not kernel:
            raise arguments.fault("asm-descriptor", "this has no `.amdhsa_kernel`")
        if (kernel.section, kernel.offset) != (unit.section, unit.here.number):
            raise arguments.fault("asm-descriptor", "a descriptor can hold no code and no data")
        own, at = f"{kernel.name}.kd", descriptor.ENTRY_OFFSET
        unit.label(own)
        traits, code = unit.declare(own), unit.declare(kernel.name)
        is_local = code.binding is None and unit.symbols.is_defined(kernel.name)
        traits.binding = elf.STB_GLOBAL if code.binding is None and not is_local else code.binding
        traits.type, traits.visibility = elf.STT_OBJECT, code.visibility
        unit.sizes[own] = kernel.place._replace(term=descriptor.SIZE)
        code.visibility = code.visibility or elf.STV_PROTECTED  # so that the distance is fixed
        unit.emit(bytes(at))
        unit.emit_address(kernel.name, "rel64", at, 8, kernel.place)
        unit.emit(bytes(descriptor.SIZE - at - 8))
        self._kernels.append(kernel)

    def _metadata(self, unit: Unit, arguments: Arguments) -> None:
        from . import metadata

        word, place = arguments.directive.lower(), arguments.place()
        is_hsa, lines = word == ".amdgpu_metadata", unit.block(word, f".end_{word[1:]}")
        # LLVM takes a tab for a space, and a block may be indented as a whole.
        lines = [re.sub(r"^\s*(?=(---|\.\.\.)\s*$)", "", line.replace("\t", " ")) for line in lines]
        reader = metadata.YamlReader("\n".join(lines))
        try:
            value = reader.read()
        except metadata.YamlFault as fault:
            unit.refuse(place.below(fault.row + 1, fault.column), "asm-metadata", str(fault))
            return

        def place_of(path: schema.KeyPath) -> Deferred:
            row, column = reader.places.get(path, (-1, 0))
            return place.below(row + 1, column)

        faults = list(schema.faults(value, schema.CODE_OBJECT)) if is_hsa else []
        for path, message in faults:
            unit.refuse(place_of(path), "asm-metadata", message)
        if is_hsa and not faults and isinstance(value, dict):
            for index, kernel in enumerate(value["amdhsa.kernels"]):
                self._described[kernel[".symbol"]] = place_of(("amdhsa.kernels", index, ".symbol"))
        self._runtime = self._runtime or ("amdhsa" if is_hsa else "amdpal")
        unit.emit_note(elf.ElfNote(*METADATA_NOTE, metadata.to_note(value)), is_hsa)

    def _pal_registers(self, unit: Unit, arguments: Arguments) -> None:
        words = [unit.pack(arguments.integer(), 4) for _ in arguments.each()]
        if len(words) % 2:
            raise arguments.fault("asm-metadata", "each register needs a value")
        self._runtime = self._runtime or "amdpal"
        unit.emit_note(elf.ElfNote(*PAL_REGISTERS_NOTE, b"".join(words)), False)

    def _lds(self, unit: Unit, arguments: Arguments) -> None:
        name = arguments.name()
        arguments.expect(",")
        if not 0 <= (size := arguments.integer()) <= 1 << 20:
            raise arguments.fault("asm-range", f"no work-group can share {size} bytes")
        unit.sizes[name] = arguments.place(size)
        align = arguments.integer() if arguments.take(",") else 4
        if not 0 < align < 1 << 31 or align & align - 1:
            raise arguments.fault("asm-range", "an alignment must be a power of two")
        unit.make_common(name, LDS_SECTION, align)

    def _mark_header(self, unit: Unit, arguments: Arguments) -> None:
        unit.declare(arguments.name()).type = kernel_header.SYMBOL_TYPE

    def _header(self, unit: Unit, arguments: Arguments) -> None:
        header = HeaderBlock(unit.section, unit.here.number, {})
        self._headers.append(header)
        self._runtime = self._runtime or "mesa3d"
        unit.emit(bytes(kernel_header.SIZE))
        for row, text in enumerate(unit.block(arguments.directive, ".end_amd_kernel_code_t"), 1):
            line = arguments.below(row, text)
            try:
                if line.ahead() and (name := line.name()) != "max_scratch_backing_memory_byte_size":
                    if name not in kernel_header.NAMED:
                        hint = _hint(name, kernel_header.NAMED)
                        raise line.fault("asm-descriptor", f"there is no field `{name}`", hint)
                    line.expect("=")
                    header.values[kernel_header.NAMED[name].name] = line.later()
                    line.finish()
            except Fault as fault:
                unit.log.add(fault, line.position)

    def finish(self, unit: Unit) -> None:
        self._refuse_open(unit)
        for kernel in self._kernels:
            self._fill_descriptor(unit, kernel)
        for header in self._headers:
            self._fill_header(unit, header)
        dropped = [kernel for kernel in self._kernels if kernel.section.name != ".text"]
        if unit.output == "raw" and dropped:
            message = f"only .text is written, so the descriptor of `{dropped[0].name}` is dropped"
            unit.warn(dropped[0].place, "asm-descriptor", message, "use `--format code-object`")
        elif unit.output == "code-object" and not unit.log.errors:
            self._check_loadable(unit)

    def _fill_descriptor(self, unit: Unit, kernel: KernelBlock) -> None:
        found = {name: unit.value(expression) for name, expression in kernel.values.items()}
        values = {name: value for name, value in found.items() if value is not None}
        if len(values) < len(found):
            return
        if self._isa.major >= 10 and not self._isa.is_gfx125:
            unit.features_from[kernel.name] = _WAVE[
                bool(values.get("wavefront_size32", self._is_wave32))
            ]
        has_xnack = may_be_on(self.switches, "xnack")
        try:
            data = descriptor.pack(self._isa, values, has_xnack, self._is_wave32)
        except descriptor.Misfit as misfit:
            unit.refuse(kernel.values.get(misfit.name, kernel.place), "asm-descriptor", str(misfit))
        else:
            kernel.section.data[kernel.offset : kernel.offset + descriptor.SIZE] = data
            unit.kernels[kernel.name] = KernelStart(descriptor.register_counts(values))

    def _fill_header(self, unit: Unit, header: HeaderBlock) -> None:
        values = kernel_header.defaults(self._isa, self._is_wave32)
        for name, expression in header.values.items():
            values[name], width = unit.value(expression) or 0, kernel_header.NAMED[name].width
            if not -(1 << width - 1) * (width >= 32) <= values[name] < 1 << width:
                unit.refuse(
                    expression, "asm-descriptor", f"{values[name]} does not fit {width} bits"
                )
        if self._isa.major >= 10 and not self._isa.is_gfx125:
            for name in unit.labels_at(header.section, header.offset):
                unit.features_from[name] = _WAVE[bool(values["enable_wavefront_size32"])]
        for name in unit.labels_at(header.section, header.offset):
            unit.kernels[name] = KernelStart({}, kernel_header.SIZE)
        end = header.offset + kernel_header.SIZE
        header.section.data[header.offset : end] = kernel_header.pack(values)

    def _check_loadable(self, unit: Unit) -> None:
        """Warns of what links, and yet would stop the runtime from launching a kernel."""
        for kernel in self._kernels:
            own, code = f"{kernel.name}.kd", unit.symbols.evaluate(unit.symbols.refer(kernel.name))
            traits, faults = unit.declare(own), []
            if kernel.offset % descriptor.SIZE or kernel.section.align < descriptor.SIZE:
                faults.append(("its descriptor is not aligned", "put `.p2align 6` before it"))
            if code.section and (
                code.number % _CODE_ALIGNMENT or unit.sections[code.section].align < _CODE_ALIGNMENT
            ):
                faults.append(("its code is not aligned", "put `.p2align 8` before its label"))
            if not traits.binding or traits.visibility in (elf.STV_HIDDEN, elf.STV_INTERNAL):
                faults.append(("it is not exported", f"put `.globl {kernel.name}` before this"))
            if self._described.pop(own, None) is None:
                faults.append((f"no metadata has `.symbol: {own}`", ""))
            for cause, hint in faults:
                message = f"`{kernel.name}` cannot be launched: {cause}"
                unit.warn(kernel.place, "asm-descriptor", message, hint)
        for name, place in self._described.items():
            if not unit.symbols.is_defined(str(name)):
                unit.warn(place, "asm-metadata", f"there is no descriptor `{name}`")

    def identity(self) -> tuple[int, int, int]:
        runtime = "amdhsa" if self._runtime is None else self._runtime
        flags = header_flags(self.elf_flags, self.switches, runtime == "amdhsa")
        return flags, RUNTIMES.get(runtime, 0), self._version - 2 if runtime == "amdhsa" else 0

    def processor_name(self, elf_flags: int) -> str | None:
        return NAMES.get(elf_flags)

    def kernels(self, file: elf.ElfFile) -> Mapping[str, KernelStart]:
        return dict(code_object.starts(file))

    def switches_in(self, file: elf.ElfFile) -> Mapping[str, bool | None]:
        return switches_in(file)

    def features_from(self, file: elf.ElfFile) -> Mapping[elf.ElfSymbol, str]:
        if self._isa.major < 10 or self._isa.is_gfx125 or Isa.of(file.flags).major < 10:
            return {}
        return {symbol: _WAVE[is_wave32] for symbol, is_wave32 in code_object.wave_sizes(file)}

    def preamble(self, file: elf.ElfFile) -> Sequence[str]:
        return list(code_object.preamble(file))

    def directives(self, file: elf.ElfFile) -> Iterable[Directives]:
        return code_object.directives(file)

    def distances(self, address: int, code: Sequence[Inst | Data]) -> Iterable[Distance]:
        return code_object.distances(address, code)

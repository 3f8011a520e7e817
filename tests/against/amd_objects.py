"""Making AMD objects with LLVM's tools, and reading any object for a comparison."""

import io
import subprocess
import tempfile
from pathlib import Path

from elftools.elf.elffile import ELFFile

from tests.reference import tool

HSA = "amdgcn-amd-amdhsa"
_BY_NAME = ("SHT_STRTAB", "SHT_SYMTAB")


def run(*command, **options):
    command = list(map(str, command))
    done = subprocess.run(command, capture_output=True, timeout=60, **options)
    assert done.returncode == 0, done.stderr
    return done.stdout


def try_llvm_object(cpu, source, *options, triple=HSA):
    """None where llvm-mc refuses the source."""
    command = [tool("llvm-mc-22"), f"-triple={triple}", f"-mcpu={cpu}", "-filetype=obj", *options]
    done = subprocess.run(command, input=source.encode(), capture_output=True, timeout=20)
    return None if done.returncode else done.stdout


def llvm_object(cpu, source, *options, triple=HSA):
    command = [tool("llvm-mc-22"), f"-triple={triple}", f"-mcpu={cpu}", "-filetype=obj", *options]
    return run(*command, input=source.encode())


def lld(data, folder):
    (folder / "in.o").write_bytes(data)
    run(tool("ld.lld-22"), "-shared", folder / "in.o", "-o", folder / "out.so")
    return (folder / "out.so").read_bytes()


def section(data, name=".text"):
    found = ELFFile(io.BytesIO(data)).get_section_by_name(name)
    return found.data() if found else None


def _symbols(elf, table):
    def place(index):
        is_section = isinstance(index, int) and index < elf.num_sections()
        return elf.get_section(index).name if is_section else index

    return [
        (
            *(each.name, each["st_value"], each["st_size"], place(each["st_shndx"])),
            *(each["st_info"]["type"], each["st_info"]["bind"], each["st_other"]["visibility"]),
        )
        for each in table.iter_symbols()
    ]


def contents(data):
    """All of an object but the places of things in the file, read by pyelftools alone."""
    elf = ELFFile(io.BytesIO(data))
    found = {"header": (data[:20], elf["e_flags"])}
    found["order"] = [each.name for each in elf.iter_sections()]
    for index, each in enumerate(elf.iter_sections()):
        fields = "sh_type", "sh_flags", "sh_addralign", "sh_entsize", "sh_link", "sh_info"
        found[f"{index} {each.name} header"] = [each[field] for field in fields]
        if each["sh_type"] not in _BY_NAME:
            found[f"{index} {each.name}"] = each.data().hex()
    symbols = _symbols(elf, elf.get_section_by_name(".symtab"))
    # Nothing refers to a local number. llvm-mc lists those of a descriptor in an order of its own.
    numbers = sorted(each for each in symbols if (each[3], each[5]) == ("SHN_ABS", "STB_LOCAL"))
    found["symbols"] = [each for each in symbols if each not in numbers], numbers
    return found


def loaded(data):
    """All that a loader sees of a shared object: its header, segments and their sections."""
    elf = ELFFile(io.BytesIO(data))
    found = {"header": (data[:20], elf["e_flags"])}
    found["segments"] = [dict(segment.header) for segment in elf.iter_segments()]
    for each in elf.iter_sections():
        if each["sh_flags"] & 2:
            found[each.name] = each["sh_addr"], each["sh_size"], each.data().hex()
    found["symbols"] = _symbols(elf, elf.get_section_by_name(".dynsym"))
    return found


def hip_code_object(cpu, source, *options):
    flags = "-nogpulib -nogpuinc --cuda-device-only --no-gpu-bundle-output -ffp-contract=off -x hip"
    command = [tool("clang-22"), *flags.split(), f"--offload-arch={cpu}", *options]
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "kernels.hip")
        path.write_text(source)
        run(*command, path, "-o", path.with_suffix(".hsaco"))
        return path.with_suffix(".hsaco").read_bytes()

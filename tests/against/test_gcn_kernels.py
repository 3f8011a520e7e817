"""clang's kernels assemble to llvm-mc's bytes, and their objects read as llvm-objdump has them."""

import re
import subprocess

import pytest

from gpudsl.platform import read_elf
from tests.against.gcn_rows import DISTINCT, tools
from tests.reference import shared, sweep, tool

pytestmark = pytest.mark.shared

CPUS = ["gfx900", "gfx942", "gfx1100"]


def kernels(cpu):
    found = sorted(shared(f"corpus/kernels/{cpu}").glob("*.s"))
    assert len(found) == 20
    return found


def text_section(data):
    return next(section.data for section in read_elf(data).sections if section.name == ".text")


@pytest.mark.parametrize("cpu", CPUS)
def test_each_assembles_to_its_text_section(cpu):
    for source in kernels(cpu):
        code = text_section(tools(cpu)[0].assemble(source.read_text(), format="object"))
        assert code == source.with_suffix(".text.bin").read_bytes(), source.name


@pytest.mark.llvm
@pytest.mark.parametrize("cpu", sweep(DISTINCT, quick=["gfx1201"]))
def test_clangs_code_for_each_instruction_set_assembles(tmp_path, cpu):
    sources = sorted(shared("corpus/kernels/src").glob("*.cu"))
    assert len(sources) == 20
    cpu = cpu.replace("tahiti", "gfx600")  # clang takes no code names for HIP
    if cpu in ("gfx600", "gfx700"):  # these have no ds_bpermute_b32
        sources = [path for path in sources if path.stem not in ("softmax", "warp_scan")]
    clang = [tool("clang-22"), "-O2", "-S", "-nogpulib", "-nogpuinc", "--cuda-device-only"]
    clang += ["-ffp-contract=off", "-x", "hip", f"--offload-arch={cpu}"]
    llvm_mc = [tool("llvm-mc-22"), "-triple=amdgcn-amd-amdhsa", f"-mcpu={cpu}", "-filetype=obj"]
    source, text, code = (tmp_path / f"kernels.{suffix}" for suffix in ("cu", "s", "o"))
    bodies = (path.read_text().replace('#include "prelude.h"', "") for path in sources)
    source.write_text("".join([shared("corpus/kernels/src/prelude.h").read_text(), *bodies]))
    subprocess.run([*clang, source, "-o", text], check=True)
    subprocess.run([*llvm_mc, text, "-o", code], check=True)
    ours = tools(cpu)[0].assemble(text.read_text(), format="object")
    assert text_section(ours) == text_section(code.read_bytes())
    assert len(text_section(ours)) > 5000


@pytest.mark.llvm
@pytest.mark.parametrize("cpu", CPUS)
def test_their_object_disassembles_as_in_llvm_objdump(cli, tmp_path, cpu):
    # Each kernel's code is linked in as data, since their local labels would clash.
    source = "".join(
        f'{path.stem}:\n.incbin "{path.with_suffix(".text.bin")}"\n' for path in kernels(cpu)
    )
    path = tmp_path / "kernels.o"
    command = [tool("llvm-mc-22"), "-triple=amdgcn-amd-amdhsa", f"-mcpu={cpu}", "-filetype=obj"]
    subprocess.run([*command, "-o", path], input=source, text=True, check=True)
    command = [tool("llvm-objdump-22"), "--disassemble", "--disassemble-zeroes", path]
    listing = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    wanted = [
        f"{label}:" if label else text
        for label, text in re.findall(r"^(?:\w+ <(\w+)>:|\t(.*?) *//.*)$", listing, re.M)
    ]
    status, out, _ = cli("disasm", "gcn", path)
    assert status == 0
    assert len(wanted) > 1000
    assert [line.strip() for line in out.splitlines() if line] == wanted

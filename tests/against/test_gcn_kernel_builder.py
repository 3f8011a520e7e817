"""Kernels built from Python are described as clang describes them, and assemble as in llvm-mc."""

import re
import subprocess

import pytest
import yaml

import gpudsl
from gpudsl import f32, f64, i8, i32, v3f32
from gpudsl.builders import Builders
from gpudsl.platform import read_elf
from gpudsl_gcn.kernel import Kernel, code_object
from tests.reference import sweep, tool

pytestmark = pytest.mark.llvm

CPUS = sweep(
    [
        "gfx600", "gfx700", "gfx803", "gfx900", "gfx908", "gfx90a:xnack-", "gfx942", "gfx950",
        "gfx1010", "gfx1030", "gfx1100", "gfx1101", "gfx11-generic", "gfx1201", "gfx1250",
    ],
    quick=["gfx900", "gfx1100"],
)  # fmt: skip

# It stores the work-group's y, so the code shows which register that came in.
IR = """
define amdgpu_kernel void @k(i8 %c, ptr addrspace(1) %p, float %f, <3 x float> %t, double %d, i32 %n) #0 {
  %y = call i32 @llvm.amdgcn.workgroup.id.y()
  call void asm sideeffect "; y is $0", "s,~{v9},~{s21},~{vcc}"(i32 %y)
  call void asm sideeffect "", "s"(i32 %n)
  ret void
}
attributes #0 = { "amdgpu-no-dispatch-ptr" "amdgpu-no-queue-ptr" "amdgpu-no-dispatch-id"
  "amdgpu-no-implicitarg-ptr" "amdgpu-no-workgroup-id-z" "amdgpu-no-workitem-id-z"
  "amdgpu-no-cluster-id-z"
  "amdgpu-no-flat-scratch-init" "amdgpu-no-lds-kernel-id" "amdgpu-agpr-alloc"="0" }
"""  # noqa: E501


def run(*command, text):
    return subprocess.run(command, input=text.encode(), capture_output=True, check=True).stdout


def like_llc(cpu, name="k", **keywords):
    isa = Builders(gpudsl.load("gcn", cpu=cpu), cpu)
    kernel = Kernel(name, cpu, dimensions=2, **keywords)
    kernel.argument("c", i8)
    kernel.pointer("p")
    *_, n = map(kernel.argument, "ftdn", (f32, v3f32, f64, i32))
    again = kernel.label()
    kernel.add(kernel.load(n, isa.s[21]), again, isa.v_mov_b32(isa.v[9], isa.vcc_lo))
    kernel.add(isa.s_cbranch_scc1(again), isa.s_endpgm())
    return kernel


def described(source):
    fields = dict(re.findall(r"\.amdhsa_(\w+) (\d+)\n", source))
    block = re.search(r"---\n.*\n\.\.\.", source.replace("!str ", ""), re.DOTALL)[0]
    return fields, yaml.safe_load(block)["amdhsa.kernels"][0]


def options(cpu):
    name, *switches = cpu.split(":")
    return [f"-mcpu={name}", *(f"-mattr={each[-1]}{each[:-1]}" for each in switches)]


@pytest.mark.parametrize("cpu", CPUS)
def test_arguments_registers_and_padding_are_those_of_llc(cpu):
    theirs = run(tool("llc-22"), "-mtriple=amdgcn-amd-amdhsa", *options(cpu), text=IR).decode()
    their_fields, their_entry = described(theirs)
    # llc asks for this descriptor whether or not the kernel has any scratch memory.
    wanted = {k: 1 for k in ["user_sgpr_private_segment_buffer"] if their_fields.get(k) == "1"}
    kernel = like_llc(cpu, settings=wanted)
    fields, entry = described(str(kernel))
    assert fields == {key: their_fields[key] for key in fields}
    for one in (entry, their_entry):
        one[".args"] = [{k: v for k, v in arg.items() if k != ".name"} for arg in one[".args"]]
    assert entry == {key: their_entry[key] for key in entry}
    assert re.search(rf"\b{kernel.group_ids[1]}\b", theirs.partition(".section")[0])
    padding = re.compile(r"\.(?:p2alignl|fill) (.*)")
    ours, llvms = (
        [int(n, 0) for line in padding.findall(text) for n in line.split(", ")]
        for text in (str(kernel), theirs)
    )
    assert ours == llvms


@pytest.mark.parametrize("cpu", CPUS)
def test_llvm_mc_makes_the_same_of_its_source(cpu, tmp_path):
    kernel = like_llc(cpu, lds=256, scratch=16, block=(8, 8, 1))
    command = [tool("llvm-mc-22"), "-triple=amdgcn-amd-amdhsa", *options(cpu), "-filetype=obj"]
    (tmp_path / "k.o").write_bytes(run(*command, text=str(kernel)))
    subprocess.run([tool("ld.lld-22"), "-shared", "k.o", "-o", "k.so"], cwd=tmp_path, check=True)
    ours, theirs = (
        {section.name: section.data for section in read_elf(data, "k").sections}
        for data in (kernel.code_object(), (tmp_path / "k.so").read_bytes())
    )
    assert (ours[".text"], ours[".note"]) == (theirs[".text"], theirs[".note"])
    # Bytes 16 to 23 are the distance to the code, which depends on the linker's layout.
    assert [file[".rodata"][:16] + file[".rodata"][24:] for file in (ours, theirs)] == [
        theirs[".rodata"][:16] + theirs[".rodata"][24:]
    ] * 2


def test_several_kernels_share_a_file_and_mistakes_are_refused():
    data = code_object(like_llc("gfx900", "one"), like_llc("gfx900", "two"))
    assert {"one.kd", "two.kd"} <= {symbol.name for symbol in read_elf(data, "k").symbols}
    for wrong, words in [
        (lambda: code_object(like_llc("gfx900"), like_llc("gfx1100", "b")), "different processors"),
        (lambda: Kernel("k", "gfx900").code_object(), "past its last instruction"),
        (lambda: Kernel("k\n.byte", "gfx900"), "identifier"),
        (lambda: Kernel("k", "gfx900", settings={"memory_ordered": 1}), "no setting"),
        (lambda: Kernel("k", "gfx900", block=(64, 64, 1)), "1024 work-items"),
        (lambda: like_llc("gfx900").pointer("p"), "already"),
    ]:
        with pytest.raises(gpudsl.Error, match=words):
            wrong()

"""Objects against llvm-mc, code objects against lld, and the way back through the disassembler."""

import struct
import subprocess
from pathlib import Path

import pytest

import gpudsl
from gpudsl.mc import to_source
from tests.against.amd_objects import contents, lld, llvm_object, loaded, run, section
from tests.reference import ROOT, shared, sweep, tool

pytestmark = pytest.mark.llvm

CPUS = ["gfx900", "gfx90a", "gfx942", "gfx950", "gfx1030", "gfx1100", "gfx1201"]
HIP = "-O2 -nogpulib -nogpuinc --cuda-device-only -fno-ident -fuse-cuid=none -x hip"


def translate(model, source, output, cpu=None):
    return gpudsl.Assembler(model, cpu).translate(source, format=output)


def compiled(cpu, *more):
    """The corpus has the assembly for three processors, and clang makes that for the others."""
    for path in sorted(shared("corpus/kernels/src").glob("*.cu")):
        if (ready := path.parents[1] / cpu / f"{path.stem}.s").exists() and not more:
            yield path.stem, ready.read_text()
        else:
            options = [*HIP.split(), *more, f"--offload-arch={cpu}", "-S", "-o", "-"]
            yield path.stem, run(tool("clang-22"), *options, path, text=True)


def check_all_ways(assembler, model, cpu, source, folder):
    made = assembler.translate(source, format="object").data
    assert contents(made) == contents(llvm_object(cpu, source))
    linked = assembler.translate(source, format="code-object").data
    assert loaded(linked) == loaded(lld(made, folder))
    again = assembler.translate(to_source(model, linked), format="code-object").data
    assert loaded(again) == loaded(linked)
    again = assembler.translate(to_source(model, made), format="code-object").data
    assert loaded(again) == loaded(linked)


@pytest.mark.shared
@pytest.mark.parametrize("cpu", sweep(CPUS, quick=["gfx900"]))
def test_the_corpus_kernels(bundled, cpu, tmp_path):
    model = bundled("gcn", cpu)
    assembler, names = gpudsl.Assembler(model, cpu), []
    for name, source in compiled(cpu):
        names.append(name)
        check_all_ways(assembler, model, cpu, source, tmp_path)
    assert len(names) == 20


@pytest.mark.shared
@pytest.mark.exhaustive
@pytest.mark.parametrize("cpu", ["gfx900", "gfx1201"])
def test_the_corpus_kernels_unoptimised(bundled, cpu):
    assembler = gpudsl.Assembler(bundled("gcn", cpu), cpu)
    for name, source in compiled(cpu, "-O0"):
        made = assembler.translate(source, format="object").data
        assert contents(made) == contents(llvm_object(cpu, source)), name


CALLS = """
#define DEVICE __attribute__((device, visibility("default")))
extern "C" DEVICE int outside(int);
extern DEVICE int counter;
DEVICE int total;
DEVICE int *pointers[] = {&total, &counter};
__attribute__((constant)) const float table[5] = {1, 2, 3, 4, 5};
static __attribute__((device, noinline)) int twice(int x) {
  return x ? twice(x - 1) * x + total : 3;
}
template <int N> DEVICE __attribute__((noinline)) int scaled(int x) { return x * N; }
extern "C" __attribute__((global)) void first(int *p, int n) {
  for (int i = 0; i < n; i++) p[i] = twice(p[i]) + outside(i) + scaled<7>(i) + *pointers[i & 1];
}
template <class T> __attribute__((global)) void second(T *p, int n) {
  p[n] = table[n] + "abcdefghijk"[n] + counter;
}
template __attribute__((global)) void second<float>(float *, int);
"""


@pytest.mark.parametrize(
    ("cpu", "more"),
    [("gfx900", "-mcode-object-version=4"), ("gfx900", "-O0"), ("gfx1100", "-O1")],
)
def test_calls_variables_and_templates(bundled, cpu, more, tmp_path):
    options = [*HIP.split(), f"--offload-arch={cpu}", more, "-S", "-o", "-", "-"]
    source, model = run(tool("clang-22"), *options, input=CALLS, text=True), bundled("gcn", cpu)
    assert "gotpcrel" in source and "comdat" in source and "max(" in source
    check_all_ways(gpudsl.Assembler(model, cpu), model, cpu, source, tmp_path)


@pytest.mark.shared
def test_llvm_reads_our_code_object_with_no_warning(bundled, tmp_path):
    source = shared("corpus/kernels/gfx1100/saxpy.s").read_text()
    made = translate(bundled("gcn", "gfx1100"), source, "code-object")
    assert not made.warnings
    (path := tmp_path / "k.hsaco").write_bytes(made.data)
    for command, wanted in [
        (["llvm-readelf-22", "--all", "--hash-symbols"], "amdhsa.kernels"),
        (["llvm-objdump-22", "-DxT", "-j.text", "-j.rodata"], ".amdhsa_kernel saxpy"),
    ]:
        done = subprocess.run(
            [tool(command[0]), *command[1:], path], capture_output=True, text=True
        )
        assert (done.returncode, done.stderr) == (0, "") and wanted in done.stdout


@pytest.mark.shared
@pytest.mark.exhaustive
def test_llvm_mc_assembles_our_listing(bundled, tmp_path):
    source = shared("corpus/kernels/gfx942/histogram.s").read_text()
    linked = lld(llvm_object("gfx942", source), tmp_path)
    listing = to_source(bundled("gcn", "gfx942"), linked)
    assert "s_cbranch_execz .L" in listing and ".amdhsa_accum_offset" in listing
    assert ".value_kind: by_value" in listing
    assert loaded(lld(llvm_object("gfx942", listing), tmp_path)) == loaded(linked)


SMALL = {
    path.stem: path.read_text() for path in sorted(Path(__file__).with_name("objects").glob("*.s"))
}


@pytest.mark.parametrize("name", SMALL)
def test_a_small_object_and_its_listing(bundled, name):
    model = bundled("gcn", "gfx900")
    made = translate(model, SMALL[name], "object").data
    assert contents(made) == contents(llvm_object("gfx900", SMALL[name]))
    again = translate(model, to_source(model, made), "object").data
    for each in (".text", ".data", ".rodata", ".note"):
        assert section(again, each) == section(made, each)
    assert to_source(model, again).count("\n") == to_source(model, made).count("\n")


OPENCL = b"kernel void k(global int *p) { p[1] = p[0] * 3; }"


@pytest.mark.parametrize("triple", ["amdgcn--", "amdgcn-amd-amdpal", "amdgcn-mesa-mesa3d"])
def test_other_runtimes(bundled, triple, cli, tmp_path):
    options = ["-target", triple, "-mcpu=gfx900", "-nogpulib", "-cl-no-stdinc", "-O2", "-xcl"]
    source = run(tool("clang-22"), *options, "-S", "-", "-o", "-", input=OPENCL).decode()
    model = bundled("gcn", "gfx900")
    made = translate(model, source, "object").data
    assert contents(made) == contents(llvm_object("gfx900", source, triple=triple))
    again = translate(model, to_source(model, made), "object").data
    assert again[:20] == made[:20] and section(again) == section(made)
    assert section(again, ".note") == section(made, ".note")
    (tmp_path / "k.o").write_bytes(made)
    listing = cli("disasm", "gcn", "--cpu", "gfx900", tmp_path / "k.o").out
    assert ("k:\n.amd_kernel_code_t" in listing) == ("mesa" in triple)
    assert ".long" not in listing and "v_cndmask" not in listing


def test_debug_information_is_kept_but_for_its_lines(bundled, tmp_path):
    options = [*HIP.split(), "--offload-arch=gfx900", "-g", "-S", "-o", "-", "-"]
    source = run(tool("clang-22"), *options, input=CALLS, text=True)
    made = translate(bundled("gcn", "gfx900"), source, "object")
    assert [warning.message[:15] for warning in made.warnings] == ["tables of lines"]
    theirs = llvm_object("gfx900", source)
    for name in (".text", ".debug_info", ".debug_str", ".debug_loclists"):
        assert section(made.data, name) == section(theirs, name)
    lld(made.data, tmp_path)


def test_the_wave_size_comes_from_the_descriptor(bundled, cli, tmp_path):
    source = "".join(
        f".text\n.globl {name}\n{name}: {code}\n.rodata\n.amdhsa_kernel {name}\n"
        f".amdhsa_next_free_vgpr 2\n.amdhsa_next_free_sgpr 2\n.amdhsa_wavefront_size32 {small}\n"
        ".end_amdhsa_kernel\n"
        for name, small, code in [
            ("wide", 0, ".long 0x7c940300"),
            ("narrow", 1, ".long 0x7c940300"),
        ]
    )
    (path := tmp_path / "k.o").write_bytes(made := llvm_object("gfx1100", source))
    listing = "wide:\n\tv_cmp_eq_u32_e32 vcc, v0, v1\nnarrow:\n\tv_cmp_eq_u32_e32 vcc_lo, v0, v1\n"
    assert cli("disasm", "gcn", "--cpu", "gfx1100", path) == (0, listing, "")
    model = bundled("gcn", "gfx1100")
    again = translate(model, to_source(model, made), "object").data
    assert (section(again), section(again, ".rodata")) == (section(made), section(made, ".rodata"))


def test_an_offload_bundle(cli, tmp_path):
    entries = {"host-x86_64-unknown-linux-gnu-": b""}
    for cpu in ("gfx900", "gfx1100"):
        entries[f"hipv4-amdgcn-amd-amdhsa--{cpu}"] = lld(llvm_object(cpu, "k: s_endpgm"), tmp_path)
    # The layout is that of "Clang Offload Bundler" in clang's documentation.
    head, body = b"__CLANG_OFFLOAD_BUNDLE__" + struct.pack("<Q", len(entries)), b""
    for name, data in entries.items():
        head += struct.pack("<QQQ", 4096 + len(body), len(data), len(name)) + name.encode()
        body += data
    (path := tmp_path / "k.hipfb").write_bytes(head.ljust(4096, b"\0") + body)
    both = cli("disasm", "gcn", path).out
    assert both.count("k:\n\ts_endpgm") == 2 and "amdhsa--gfx900" in both
    assert "choose one with --cpu" in cli("disasm", "gcn", path, "--labels").err
    assert "choose one with --cpu" in cli("disasm", "gcn", path, "--cpu", "gfx942").err
    assert '--gfx1100"' in cli("disasm", "gcn", path, "--labels", "--cpu", "gfx1100").out
    host = f'.section .hip_fatbin,"a"\n.incbin "{path}"\n'
    (tmp_path / "host.o").write_bytes(llvm_object("x86-64", host, triple="x86_64-linux"))
    assert cli("disasm", "gcn", tmp_path / "host.o").out == both
    path.write_bytes(path.read_bytes()[:200])
    assert "cut short" in cli("disasm", "gcn", path).err


def test_a_processor_that_the_target_lacks_is_named(cli, tmp_path):
    data = bytearray(llvm_object("gfx942", "s_endpgm"))
    data[48] = 0x40
    (path := tmp_path / "k.o").write_bytes(data)
    assert "no processor gfx940" in cli("disasm", "gcn", path).err
    assert "is for gfx940, and is read as gfx942" in cli("disasm", "gcn", "--cpu=gfx942", path).err


def test_a_gemm_of_macros(bundled):
    source = (ROOT / "benchmarks" / "gemm.s").read_text()
    made = translate(bundled("gcn", "gfx900"), source, "object").data
    assert contents(made) == contents(llvm_object("gfx900", source))

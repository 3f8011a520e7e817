"""Each NVVM intrinsic selects llc's instruction with llc's operands, and ptxas takes the result."""

import json
import lzma
from pathlib import Path

import pytest

from tests.against.nvvm_kernels import TRIPLE, alike, complaints, llcs, module_of, ours, statements
from tests.reference import shared, sweep, tool

pytestmark = [pytest.mark.ptxas, pytest.mark.llvm]

AROUND = {"and.b16", "setp.ne.b16", "selp.b16"}
"""What llc needs to get a predicate in or out of a kernel."""
SAME = {
    "mov.f32": "mov.b32",
    "mov.f64": "mov.b64",
    **{f"add.r{way}.sat.ftz.f32": f"add.r{way}.ftz.sat.f32" for way in "nzmp"},
}
"""llc's spellings of instructions that we spell another way."""
FOLDED = {"llvm.nvvm.isspacep.shared.cluster"}
"""llc knows the answer for a kernel's argument, and so compiles it on sm_80, which lacks it."""


@pytest.fixture(scope="module")
def rows():
    with lzma.open(shared("corpus/nvptx/intrinsics.jsonl.xz")) as lines:
        return [row for row in map(json.loads, lines) if row["name"] not in FOLDED]


def differences(model, folder, cpu, kernels, wanted):
    """`wanted(n, opcodes)` picks those of llc's opcodes in the nth kernel that we must have too."""
    module = module_of(kernels)
    ptx = ours(model, cpu, "+ptx88", module)
    pairs = zip(
        statements(ptx), statements(llcs(tool("llc-22"), cpu, "+ptx88", module)), strict=True
    )
    for index, (mine, theirs) in enumerate(pairs):
        for opcode in wanted(index, [opcode for opcode, _ in theirs]):
            expected = next(operands for other, operands in theirs if other == opcode)
            found = (operands for other, operands in mine if other == SAME.get(opcode, opcode))
            if not any(alike(operands, expected) for operands in found):
                yield kernels[index], opcode
    if said := complaints(tool("ptxas"), folder, cpu, ptx):
        yield said


CASES = [(cpu, step) for cpu in ("sm_80", "sm_90a", "sm_100a", "sm_120a") for step in (1, 23)]


@pytest.mark.parametrize(("cpu", "step"), sweep(CASES, quick=[c for c in CASES if c[1] > 1]))
def test_the_corpus(bundled, rows, tmp_path, cpu, step):
    own = [row for row in rows if row["cpu"] == cpu][::step]

    def wanted(index, _):
        return set(own[index]["opcodes"]) - AROUND

    kernels = [row["ir"] for row in own]
    assert list(differences(bundled("nvptx"), tmp_path, cpu, kernels, wanted)) == []


PARAMETERS = {
    "%g": "ptr addrspace(1)", "%s": "ptr addrspace(3)", "%k": "ptr addrspace(4)",
    "%t": "ptr addrspace(6)", "%u": "ptr addrspace(6)", "%v": "ptr addrspace(6)",
    "%w": "ptr addrspace(6)", "%c": "ptr addrspace(7)", "%q": "ptr", "%p": "i1", "%h": "i16",
    "%m": "i16", "%i": "i32", "%j": "i32", "%a": "i64", "%b": "i64", "%d": "double",
}  # fmt: skip

# The corpus gives every immediate as 0, and every overloaded pointer as a generic one.
CALLS = """
void tcgen05.mma.shared(%t, %a, %b, %i, %p, i32 1, i32 2, i32 1)
void tcgen05.mma.shared(%t, %a, %b, %i, %p, i32 2, i32 1, i32 2)
void tcgen05.mma.shared.scale_d(%t, %a, %b, %i, %p, i64 7, i32 1, i32 1, i32 3)
void tcgen05.mma.tensor.ashift(%t, %u, %b, %i, %p, i32 3, i32 2, i32 1)
void tcgen05.mma.sp.tensor.scale_d.ashift(%t, %u, %b, %i, %p, %v, i64 15, i32 0, i32 2, i32 0)
void tcgen05.mma.sp.shared.mxf4.block_scale.block32(%t, %a, %b, %i, %p, %u, %v, %w, i32 2, i32 1)
void tcgen05.mma.tensor.mxf4nvf4.block_scale.block16(%t, %u, %b, %i, %p, %v, %w, i32 1, i32 3)
void tcgen05.mma.shared.mxf8f6f4.block_scale(%t, %a, %b, %i, %p, %v, %w, i32 1, i32 2)
void tcgen05.mma.ws.shared(%t, %a, %b, %i, %p, i32 3, i32 2, i32 1)
i32 tcgen05.ld.16x32bx2.x1(%t, i64 2, i1 1)
void tcgen05.st.16x32bx2.x1(%t, i64 2, %i, i1 1)
void cp.async.bulk.tensor.g2s.im2col.3d(%c, %s, %q, %i, %j, %i, %h, %m, %a, i1 1, i1 1, i32 2)
void cp.async.bulk.tensor.g2s.tile.1d(%c, %s, %q, %i, %h, %a, i1 1, i1 0, i32 1)
void cp.async.bulk.tensor.g2s.tile.2d(%c, %s, %q, %i, %j, %h, %a, i1 0, i1 1, i32 0)
void cp.async.bulk.tensor.g2s.cta.tile.2d(%s, %s, %q, %i, %j, %a, i1 1)
void cp.async.bulk.tensor.s2g.tile.2d(%s, %q, %i, %j, %a, i1 1)
void cp.async.bulk.tensor.reduce.max.tile.1d(%s, %q, %i, %a, i1 1)
void cp.async.bulk.tensor.prefetch.tile.1d(%q, %i, %a, i1 1)
void cp.async.bulk.global.to.shared.cluster(%c, %s, %g, %i, %h, %a, i1 1, i1 1)
void cp.async.bulk.shared.cta.to.global.bytemask(%g, %s, %i, %a, i1 1, %h)
void cp.async.bulk.prefetch.L2(%g, %i, %a, i1 1)
void cp.async.wait.group(i32 3)
void tensormap.replace.box.dim.p3(%s, i32 1, %i)
void tensormap.replace.global.address.p1(%g, %a)
void tensormap.replace.global.stride.p1(%g, i32 4, %a)
void tensormap.replace.elemtype.p1(%g, i32 14)
void tensormap.replace.swizzle.mode.p1(%g, i32 3)
void tensormap.replace.swizzle.atomicity.p3(%s, i32 1)
void prefetch.tensormap.p4(%k)
void prefetch.tensormap.p0(%q)
void fence.proxy.tensormap_generic.acquire.gpu(%q, i32 128)
void discard.global.L2(%g, i64 128)
void applypriority.global.L2.evict.normal(%g, i64 128)
i32 ldmatrix.sync.aligned.m8n8.x1.trans.b16.p3(%s)
void stmatrix.sync.aligned.m8n8.x2.trans.b16.p3(%s, %i, %j)
double wmma.m8n8k4.load.a.row.stride.f64.p1(%g, %i)
void wmma.m8n8k4.store.d.row.stride.f64.p3(%s, %d, %d, %i)
i32 ldu.global.i.i32.p1(%g, i32 4)
i32 idp2a.u.s(%i, %j, i1 1, %i)
void setmaxnreg.dec.sync.aligned.u32(i32 40)
void pm.event.mask(i16 9)
""".strip().splitlines()


def kernel_of(line):
    result, _, call = line.partition(" ")
    for name, kind in PARAMETERS.items():
        call = call.replace(name, f"{kind} {name}")
    body = f"call {result} @llvm.nvvm.{call}"
    if result != "void":
        body = f"%r = {body}\n  store {result} %r, ptr addrspace(1) %g"
    parameters = ", ".join(f"{kind} {name}" for name, kind in PARAMETERS.items())
    return f"{TRIPLE}define ptx_kernel void @k({parameters}) {{\n  {body}\n  ret void\n}}\n"


def test_immediates_and_address_spaces(bundled, tmp_path):
    def wanted(_, opcodes):
        own = [
            each for each in opcodes if not each.startswith(("ld.", "st.", "mov.", "cvta", "ret"))
        ]
        assert set(own) - AROUND
        return set(own) - AROUND

    kernels = list(map(kernel_of, CALLS))
    assert list(differences(bundled("nvptx"), tmp_path, "sm_100a", kernels, wanted)) == []


@pytest.mark.parametrize(
    ("name", "cpu", "opcode"),
    [
        ("bfloat", "sm_80", "fma.rn.bf16x2"),
        ("bfloat", "sm_90", "cvt.rn.bf16.s32"),
        ("cluster", "sm_90", "cvta.shared::cluster.u64"),
    ],
)
def test_ordinary_code_on_new_types_and_spaces(bundled, tmp_path, name, cpu, opcode):
    source = Path(__file__).with_name("ptx_kernels") / f"{name}.ll"
    ptx = ours(bundled("nvptx"), cpu, "", source.read_text())
    assert opcode in ptx.split()
    assert complaints(tool("ptxas"), tmp_path, cpu, ptx) == ""

"""An atomic access keeps its ordering, scope and width, and asks for no more than those."""

import re

import pytest

import gpudsl
from tests.importers.llvmir.selecting import function

SHARED = "@s = addrspace(3) global i32 undef\n"
PARAMETERS = "ptr %p, ptr addrspace(1) %g, i32 %x"


def accesses(text):
    return " ".join(re.findall(r"\b(?:fence|membar|atom|ld|st)\.(?!param)[\w.]*", text))


@pytest.mark.parametrize(
    ("cpu", "statement", "expected"),
    [
        ("sm_90", "atomicrmw add ptr %p, i32 1 monotonic", "atom.sys.add.u32"),
        ("sm_60", "atomicrmw max ptr addrspace(1) %g, i32 %x monotonic", "atom.sys.global.max.s32"),
        ("sm_50", "atomicrmw or ptr %p, i32 %x acquire", "atom.or.b32 membar.sys"),
        ("sm_90", 'atomicrmw xor ptr %p, i32 1 syncscope("device") monotonic', "atom.xor.b32"),
        ("sm_90", 'atomicrmw sub ptr %p, i32 1 syncscope("block") monotonic', "atom.cta.add.u32"),
        (
            "sm_80",
            'atomicrmw add ptr %p, i32 1 syncscope("cluster") release',
            "atom.release.sys.add.u32",
        ),
        ("sm_90", "atomicrmw xchg ptr %p, float 1.0 acq_rel", "atom.acq_rel.sys.exch.b32"),
        ("sm_90", "atomicrmw add ptr %p, i32 1 seq_cst", "fence.sc.sys atom.acquire.sys.add.u32"),
        ("sm_90", "atomicrmw nand ptr %p, i32 1 release", "ld.b32 atom.release.sys.cas.b32"),
        (
            "sm_90",
            "atomicrmw fadd ptr %p, <2 x half> zeroinitializer monotonic",
            "atom.sys.add.noftz.f16x2",
        ),
        (
            "sm_90",
            "atomicrmw fmax ptr %p, <2 x float> zeroinitializer monotonic",
            "ld.b64 atom.relaxed.sys.cas.b64",
        ),
        ("sm_90", "cmpxchg ptr %p, i32 0, i32 1 monotonic monotonic", "atom.relaxed.sys.cas.b32"),
        ("sm_60", "cmpxchg ptr %p, i32 0, i32 1 monotonic monotonic", "atom.sys.cas.b32"),
        ("sm_50", "cmpxchg ptr %p, i32 0, i32 1 monotonic monotonic", "atom.cas.b32"),
        ("sm_90", "cmpxchg ptr %p, i32 0, i32 1 release acquire", "atom.acq_rel.sys.cas.b32"),
        ("sm_100", "cmpxchg ptr %p, i128 0, i128 1 acquire acquire", "atom.acquire.sys.cas.b128"),
        ("sm_100", "atomicrmw xchg ptr %p, i128 1 monotonic", "atom.relaxed.sys.exch.b128"),
        ("sm_100", "load atomic i128, ptr %p acquire, align 16", "ld.acquire.sys.b128"),
        ("sm_100", "store atomic i128 1, ptr %p monotonic, align 16", "st.relaxed.sys.b128"),
        ("sm_90", "load atomic <2 x i32>, ptr %p monotonic, align 8", "ld.relaxed.sys.b64"),
        ("sm_90", "store atomic i32 1, ptr %p seq_cst, align 4", "fence.sc.sys st.release.sys.b32"),
        ("sm_90", "load atomic i8, ptr %p acquire, align 1", "ld.volatile.b8 fence.acq_rel.sys"),
        ("sm_90", "load atomic volatile i32, ptr %p monotonic, align 4", "ld.volatile.b32"),
        (
            "sm_90",
            "store atomic volatile i32 1, ptr %p release, align 4",
            "fence.acq_rel.sys st.volatile.b32",
        ),
        (
            "sm_100",
            "load atomic volatile i32, ptr addrspace(1) %g monotonic, align 4",
            "ld.mmio.relaxed.sys.global.b32",
        ),
    ],
)
def test_what_it_becomes(ptx, cpu, statement, expected):
    assert accesses(ptx(function(statement, PARAMETERS), cpu)) == expected


@pytest.mark.parametrize(
    ("head", "cpu", "scope"),
    [
        ("define ptx_kernel", "sm_90", "cta"),
        ("define", "sm_80", "cta"),
        ("define", "sm_90", "cluster"),
        ("declare ptr @llvm.nvvm.mapa(ptr, i32)\ndefine ptx_kernel", "sm_90", "cluster"),
    ],
)
def test_shared_memory_needs_no_more_than_the_threads_that_can_reach_it(ptx, head, cpu, scope):
    body = "atomicrmw add ptr addrspacecast (ptr addrspace(3) @s to ptr), i32 1 seq_cst"
    text = ptx(SHARED + function(body).replace("define", head), cpu)
    assert accesses(text) == f"fence.sc.{scope} atom.acquire.{scope}.shared.add.u32"


@pytest.mark.parametrize(
    ("statement", "words"),
    [
        ("load atomic i32, ptr %p monotonic, align 1", "aligned to its size"),
        ("store atomic i64 1, ptr %p release, align 4", "aligned to its size"),
        ("atomicrmw add ptr %p, i32 1 monotonic, align 2", "aligned to its size"),
        ("cmpxchg ptr %p, i16 0, i16 1 monotonic monotonic, align 1", "aligned to its size"),
        ("load atomic i128, ptr %p monotonic, align 16", "ptx8"),
        ("atomicrmw add ptr %p, i128 1 monotonic", "ptx8"),
        ("store atomic i256 1, ptr %p monotonic, align 32", "i256"),
    ],
)
def test_refuses(ptx, statement, words):
    with pytest.raises(gpudsl.Error, match=r"k\.ll:2:") as caught:
        ptx(function(statement))
    assert words in str(caught.value)

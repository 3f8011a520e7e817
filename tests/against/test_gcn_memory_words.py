"""Memory instructions that no compiler of today writes, beside llvm-mc."""

import pytest

from tests.against.gcn_rows import assembled, llvm_mc
from tests.reference import sweep

pytestmark = [pytest.mark.llvm, pytest.mark.shared]

LOAD, STORE = "global_load_b32 v1, v[2:3], off", "global_store_b32 v[2:3], v1, off"
LINES = {
    "gfx700": [f"s_load_dword s1, s[2:3], {n}" for n in (0xFF, 0x100, 0xFFFFFFFF, -1)],
    "gfx908": [
        "global_atomic_add_f32 v0, v[2:3], v1, off glc",
        "global_load_dword a1, v[2:3], off",
    ],
    "gfx950": [
        "ds_read_b96_tr_b6 v[1:3], v0",
        "ds_read_b96_tr_b6 a[1:3], v0",
        "ds_read_b96 v[1:3], v0",
        "buffer_load_dwordx4 off, s[4:7], 0 lds",
    ],
    "gfx1030": ["scratch_load_dword v1, off, off", "global_load_dword_addtid v1, null"],
    "gfx1100": [
        "scratch_load_b32 v1, off, null",
        "scratch_store_b32 v2, v1, null",
        "global_load_addtid_b32 v1, null",
        "global_load_b32 v1, v2, null",
    ],
    "gfx1250": [
        *(
            f"{access} th:TH_{hint} scope:{scope}"
            for access in (LOAD, STORE, "s_load_b32 s1, s[2:3], s4")
            for hint in ("DEFAULT", "LOAD_RT", "LOAD_LU", "LOAD_BYPASS", "LOAD_NT_RT", "STORE_WB")
            for scope in ("SCOPE_CU", "2", "SCOPE_SYS")
        ),
        *(
            f"global_atomic_add_u32 v0, v[2:3], v1, off th:TH_ATOMIC_{hint}"
            for hint in ("RT", "NT", "RETURN", "RT_RETURN", "NT_RETURN", "CASCADE_RT")
        ),
        "global_atomic_add_u32 v[2:3], v1, off th:TH_ATOMIC_CASCADE_NT",
        "flat_atomic_or_b32 v0, v2, v4, exec th:TH_ATOMIC_RETURN",
        "flat_atomic_add_u64 v[0:1], v2, v[4:5], exec th:TH_ATOMIC_RETURN",
        "global_atomic_or_b32 v0, v2, v4, exec th:TH_ATOMIC_RETURN",
        "global_load_tr6_b96 v[1:3], v0, s[0:1]",
        f"{LOAD} scale_offset",
        "scratch_load_b32 v1, v2, off scale_offset",
        "buffer_load_b32 v1, off, s[4:7], 0",
    ],
}


@pytest.mark.parametrize("cpu", sweep(list(LINES), quick=["gfx1100"]))
def test_a_typed_line_gets_llvms_verdict(cpu):
    theirs = llvm_mc(cpu, LINES[cpu])
    ours = {line: assembled(cpu, line).partition(":")[0] for line in LINES[cpu]}
    assert ours == {line: theirs.get(line, "refused") for line in LINES[cpu]}

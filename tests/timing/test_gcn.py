"""GCN's rules on hand-written code, and the commands."""

import json

import pytest

import gpudsl
from gpudsl.mc import Inst
from gpudsl.report.timing import timing_facts
from gpudsl.timing import Linter
from tests.reference import ROOT, shared

LOAD, USE = "global_load_dword v{}, v0, s[0:1]", "v_mov_b32 v9, v{}"
NEW_LOAD = "global_load_b32 v{}, v0, s[0:1]"
STORE, MFMA = "global_store_dword v0, v8, s[0:1]", "v_mfma_f32_32x32x8_f16 a[0:15], v[0:1], v[2:3]"

CASES = {
    "in order": ("gfx900", [LOAD.format(1), LOAD.format(2), USE.format(1)], "s_waitcnt vmcnt(1)"),
    "a store counts": ("gfx900", [LOAD.format(1), STORE, USE.format(1)], "s_waitcnt vmcnt(1)"),
    "or does not": ("gfx1100", [LOAD.format(1), STORE, USE.format(1)], "s_waitcnt vmcnt(0)"),
    "out of order": (
        "gfx900",
        ["s_load_dword s2, s[0:1]", "s_load_dword s3, s[0:1]", "s_waitcnt lgkmcnt(1)",
         "s_not_b32 s4, s2"],
        "s_waitcnt lgkmcnt(0)",
    ),
    "flat": (
        "gfx900", ["flat_load_dword v1, v[2:3]", USE.format(1)], "s_waitcnt vmcnt(0) lgkmcnt(0)",
    ),
    "overwritten": ("gfx900", ["ds_read_b32 v9, v0", USE.format(1)], "s_waitcnt lgkmcnt(0)"),
    "by a load": ("gfx900", [LOAD.format(1), LOAD.format(1)], None),
    "but not on gfx12": ("gfx1201", [NEW_LOAD.format(1)] * 2, "s_wait_loadcnt 0x0"),
    "half of a pair": ("gfx900", ["ds_read_b64 v[2:3], v0", USE.format(3)], "s_waitcnt lgkmcnt(0)"),
    "two counters": (
        "gfx1201",
        [NEW_LOAD.format(1), "ds_load_b32 v2, v0", "ds_load_b32 v3, v0", "v_add_f32 v4, v1, v2"],
        "s_wait_loadcnt_dscnt 0x1",
    ),
    "exported": ("gfx900", ["exp mrt0 v9, off, off, off", USE.format(1)], "s_waitcnt expcnt(0)"),
    "one arm": (
        "gfx900",
        [LOAD.format(1), "s_cbranch_scc0 on", "s_waitcnt vmcnt(0)", "on:", USE.format(1)],
        "s_waitcnt vmcnt(0)",
    ),
    "a direct call": (
        "gfx900",
        [LOAD.format(1), "s_call_b64 s[30:31], f", "s_endpgm", "f:", USE.format(1)],
        "s_waitcnt vmcnt(0)",
    ),
    "a product": ("gfx942", [f"{MFMA}, 0", "v_accvgpr_read_b32 v4, a3"], "s_nop 10"),
    "a chain": ("gfx942", [f"{MFMA}, a[0:15]"] * 2, None),
    "null": ("gfx1201", ["s_load_b32 null, s[0:1]", "s_mov_b32 s2, null"], None),
    "a stale SGPR": (
        "gfx1201",
        ["v_mov_b32 v0, s3", "s_mov_b32 s2, 1", "s_mov_b32 s4, s2"],
        "s_wait_alu depctr_sa_sdst(0)",
    ),
}  # fmt: skip


@pytest.mark.parametrize(("cpu", "lines", "mend"), CASES.values(), ids=CASES)
def test_the_weakest_wait_is_named(bundled, cpu, lines, mend):
    linter = Linter(bundled("gcn", cpu), cpu)
    errors = [each for each in linter.lint("\n".join(lines)) if each.severity == "error"]
    expected = [(len(lines), f"put `{mend}` before it")] if mend else []
    assert [(each.source.line, each.hint) for each in errors] == expected


KERNEL = """
.amdgcn_target "amdgcn-amd-amdhsa--gfx942{switch}"
.globl k
.type k,@function
.p2align 8
k:
    s_waitcnt vmcnt(0)
    s_load_dwordx2 s[2:3], s[0:1], 0
    s_load_dword s0, s[0:1], 8
    v_mov_b32 v9, s2
    s_endpgm
.rodata
.p2align 6
.amdhsa_kernel k
    .amdhsa_next_free_vgpr 4
    .amdhsa_next_free_sgpr 4
    .amdhsa_accum_offset 4
.end_amdhsa_kernel
"""


@pytest.mark.parametrize("switch", ["", ":xnack-"])
def test_a_kernel_and_its_code_object_have_the_same_findings(bundled, switch):
    model, text = bundled("gcn", "gfx942"), KERNEL.format(switch=switch)
    data = gpudsl.Assembler(model, "gfx942").translate(text, format="code-object").data
    replayed = [("wait-states", "error")] * (not switch)
    expected = [("wait-idle", "warning"), *replayed, ("wait-missing", "error")]
    for code in (text, data):
        found = Linter(model, "gfx942").lint(code)
        assert [(f.code, f.severity) for f in found] == [*expected, ("register-count", "warning")]
    assert "`s_load_dwordx2 s[2:3], s[0:1], 0x0` at k+0x4" in found[-2].message


def test_a_fragment_is_only_warned_of_a_replay(bundled):
    text = "s_load_dwordx2 s[2:3], s[0:1], 0\ns_load_dword s0, s[0:1], 8"
    (finding,) = Linter(bundled("gcn", "gfx900"), "gfx900").lint(text)
    assert (finding.code, finding.severity) == ("wait-states", "warning")


@pytest.mark.shared
@pytest.mark.parametrize("cpu", ["gfx942", "gfx1100"])
def test_steps_have_the_registers_that_instructions_say(bundled, cpu):
    rows = shared(f"corpus/gcn/{cpu}.tsv").read_text().splitlines()[::23]
    data = bytes.fromhex("".join(row.split("\t")[1] for row in rows))
    text = "\n".join(
        f".byte {', '.join(map(str, data[n : n + 64]))}" for n in range(0, len(data), 64)
    )
    (code,) = Linter(bundled("gcn", cpu), cpu)._reader.read(text, "rows")
    masks = code.rules.maker.masks.of_registers
    steps = [step for step in code.steps if isinstance(step.item, Inst)]
    assert len(steps) > 100
    assert [(s.reads, s.writes) for s in steps] == [
        (masks(s.item.reads), masks(s.item.writes)) for s in steps
    ]


def test_an_instructions_facts(bundled):
    model = bundled("gcn", "gfx900")
    load, features = model.instruction_named["GLOBAL_LOAD_DWORD_SADDR"], model.features_of("gfx900")
    facts = timing_facts(model, load, features)
    assert facts[:3] == (("latency 80, VMEM_UNIT for 1 cycle",), ("VMCNT, in order",), ())
    assert "5: VALU writes an SGPR, VMEM reads it" in facts.before


def test_the_commands_formats_and_status(cli, tmp_path):
    (source := tmp_path / "k.s").write_bytes(KERNEL.format(switch=":xnack-").encode())
    status, out, _ = cli("lint", "gcn", source, "--output", "json")
    assert (status, [row["line"] for row in json.loads(out)]) == (1, [7, 10, 10])
    assert "::error file=" in cli("lint", "gcn", source, "--output", "github").out
    assert cli("lint", "gcn", source, "--fix", tmp_path / "mended.s").status == 0
    assert cli("lint", "gcn", source, "--fix", source).status == 1
    (estimate,) = json.loads(cli("timing", "gcn", source, "--output", "json").out)
    assert (estimate["name"], estimate["instructions"]) == ("k", 5)


def test_a_target_without_tables_says_so(cli, tmp_path):
    (source := tmp_path / "empty.s").write_text("")
    for command in ("lint", "timing"):
        status, _, err = cli(command, ROOT / "defs/examples/compact.py", source)
        assert status == 1 and "error[no-timing]" in err

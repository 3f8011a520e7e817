"""Which instructions the emulator runs, and that each of them does run."""

import re

import pytest

import gpudsl
from gpudsl.semantics.callees import reached
from tests.against.gcn_rows import table
from tests.reference import ROOT, sweep

CPUS = ["gfx900", "gfx90a", "gfx942", "gfx950", "gfx1030", "gfx1100", "gfx1201"]
WITHOUT = {
    "images and rays": r"image_.*|ds_bvh_.*",
    "formatted buffers": r"t?buffer_.*format.*",
    "graphics": r"exp(ort)?|v_interp_.*|l?ds_(direct|param)_load|ds_..._gs_reg_rtn|v_screen_.*",
    "ordering between waves": r"ds_gws_.*|ds_ordered_count|global_atomic_ordered_add_b64",
    "messages and traps": r"s_sendmsghalt|s_rfe_.*|s_set(halt|kill)",
    "scratch as the hardware interleaves it": r"s_scratch_.*",
    "barriers' states": r"s_barrier_(init|join|leave|signal_isfirst)|s_get_barrier_state",
    "control that no compiler emits": r"s_subvector_loop_.*|s_setvskip",
    "a copy from the data share": r"buffer_store_lds_dword",
    "the first half of a scaled product": r"v_mfma_ld_scale_b32",
}
"""As docs/gcn.md lists them."""
IN_TEST_MATRICES = re.compile("v_(wmma|swmmac|mfma_scale)_")
REFUSALS = re.compile(r"error\[run-")


def by_mnemonic(model, cpu):
    """Whether all the forms of each have a behaviour that leaves no node undefined."""
    features, found, known = model.features_of(cpu), {}, {}
    for row in model.instructions:
        variant = model.variant_of(row, features)
        if variant and variant.value and not model.features_lacking(row, features):
            behaviour = model.behaviour_of(row, features)
            if behaviour and id(behaviour) not in known:
                known[id(behaviour)] = behaviour, all(x for _, x in reached(model, [behaviour]))
            name = stem(variant.mnemonic)
            found[name] = found.get(name, True) and bool(behaviour) and known[id(behaviour)][1]
    return found


def stem(mnemonic):
    return re.sub(r"(_e32|_e64|_sdwa|_dpp)+$", "", mnemonic)


@pytest.mark.parametrize("cpu", sweep(CPUS, ["gfx942"]))
def test_the_manual_says_what_has_no_behaviour(bundled, cpu):
    runs = by_mnemonic(bundled("gcn", cpu), cpu)
    listed = re.compile("|".join(WITHOUT.values()))
    assert [name for name, does in runs.items() if does == bool(listed.fullmatch(name))] == []
    row = f"| {cpu} | {sum(runs.values()):,} | {len(runs):,} |"
    assert row in (ROOT / "docs/gcn.md").read_text()


@pytest.mark.shared
@pytest.mark.exhaustive
@pytest.mark.parametrize("cpu", CPUS)
def test_a_line_of_each_instruction_runs(bundled, cpu):
    """Its registers are zeros, so an access may well be out of bounds, and that is no fault."""
    model = bundled("gcn", cpu)
    runs, gpu, lines = by_mnemonic(model, cpu), gpudsl.Emulator(model, cpu), {}
    for _, text in table(cpu):
        if runs.get(stem(mnemonic := text.split()[0])):
            lines[mnemonic] = min(lines.get(mnemonic, text), text, key=len)
    unseen = {name for name, does in runs.items() if does} - set(map(stem, lines))
    assert [name for name in unseen if not IN_TEST_MATRICES.match(name)] == []
    faults = []
    for text in lines.values():
        wave = gpu.wave()
        try:
            wave.load(text)
            wave.step()
        except gpudsl.Error as error:
            if not REFUSALS.search(str(error)):
                faults.append(str(error))
    assert faults == []


def test_an_instruction_with_no_behaviour_is_an_error_of_its_own_kind(bundled):
    wave = gpudsl.Emulator(bundled("gcn", "gfx942"), "gfx942").wave()
    with pytest.raises(gpudsl.Error, match="does not say what S_SETVSKIP does") as caught:
        wave.run("s_setvskip s0, s1")
    assert not REFUSALS.search(str(caught.value))

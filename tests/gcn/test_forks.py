"""Forks and joins, as the manual's chapter on divergent control flow lays them out."""

import numpy as np
import pytest

import gpudsl

NESTED = """\
    s_getreg_b32 s40, hwreg(HW_REG_MODE, 29, 3)
    s_mov_b64 s[42:43], exec
    s_cbranch_i_fork s[50:51], outer
    v_add_u32 v1, 1, v1
    s_branch joined
outer:
    s_getreg_b32 s41, hwreg(HW_REG_MODE, 29, 3)
    s_mov_b64 s[44:45], exec
    s_getpc_b64 s[46:47]
here:
    s_add_u32 s46, s46, inner - here
    s_addc_u32 s47, s47, 0
    s_cbranch_g_fork s[52:53], s[46:47]
    v_add_u32 v1, 2, v1
    s_branch inner_joined
inner:
    v_add_u32 v1, 4, v1
inner_joined:
    s_cbranch_join s41
    s_mov_b64 exec, s[44:45]
    v_add_u32 v1, 8, v1
joined:
    s_cbranch_join s40
    s_mov_b64 exec, s[42:43]
    v_add_u32 v1, 16, v1
"""
MASKS = [0, 2**64 - 1, 0x0000_0100_0000_00F1, 0xFFFF_FFFE_7FFF_0FFF, 0x5555_5555_5555_5555]


@pytest.fixture
def wave(bundled):
    return gpudsl.Emulator(bundled("gcn", "gfx900"), "gfx900").wave()


@pytest.mark.parametrize("outer", MASKS)
@pytest.mark.parametrize("inner", MASKS)
def test_each_lane_runs_its_own_side_once(wave, outer, inner):
    wave["s[50:51]"], wave["s[52:53]"] = outer, inner
    wave.run(NESTED)
    wanted = [(28 if inner >> n & 1 else 26) if outer >> n & 1 else 17 for n in range(64)]
    assert np.array_equal(wave["v1"], wanted)
    assert wave["mode"] >> 29 == 0


@pytest.mark.parametrize(("mask", "first"), [(0xFF, 0xFF), (2**64 - 4, 3)])
def test_the_side_with_fewer_lanes_runs_first_and_the_other_is_pushed(wave, mask, first):
    wave["s[50:51]"] = mask
    wave.load("s_cbranch_i_fork s[50:51], taken\ns_nop 0\ntaken: s_nop 1")
    wave.step()
    assert (wave["exec"], wave["s[0:1]"], wave["mode"] >> 29) == (first, first ^ 2**64 - 1, 1)
    assert wave.next == ("s_nop 1" if first == mask else "s_nop 0")

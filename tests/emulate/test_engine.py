"""The engine, on a target of its own: lanes, memories, barriers, faults and stepping."""

import tracemalloc
from pathlib import Path

import numpy as np
import pytest

import gpudsl
from gpudsl.model.serialize import from_json, to_json

LANES = np.arange(8, dtype=np.uint32)
FOUR_TIMES_THREAD = "set s8, 4\nmul v1, v0, s8\n"


@pytest.fixture(scope="module")
def lab():
    return gpudsl.load(Path(__file__).with_name("lab.py"))


@pytest.fixture
def gpu(lab):
    return gpudsl.Emulator(lab, max_steps=50_000)


def fault(call, *args, **keywords):
    with pytest.raises(gpudsl.Error) as caught:
        call(*args, **keywords)
    (found,) = caught.value.diagnostics
    return found


def test_only_lanes_that_are_on_are_written(gpu):
    wave = gpu.wave()
    wave["v1"], wave["v2"], wave["on"] = LANES, 7, 0b10100101
    wave.run("add v2, v1, v1\nset s1, 6\nless s0, v1, s1\nput v3, s1, s1")
    assert wave["v2"].tolist() == [0, 7, 4, 7, 7, 10, 7, 14]
    assert wave["s0"] == 0b00100101
    assert wave["v3"].tolist() == [0, 0, 0, 0, 0, 0, 6, 0]


def test_values_cross_lanes(gpu):
    wave = gpu.wave()
    wave["v1"], wave["v2"], wave["s0"] = LANES * 10, [7, 7, 0, 1, 2, 3, 4, 13], 3
    wave.run("take v3, v1, v2\ngive v4, v1, v2\ntake s1, v1, s0")
    assert wave["v3"].tolist() == [70, 70, 0, 10, 20, 30, 40, 50]
    assert wave["v4"].tolist() == [20, 30, 40, 50, 60, 70, 0, 10]
    assert wave["s1"] == 30


def test_parts_indexed_and_computed_registers(gpu):
    wave = gpu.wave()
    wave["v1"], wave["v5"], wave["s0"] = 0x11112222, 0xAAAABBBB, 4
    wave.run("pick v2, v1, s0\nhigh v1, v5, none\nadd none, s0, s0\nadd s1, none, none")
    assert (wave["v2"][0], wave["v1"][0], wave["s1"]) == (0xAAAABBBB, 0xBBBB2222, 0)
    wave["s0"] = 400
    assert "no register 400 beyond v1" in fault(wave.run, "pick v2, v1, s0").message


@pytest.mark.parametrize(
    ("mode", "total", "product"),
    [(0, 0x3F800000, 0x00400000), (1, 0x3F800001, 0x00400000), (8, 0x3F800000, 0)],
)
def test_floats_follow_the_mode(gpu, mode, total, product):
    wave = gpu.wave()
    wave["v1"], wave["v2"], wave["v3"] = 1.0, 2.0**-126, np.full(8, 0.5, np.float32)
    wave.run(f"set mode, {mode}\nfadd v4, v1, v2\nfmul v5, v2, v3")
    assert (wave["v4"][0], wave["v5"][0]) == (total, product)


def test_waves_that_differ_in_mode_run_apart(gpu):
    out = np.zeros(16, np.uint32)
    text = """set s9, 8\nand v2, v0, s9\ntake s9, v2, none\nadd mode, s9, none
              set v2, 0x00800000\nset v3, 0x3f000000\nfmul v2, v2, v3\nst.far v2, v1, s0"""
    gpu.launch(FOUR_TIMES_THREAD + text, "k", 1, 16, [out])
    assert out.tolist() == [0x00400000] * 8 + [0] * 8


def test_waves_part_and_meet_again(gpu):
    text = """k: take s1, v0, none
              set s2, -8
              bnz s1, loop
              bnz s2, done
        loop: add v2, v2, v0
              add s1, s1, s2
              bnz s1, loop
        done: set s8, 4\nmul v1, v0, s8\nst.far v2, v1, s0\nend"""
    out = np.zeros(100, np.uint32)
    gpu.launch(text, "k", 4, 24, [out])
    assert out.tolist() == [n * (n // 8) for n in range(96)] + [0] * 4


def test_a_barrier_orders_a_group_and_each_has_its_own_memory(gpu):
    text = """set s9, 60\nand v2, v1, s9\nst.near v0, v2, none\nst.own v1, none, none\nsync
              set s10, 32\nadd v2, v2, s10\nand v2, v2, s9\nld.near v3, v2, none
              ld.own v4, none, none\nst.far v3, v4, s0"""
    out = np.zeros(48, np.uint32)
    gpu.launch(FOUR_TIMES_THREAD + text, "k", 3, 16, [out], shared=64)
    assert out.tolist() == [n ^ 8 for n in range(48)]


def test_atomics_take_lanes_in_turn(gpu):
    text = """set s9, 12\nand v2, v1, s9\nadd v3, v2, s0\nadd.far v4, v3, v0\nst.far v4, v1, s1
              set s9, 16\nadd v3, v3, s9\nset s10, 2\ninc v5, v3, s10
              add v3, v3, s9\nmax v5, v3, v0"""
    totals, olds = np.zeros(12, np.uint32), np.zeros(20, np.uint32)
    gpu.launch(FOUR_TIMES_THREAD + text, "k", 1, 20, [totals, olds])
    assert totals.tolist() == [40, 45, 50, 55, 2, 2, 2, 2, 16, 17, 18, 19]
    assert olds.tolist() == [sum(range(n % 4, n, 4)) for n in range(20)]


def test_a_wave_that_spins_lets_the_others_go(lab):
    text = """k: take s1, v0, none\nbnz s1, free
        spin: ld.far s2, s0, none\nbnz s2, done\nbnz s0, spin
        free: st.far s1, s0, none\ndone: end"""
    flag = np.zeros(1, np.uint32)
    gpudsl.Emulator(lab).launch(text, "k", 1, 16, [flag])
    assert flag[0] == 8


def test_an_access_out_of_bounds_names_its_line_group_and_lane(gpu):
    out = np.zeros(29, np.uint32)
    found = fault(gpu.launch, "k:\n" + FOUR_TIMES_THREAD + "st.far v0, v1, s0", "k", 2, 16, [out])
    assert (found.code, found.source.line, found.text) == ("run-bounds", 4, "st.far v0, v1, s0")
    assert "at k+0x10, in group (1, 0, 0), wave 1, lane 5: it stores 4 bytes" in found.message
    assert "offset 116 of argument 1, which has 116 bytes" in found.message
    assert not out.any()


@pytest.mark.parametrize(
    ("text", "code", "words"),
    [
        ("ld.near v2, v1, none", "run-bounds", "lane 2: it loads 4 bytes at offset 8 of near"),
        ("ld.far v2, v1, none", "run-bounds", "at 0x0: nothing is there"),
        ("take s1, v0, none\nbnz s1, out\nsync\nout: end", "run-barrier", "wave 1 ended without"),
        ("again: bnz s8, again", "run-limit", "50,000 instructions"),
        ("mystery", "no-behaviour", "`mystery` at k+0x10"),
        ("add s1, v0, v0", "no-behaviour", "depends on a value of each lane"),
        (".quad -1", "run-address", "is no instruction"),
        ("bnz s8, 100", "run-address", "there is no code"),
    ],
)
def test_faults(gpu, text, code, words):
    found = fault(gpu.launch, "k:" + FOUR_TIMES_THREAD + text, "k", 1, 16, shared=8)
    assert found.code == code and words in found.message


@pytest.mark.parametrize(
    ("given", "words"),
    [
        ({"grid": (0, 1, 1)}, "`grid` must be"),
        ({"block": (1.5,)}, "`block` must be"),
        ({"args": [1] * 5}, "registers for 4 arguments"),
        ({"args": [1 << 40]}, "does not fit"),
        ({"args": [np.zeros(8)[::2]]}, "not one run"),
        ({"args": ["x"]}, "a str"),
        ({"kernel": "j"}, "no symbol `j`"),
    ],
)
def test_a_wrong_launch_is_refused(gpu, given, words):
    assert words in fault(gpu.launch, **{"code": "k: end", "kernel": "k", **given}).message


def test_a_read_only_array_is_not_stored_to(gpu):
    out = np.frombuffer(bytes(4), np.uint32)
    assert "read-only" in fault(gpu.launch, "st.far v0, s0, none", "k", args=[out]).message


def test_unwritten_reads_are_reported_once_each(lab):
    text = (
        FOUR_TIMES_THREAD
        + "add v2, v3, v0\nset on, 3\nst.near v2, v1, none\n"
        + "set on, 7\nld.near v4, v1, none\nadd v5, v4, v2"
    )
    done = gpudsl.Emulator(lab, check_unwritten=True).launch(text, "k", 1, 8, shared=64)
    assert [(w.source.line, w.message.partition(", wave 0, ")[2]) for w in done.warnings] == [
        (3, "lane 0: it reads v3, which nothing has written"),
        (7, "lane 2: it reads offset 8 of near, which nothing has written"),
    ]


def test_a_group_is_stepped(gpu):
    first, second = gpu.start(
        "k: set s1, 5\nsync\nadd v1, v0, s1\nend", "k", 3, 16, group=(2, 0, 0)
    )
    assert str(first.step()) == "group (2, 0, 0), wave 0: k+0x0: set s1, 5  => s1 = 0x5"
    assert (first["s1"], second["s1"], first.next) == (5, 0, "sync")
    first.run()
    assert first.step() is None and not first.ended
    second.run()
    assert second.ended and first.step().changes["v1"].tolist() == list(range(37, 45))


def test_a_trace_has_each_wave_and_store(gpu):
    lines = []
    text = FOUR_TIMES_THREAD + "st.near v0, v1, none"
    done = gpu.launch(text, "k", 1, 10, shared=40, trace=lambda step: lines.append(str(step)))
    assert done.steps == len(lines) == 6
    assert lines[3].endswith("=> v1 = [20 24 0 0 0 0 0 0]")
    assert lines[5].endswith("=> 2 x 4 bytes of near at 0x20 to 0x24")


def test_memory_follows_the_waves_in_flight(gpu):
    def peak(groups):
        tracemalloc.start()
        gpu.launch("add v1, v0, v0\nst.near v1, none, none", "k", groups, 256, shared=4)
        found = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        return found

    assert peak(2048) < 2.5 * peak(64)


def test_a_table_alone_runs_instructions(lab):
    wave = gpudsl.Emulator(from_json(to_json(lab))).wave()
    counter = np.array([1], np.uint32)
    wave["v1"], wave["s1"] = wave.map(counter), 4
    wave.run("inc v2, v1, s1")
    assert (wave["v2"].tolist(), counter[0]) == ([1, 2, 3, 4, 0, 1, 2, 3], 4)


def test_the_word_in_which_an_array_ends_may_be_loaded_but_not_stored(gpu):
    wave = gpu.wave()
    wave["s0"] = wave.map(np.arange(1, 7, dtype=np.uint8))
    wave["v1"] = np.arange(wave.lanes) % 2 * 4
    wave.run("ld.far v2, v1, s0")
    assert wave["v2"][:2].tolist() == [0x04030201, 0x0605]
    assert fault(wave.run, "st.far v2, v1, s0").code == "run-bounds"
    wave["v1"] = 3
    assert fault(wave.run, "ld.far v2, v1, s0").code == "run-bounds"

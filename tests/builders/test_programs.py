"""Programs with labels, and registers as sequences."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import gpudsl
from gpudsl.builders import Builders, Program
from gpudsl_gcn.gfx900 import s, s_branch, s_cbranch_scc0, s_nop, v, v_add_f32, vcc
from tests.examples.drawn import EXAMPLES


@pytest.fixture(scope="module")
def gfx900():
    return gpudsl.load("gcn", cpu="gfx900")


@pytest.fixture(scope="module")
def compact(bundled):
    model = bundled(EXAMPLES / "compact.py")
    return model, Builders(model)


def test_branches_go_forward_and_back(gfx900):
    program = Program(gfx900)
    top, end, twin = program.label("top"), program.label("end"), program.label("end")
    program.add(top, s_cbranch_scc0(end), [s_nop(0), twin, s_branch(top)], end, s_branch(twin))
    assert bytes(program).hex(" ", 4) == "020084bf 000080bf fdff82bf feff82bf"  # as llvm-mc's
    assert str(program).splitlines()[:2] == [".Ltop:", "\ts_cbranch_scc0 .Lend"]


@settings(max_examples=20)
@given(st.lists(st.integers(0, 45), min_size=1, max_size=8), st.randoms())
def test_branches_of_two_lengths_all_reach_their_labels(compact, runs, chance):
    model, isa = compact
    program = Program(model)
    labels = [program.label() for _ in runs]
    aims = [chance.randrange(len(runs)) for _ in runs]
    for label, aim, count in zip(labels, aims, runs, strict=True):
        program.add(label, isa.jmp(labels[aim]), [isa.mov(isa.r[1], 2)] * count)
    jumps = [i for i in gpudsl.Disassembler(model).disassemble(bytes(program)) if i.name == "JMP"]
    assert [jump.offset + jump.size + jump.operands["to"] for jump in jumps] == [
        jumps[aim].offset for aim in aims
    ]


def test_faults_are_shown_at_the_line_that_added_the_instruction(gfx900):
    program = Program(gfx900)
    far = program.label("far")
    program.add(s_branch(far))  # here
    for more, words in (([], "never placed"), ([s_nop(0)] * 40_000 + [far], "too far")):
        program.add(more)
        with pytest.raises(gpudsl.Error, match=words) as caught:
            bytes(program)
        source = caught.value.diagnostics[0].source
        with open(source.file) as file:
            assert file.readlines()[source.line - 1].endswith("# here\n")


def test_labels_are_placed_once_and_in_their_own_program(gfx900):
    program, other = Program(gfx900), Program(gfx900)
    label = program.label()
    for wrong, words in [
        (lambda: program.add(label, s_nop(0), label), "already placed"),
        (lambda: other.add(s_branch(label)), "another program's"),
        (lambda: program.add("s_nop 0"), "not str"),
        (lambda: bytes(s_branch(label)), "not known yet"),
        (lambda: s_nop(label), "takes no label"),
        (lambda: program.label("a\n.byte 1"), "identifier"),
    ]:
        with pytest.raises(gpudsl.Error, match=words):
            wrong()
    assert bytes(program) == b""


def test_registers_index_slice_iterate_and_add():
    quad = v[4:7]
    found = [quad[1], quad[-1], quad[1:2], quad[2:], quad[:0], 1 + v[4], quad + 4, quad - 4]
    assert " ".join(map(str, found)) == "v5 v7 v[5:6] v[6:7] v4 v5 v[8:11] v[0:3]"
    assert (len(quad), len(v), list(s[2:3]), v[4].h + 1) == (4, 256, [s[2], s[3]], v[5].h)
    for wrong in (lambda: quad[4], lambda: v[255] + 1, lambda: s[0:1] + 1, lambda: vcc + 1):
        with pytest.raises(gpudsl.Error):
            wrong()


def test_a_register_is_the_one_that_an_instruction_reports():
    inst = v_add_f32(v[0], v[1], v[2]).replace(src0=s[3])
    assert str(inst) == "v_add_f32_e32 v0, s3, v2"
    assert inst.writes[0] == v[0] == inst.writes[0] != v[1]
    assert {s[3], v[2]} <= set(inst.reads)

"""The example targets, which use operand cases, prefixes, short forms and aliases."""

import numpy as np
import pytest

import gpudsl
from gpudsl.builders import Builders
from gpudsl.model.serialize import from_json, to_json
from gpudsl.report.diff import compare
from tests.examples.drawn import EXAMPLES, drawn

NAMES = ["wide", "compact"]


@pytest.fixture(scope="module")
def example(bundled):
    return lambda name: bundled(EXAMPLES / f"{name}.py")


def decoded(model, line):
    (inst,) = gpudsl.Disassembler(model).disassemble(gpudsl.Assembler(model).assemble(line))
    return inst


@pytest.mark.parametrize("name", NAMES)
def test_it_is_short_and_passes_check_with_no_allowance(cli, name):
    source = (EXAMPLES / f"{name}.py").read_text()
    assert source.count("\n") < 300 and "allow" not in source
    status, out, err = cli("check", EXAMPLES / f"{name}.py")
    assert status == 0 and "no mistakes found" in out + err


@pytest.mark.parametrize("name", NAMES)
def test_random_instructions_keep_their_operands_through_json_bytes_and_text(example, name):
    model = from_json(to_json(example(name)))
    assert compare(model, example(name)) == []
    assembler, disassembler = gpudsl.Assembler(model), gpudsl.Disassembler(model)
    for inst, operands in drawn(model, 1500):
        (again,) = disassembler.disassemble(bytes(inst))
        if not str(again).startswith("@"):
            operands.pop("guard", None)  # a register that the text leaves out is None
        assert {k: v for k, v in again.operands.items() if v is not None} == operands
        # The second has no space where the printer has one, and so is parsed as a whole line.
        for line in (str(again), str(again).replace(", ", ",")):
            assert assembler.assemble(line) == bytes(inst), line


# The words are worked out from the fields that the examples declare.
@pytest.mark.parametrize(
    ("name", "line", "size", "word"),
    [
        (
            "wide", "@!P2 FADD.FTZ.RM R1, -R2, c[0x3][0x28] ?stall:4 ;", 16,
            0x021 | 2 << 12 | 1 << 15 | 1 << 16 | 2 << 24 | (10 | 3 << 14 | 2 << 32) << 32
            | 1 << 66 | 1 << 67 | 1 << 68 | 4 << 112,
        ),
        ("wide", "XOR R1, R2, 5 ;", 16, 0x7012 | 1 << 16 | 2 << 24 | 5 << 32 | 1 << 64 | 6 << 68),
        ("wide", "FMUL R1, R2, 1.5 ;", 16, 0x7020 | 1 << 16 | 2 << 24 | 0x13FC00000 << 32),
        ("wide", "BRA 0x30 ;", 16, 0x7147 | 3 << 32),
        ("compact", "load r2_r3, [r0_r1]", 4, 0x412),
        ("compact", "fadd r1, r2.discard, u3", 4, 0x201 | 4 << 14 | 3 << 20 | 6 << 23 | 4 << 29),
        ("compact", "mov r1, u128", 4, 8 | 2 << 8 | 5 << 20),
        ("compact", "iadd r32, 65, 1", 6, 5 | 1 << 7 | 1 << 14 | 1 << 23 | 1 << 32 | 1 << 34),
        ("compact", "jmp -128", 2, 0x8020),
        ("compact", "jmp 127", 2, 0x7F20),
        ("compact", "jmp 128", 6, 0xA0 | 128 << 16),
        ("compact", "jmp -129", 6, 0xA0 | 0xFFFFFF7F << 16),
    ],
)  # fmt: skip
def test_known_words(example, name, line, size, word):
    inst = decoded(example(name), line)
    assert (bytes(inst), str(inst)) == (word.to_bytes(size, "little"), line)


@pytest.mark.parametrize(
    ("name", "expression", "lines"),
    [
        ("wide", "(fadd (fneg f32:$a), f32:$b)", ["FADD %R1, -%a, %b ;"]),
        ("wide", "(and (add i32:$a, 7), 1)", ["IADD %R1, %a, 7 ;", "AND %R2, %R1, 1 ;"]),
        ("compact", "(or i32:$a, 0)", ["mov %r1, %a"]),
        ("compact", "(or i32:$a, i32:$b)", ["or %r1, %a, %b"]),
        ("wide", "(i32 (load (add i32:$p, 16)))", ["LDG.E %R1, [%p+0x10] ;"]),
        ("compact", "(sub i32:$a, 7)", ["isub %r1, %a, 7"]),
        ("compact", "(fmul f16:$a, f16:$b)", ["fmul16 %h1, %a, %b"]),
    ],
)  # fmt: skip
def test_it_selects(cli, name, expression, lines):
    status, out, _ = cli("select", EXAMPLES / f"{name}.py", "-e", expression)
    assert (status, out.splitlines()) == (0, lines)


def test_a_constant_that_no_case_takes_is_told_their_range(cli):
    err = cli("select", EXAMPLES / "compact.py", "-e", "(sub i32:$a, 300)").err
    assert "as part of `sub`, `b_small` must be from 0 to 255, not 300" in err


def test_replace_changes_the_case_and_grows_but_never_shrinks(example):
    inst = decoded(example("compact"), "iadd r1, r2.cache, 5")
    assert str(inst.replace(a_uniform="u7")) == "iadd r1, u7, 5"
    assert str(inst.replace(a_gpr="r5", b_gpr="r9")) == "iadd r1, r5.cache, r9"
    grown = inst.replace(dst="r99")
    assert [inst.size, grown.size, grown.replace(dst="r1").size] == [4, 6, 6]
    with pytest.raises(gpudsl.Error, match="another case"):
        inst.replace(a_gpr="r1", a_uniform="u1")


def test_an_alias_is_the_real_instruction(example):
    inst = decoded(example("wide"), "@P1 and R1, R2, R3 ;")
    assert (inst.name, inst.mnemonic, inst.operands["table"]) == ("LOP", "AND", 8)
    assert [register.asm for register in inst.reads] == ["R2", "R3", "P1"]
    assert str(inst.replace(table=9)) == "@P1 LOP.LUT R1, R2, R3, 9 ;"
    assert str(decoded(example("wide"), "JMP 32 ;")).startswith("BRA ")


def test_builders_take_cases_prefixes_and_aliases(example):
    wide, compact = Builders(example("wide")), Builders(example("compact"))
    guarded = wide.AND(wide.R[1], wide.R[2], 5, guard=wide.P[1], unless=True)
    assert guarded == decoded(example("wide"), "@!P1 AND R1, R2, 5 ;")
    sizes = [compact.iadd(compact.r[1], compact.r[n], compact.u[3]).size for n in (2, 99)]
    assert sizes == [4, 6]


@pytest.mark.parametrize(
    ("line", "column", "words"),
    [
        ("@P0 FADF R1, R2, R3 ;", 5, "did you mean `FADD`"),
        ("FMULL R1, R2, R3 ;", 1, "did you mean `FMUL`"),
        ("@P9 FADD R1, R2, R3 ;", 2, "no register `P9`"),
        ("@P0 FADD R1, R2, ;", 18, "not `;`"),
        ("@P0", 4, "expected the mnemonic"),
    ],
)
def test_a_wrong_line_with_a_prefix_is_explained(example, line, column, words):
    with pytest.raises(gpudsl.Error) as caught:
        gpudsl.Assembler(example("wide")).assemble(line)
    (fault,) = caught.value.diagnostics
    assert fault.source.column == column and words in f"{fault.message} {fault.hint}"


def test_show_has_the_cases_the_short_form_and_the_alias(cli):
    out = cli("show", EXAMPLES / "compact.py", "mov").out
    assert "OR" in out
    out = cli("show", EXAMPLES / "compact.py", "OR").out
    assert all(text in out for text in ("where a is uniform", "In 4 bytes", "mov $dst, $a"))
    assert "(or (cases<$a> i32:$a_small, i32:$a_gpr, i32:$a_uniform), (cases<$b> " in out


def test_commutative_claims_with_cases_are_proved(cli, tmp_path):
    assert "claims: 5 proved, 0 refuted" in cli("verify", EXAMPLES / "wide.py").out
    source = (EXAMPLES / "compact.py").read_text()
    (path := tmp_path / "wrong.py").write_text(source.replace("sub)", "sub, commutative=True)"))
    assert "claims: 0 proved, 1 refuted" in cli("verify", path).out


def test_wide_runs_threads_that_part(example):
    text = """
    triangle:
        MOV R4, 0 ;
        MOV R5, 0 ;
    again:
        IADD R4, R4, R5 ;
        ISETP.LT P0, R5, R0 ;
        IADD R5, R5, 1 ;
        @P0 BRA again ;
        XOR R4, R4, R2 ;
        IMUL R6, R0, 4 ;
        IADD R6, R6, R1 ;
        STG.E [R6], R4 ;
    """
    out = np.zeros(80, np.int32)
    gpudsl.Emulator(example("wide")).launch(text, "triangle", 2, 40, [out, np.int32(5)])
    assert out.tolist() == [n * (n + 1) // 2 ^ 5 for n in range(80)]


def test_compact_runs_its_operand_cases_and_short_forms(example):
    text = """
    square:
        load r10, [r2_r3]
        jmp over
        iadd r10, r10, 1
    over:
        fmul r10, r10, r10
        store r10, [r4_r5]
    """
    x, out = np.float32([1.5]), np.zeros(1, np.float32)
    gpudsl.Emulator(example("compact")).launch(text, "square", args=[x, out])
    assert out[0] == 2.25

"""Branches, decimal floats, operands that run together, unused bits and words that are data."""

import struct
from decimal import Decimal
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

import gpudsl
from gpudsl.model.floats import FORMATS

PATH = Path(__file__).with_name("spellings.py")


@pytest.fixture(scope="module")
def model():
    return gpudsl.load(PATH)


@pytest.fixture(scope="module")
def asm(model):
    return gpudsl.Assembler(model).assemble


@pytest.fixture(scope="module")
def disasm(model):
    return gpudsl.Disassembler(model).disassemble


def texts(items):
    return [str(item) for item in items]


@pytest.mark.parametrize(
    ("mnemonic", "distance", "shown"),
    [("end", -6, "-0x6"), ("start", -2, "-0x2"), ("end_at", -6, "0x4"), ("start_at", -2, "0x4")],
)
def test_a_branch_counts_from_its_start_or_from_after_its_literal(
    asm, disasm, mnemonic, distance, shown
):
    data = asm(f"use r0\ntop: use r1\n{mnemonic} 1000, top")
    assert struct.unpack_from("<h", data, 10) == (distance,)
    branch = disasm(data)[2]
    assert (str(branch), branch.target) == (f"{mnemonic} 0x3e8, {shown}", 4)
    assert asm("\n".join(texts(disasm(data)))) == data


def test_one_text_of_an_address_has_other_bits_on_each_line(asm):
    data = asm("start_at r0, 0x8\n" * 4)
    assert struct.unpack("<8h", data)[1::2] == (4, 2, 0, -2)


def test_addresses_count_from_where_the_code_lies(asm, disasm):
    _, branch = disasm(asm("use r0\nstart_at r0, 0x10"), address=0x1000)
    assert (str(branch), branch.address, branch.target) == ("start_at r0, 0x1010", 0x1004, 0x1010)
    assert str(branch.replace(a="r1")) == "start_at r1, 0x1010"
    assert disasm(asm("use r0"))[0].target is None


@pytest.mark.parametrize(("target", "words"), [("0x3", "multiple of 2"), ("0x20000", "too far")])
def test_an_address_out_of_reach_is_refused(asm, target, words):
    with pytest.raises(gpudsl.Error, match=words):
        asm(f"start_at r0, {target}")


def test_a_listing_with_labels_keeps_its_addressed_branches(asm, cli, tmp_path):
    data = asm("use r0\ntop: use r1\nstart_at r0, top\nend_at r0, top\nstart r0, top")
    (tmp_path / "code.hex").write_text(data.hex())
    listing = cli("disasm", PATH, tmp_path / "code.hex", "--labels").out
    assert asm(listing) == data and "0x" not in listing


@pytest.mark.parametrize(
    ("text", "bits"),
    [
        ("f32 1.5", 0x3FC00000),
        ("f32 0.1.last", 0x3DCCCCCD),
        ("f32 -0.0", 0x80000000),
        ("f32 1e-45", 1),
        ("f32 3.4028235e+38", 0x7F7FFFFF),
        ("f32 16777216.0", 0x4B800000),
        ("f32 0x7f800000", 0x7F800000),
        ("f32 0xffc00001.last", 0xFFC00001),
        ("f16 65500.0", 0x7BFF),
        ("f16 6e-08", 1),
        ("bf16 3.14", 0x4049),
        ("f64 5e-324", 1),
        ("f64 5.684341886080802e-14", 0x3D30000000000000),
    ],
)
def test_a_float_is_written_in_decimal(asm, disasm, text, bits):
    assert struct.unpack_from("<Q", data := asm(text), 4) == (bits,)
    assert texts(disasm(data)) == [text]


def test_an_integer_is_that_float_and_a_float_out_of_range_is_refused(asm):
    assert asm("f32 2\nf32 -0") == asm("f32 2.0\nf32 -0.0")
    for text in ("f16 1e5", "f16 1e-9"):
        with pytest.raises(gpudsl.Error, match="f16"):
            asm(text)


@given(st.floats(allow_nan=False, allow_infinity=False))
def test_a_double_has_the_digits_that_python_gives_it(value):
    assert FORMATS["f64"].shortest(FORMATS["f64"].pattern(value)) == repr(value)


@given(st.integers(1, 0x7BFE))
def test_no_shorter_decimal_lies_nearest_to_a_half(bits):
    below, value, above = (Decimal(FORMATS["f16"].value(bits + step)) for step in (-1, 0, 1))
    text = Decimal(FORMATS["f16"].shortest(bits)).normalize()
    low, high = (below + value) / 2, (value + above) / 2
    assert low <= text <= high
    step = Decimal(10) ** (text.as_tuple().exponent + 1)
    assert len(text.as_tuple().digits) == 1 or (low // step + 1) * step >= high


@pytest.mark.parametrize(
    "text",
    [
        "use 1.zx", "use 0x1234.zx", "use 7h", "use 3:1", "use r1h", "use r10.zx", "use r1:1",
        "sum [1 + 2]", "sum [0x100 + -2]", "load 1, r1", "load 2, r1:r2", "load 3, r9_r10_r11",
    ],
)  # fmt: skip
def test_an_operand_that_runs_into_what_follows_reads_back(asm, disasm, text):
    assert texts(disasm(asm(text))) == [text]


def test_an_expression_or_a_label_may_run_into_what_follows(asm):
    assert asm("sum [1+2+3]\nuse (1+2).zx") == asm("sum [3 + 3]\nuse 3.zx")
    assert asm("start r0, next\nnext: f32 1.5.last") == asm("start r0, 2\nf32 0x3fc00000.last")


def test_ways_to_cut_a_line_are_limited(asm):
    with pytest.raises(gpudsl.Error):
        asm("sum [" + "1+" * 5000 + "r1]")


def test_unused_bits_are_passed_over_and_reported(disasm, cli, tmp_path):
    clean, top, all_three = disasm(bytes.fromhex("21210000 21a10000 25e10000"))
    assert texts([clean, top]) == ["use r1.zx"] * 2
    assert [each.unused_bits for each in (clean, top, all_three)] == [(), (15,), (13, 14, 15)]
    (tmp_path / "code.hex").write_text("21210000 25e10000")
    lines = cli("disasm", PATH, tmp_path / "code.hex", "--unused").out.splitlines()
    assert [line.split() for line in lines] == [
        ["use", "r1.zx"],
        ["sum", "[r1", "+", "0]", ";", "unused", "bits:", "15-13"],
    ]


@pytest.mark.parametrize(
    ("code", "size"),
    [
        pytest.param("210c 0000", 4, id="no such register"),
        pytest.param("fd00 0000", 4, id="no such opcode"),
        pytest.param("fd1f 0000 21010000", 8, id="no such opcode, with a literal"),
        pytest.param("211f 0100 21010000", 8, id="a field that must be zero, with a literal"),
        pytest.param("0201 0000 21010000 21010000", 12, id="a reserved bit"),
        pytest.param("fe00 0000 21010000 21010000", 12, id="no such wide opcode"),
        pytest.param("0700 21010000", 6, id="a stated length"),
        pytest.param("0000", 2, id="no format"),
    ],
)
def test_a_word_of_a_known_format_is_data_as_a_whole(asm, disasm, code, size):
    data = bytes.fromhex(code) + asm("use r2")
    first, after = disasm(data)
    assert (type(first), first.size, str(after)) == (gpudsl.Data, size, "use r2")
    assert asm(f"{first}\n{after}") == data


def test_a_word_that_is_cut_short_is_data_to_its_end(disasm):
    assert texts(disasm(bytes.fromhex("0200 0000 21010000 07"))) == [
        ".short 0x0002, 0x0000, 0x0121, 0x0000",
        ".byte 0x07",
    ]


@pytest.mark.parametrize(
    ("cpu", "code"),
    [
        ("gfx900", "0000ffd3 02070202"),  # VOP3P, with no such opcode
        ("gfx900", "0000ffe0 02070202"),  # MUBUF
        ("gfx900", "fffe007e 02070202"),  # VOP1, with a literal
        ("gfx900", "fafe007e 02070202"),  # VOP1, with DPP
        ("gfx1100", "0000ffd7 ff000000 02070206"),  # VOP3, with a literal
        ("gfx1100", "ff00ffbf"),  # SOPP, whose low byte calls for no literal
    ],
)
def test_no_half_of_an_amd_instruction_is_shown_as_another(bundled, cpu, code):
    end = gpudsl.Assembler(gcn := bundled("gcn", cpu), cpu).assemble("s_endpgm")
    found = gpudsl.Disassembler(gcn, cpu).disassemble(bytes.fromhex(code) + end)
    assert [(type(each), bytes(each)) for each in found] == [
        (gpudsl.Data, bytes.fromhex(code)),
        (gpudsl.Inst, end),
    ]

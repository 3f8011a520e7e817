"""Whole files: labels, symbols, directives, limits, and the commands."""

import pytest

import gpudsl
from gpudsl.mc import AssemblyWarning
from tests.mc.conftest import TINY

NOP = "0000007f"


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("", ""),
        ("top: nop\nbr top\nbr out\nnop\nout:", NOP + "00feff06" + "00010006" + NOP),
        ("1: br 1f\n1: br 1b\nbr .", "00000006" + "00ffff06" + "00ffff06"),
        ("n = 1\n.long n\n.set n, n+1\n.long n, later\nlater = 7", "010000000200000007000000"),
        (".set n, 2\nadd r[n], n, r0", "22020001"),
        ("add r0, n, r0\n.set n, 2", "f003000102000000"),
        ("a: .byte b - a, 'A', -1\nb:", "0341ff"),
        ('.ascii "a;b\\n"\n.asciz "\\x41\\101"', "613b620a414100"),
        (".byte 1\n.p2align 3\n.byte 2\n.balign 4, 0xee", "01000000" + NOP + "02eeeeee"),
        (".byte 1\n.p2align 4,,3\n.fill 2, 2, 0x1234\n.zero 1", "013412341200"),
        (".float 1.0\n.uleb128 300\n.sleb128 -2", "0000803fac027e"),
        (".data\n.long 1\n.text\nnop\n.pushsection .x\n.byte 1\n.popsection\nnop", NOP * 2),
        (".globl f\n.tiny_x 1\n.notes\nany: [thing\n.end_notes\nnop\n.end\njunk", NOP),
        ("\ufeff# é\r\n\tnop /* a\r\nb */ // c\r\n\r\nnop ; d", NOP * 2),
        (".set unused, occupancy(1, elsewhere)\n.byte max(1, 5, 2), or(1, 2)", "0503"),
    ],
)
def test_a_file(assembler, text, code):
    assert assembler.assemble(text).hex() == code


def test_a_relocation_is_zero_with_a_warning(assembler):
    with pytest.warns(AssemblyWarning, match=r"k\.s:1:9: warning\[asm-relocation\]"):
        assert assembler.assemble("add r0, f@got+4, r0", "k.s").hex() == "f003000100000000"


@pytest.mark.parametrize(
    ("text", "code", "said"),
    [
        ("br nowhere", "asm-symbol", "`nowhere` is not defined"),
        ("add r0, R1, r2", "asm-symbol", "`R1` is not defined"),
        ("x:\nx:", "asm-symbol", "already defined"),
        ("a = b\nb = a\n.long a", "asm-symbol", "itself"),
        ("br far\n.zero 131072\nfar:", "asm-range", "too far"),
        ("br odd\n.byte 0\nodd:", "asm-range", "multiple of 4"),
        ("br x\n.data\nx:", "asm-symbol", "another section"),
        ("add r0, f@plt, r0", "asm-symbol", "not a relocation"),
        (".subsection 1", "asm-directive", "not implemented"),
        (".lnog 0", "asm-directive", "`.lnog` is not implemented"),
        (".notes", "asm-directive", "no `.end_notes`"),
        (".byte 256", "asm-range", "does not fit 8 bits"),
        (".rodata\n.byte later\nlater = 1000", "asm-range", "does not fit 8 bits"),
        (".data\n.uleb128 1 / later\nlater = 0", "asm-expression", "division by zero"),
        (".data\n.long nowhere * 2", "asm-symbol", "`nowhere` is not defined"),
        (".long 1/0", "asm-expression", "division by zero"),
        (".quad 0x10000000000000000", "asm-range", "wider than 64 bits"),
        (".fill n", "asm-expression", "known here"),
        (".balign 3", "asm-range", "power of two"),
        ("nop /* never", "asm-syntax", "never closed"),
        (".fill 1 << 40", "limit", "256 MiB"),
        (".p2align 40", "limit", "alignment"),
        (".long " + "(" * 5000 + "1" + ")" * 5000, "limit", "64 deep"),
        (".long " + "1," * 40000, "limit", "characters"),
    ],
    ids=lambda value: value[:20],
)
def test_a_wrong_file(faults, text, code, said):
    (fault,) = faults(text)
    assert fault.code == code and said in fault.message


def test_a_warning_directive_warns_and_goes_on(assembler):
    with pytest.warns(AssemblyWarning, match="slow path"):
        assert assembler.assemble('.warning "slow path"\nnop').hex() == NOP


def test_long_chains_need_no_recursion(assembler):
    chain = "\n".join(f"s{n}_ = s{n + 1}_ + s{n + 1}_ - s{n + 1}_" for n in range(3000))
    assert assembler.assemble(f".byte s0_, {'e+' * 3000}0\n{chain}\ns3000_ = 5\ne = 0") == b"\5\0"


def test_a_failing_chain_is_not_walked_for_ever(faults):
    assert faults("x = y\n" + "x = x + 1\n" * 2000 + ".fill x\n" * 2000)[-1].code == "limit"


def test_every_wrong_line_is_reported_in_order(faults):
    found = faults("br lost\nnop\nbogus\nadd r0\n.byte 999")
    assert [fault.source.line for fault in found] == [1, 3, 4, 5]


def test_asm_and_disasm(cli, tmp_path):
    source, code = tmp_path / "a b.s", tmp_path / "a.bin"
    source.write_text("nop\nadd r1, r2, 0x1234\n")
    assert cli("asm", TINY, "--cpu", "two", source) == (0, f"{NOP}\n21fc000134120000\n", "")
    assert cli("asm", TINY, "--cpu", "two", source, "-o", code) == (0, "", "")
    text = "nop\nadd_s r1, r2, 0x1234\n"
    assert cli("disasm", TINY, "--cpu", "two", "--binary", code) == (0, text, "")
    assert "000004: 21fc" in cli("disasm", TINY, "--cpu", "two", "--binary", "--bytes", code).out
    assert "--binary" in cli("disasm", TINY, "--cpu", "two", code).err


def test_a_fault_leaves_the_output_alone(cli, tmp_path):
    source, code = tmp_path / "a.s", tmp_path / "a.bin"
    source.write_text("nop\nbogus\n")
    code.write_bytes(b"old")
    outcome = cli("asm", TINY, "--cpu", "two", source, "-o", code)
    assert outcome.status == 1 and "a.s:2:1: error[asm-mnemonic]" in outcome.err
    assert code.read_bytes() == b"old"


@pytest.mark.parametrize(
    "text",
    [
        "0000007f",
        "00 00\r\n00 7F",
        "\ufeff[0x00,0x00,0x00,0x7f] ; é",
        "0X0\t0x0,00 7f",
        "/* a\nb; */ {0x00, (0x00), <0x0>, 0x7f} // c",
    ],
)
def test_hex_as_people_write_it(cli, tmp_path, text):
    (file := tmp_path / "a.hex").write_bytes(text.encode())
    assert cli("disasm", TINY, "--cpu", "two", file) == (0, "nop\n", "")


@pytest.mark.parametrize("word", ["0x7f000000", "7f0", "0x", "zz", "/* 00", "0x7f00 00"])
def test_hex_that_could_be_misread(cli, tmp_path, word):
    (file := tmp_path / "a.hex").write_text(f"00\n00 {word}")
    outcome = cli("disasm", TINY, "--cpu", "two", file)
    assert outcome.status == 1 and "a.hex:2:4: error[hex]" in outcome.err


def test_a_target_without_encodings(bundled):
    with pytest.raises(gpudsl.Error, match="no-encodings"):
        gpudsl.Assembler(bundled("nvptx"), "sm_90")

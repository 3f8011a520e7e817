"""Macros, conditions, repetitions and included files, on a target that is not AMD's."""

import pytest

import gpudsl
from tests.mc.conftest import TINY

NOP = "0000007f"


@pytest.mark.parametrize(
    ("text", "code"),
    [
        (
            ".macro m a, b=2\n.byte \\a, \\b\n.endm\nm 1\nm 3 4\nm b=6, a=5\nm 7,",
            "0102030405060702",
        ),
        (".macro m a:req, r:vararg\n.byte \\r, \\a\n.endmacro\nm 1, 2, 3", "020301"),
        (".macro m\nl\\@: .byte \\@, \\+\n.endm\nm\nm\n.byte l1 - l0", "0000010102"),
        (".macro m n\nadd r\\n\\(), r1\\(), r0\n.endm\nm 2", None),
        (".macro m n\n.if \\n\n.byte \\n\nm \\n-1\n.endif\n.endm\nm 3", "030201"),
        (".macro m n\n.if \\n > 1\n.exitm\n.endif\n.byte \\n\n.endm\nm 1\nm 2\n.byte 9", "0109"),
        (".macro nop\n.byte 1\n.endm\nnop\n.purgem nop\nnop", "01" + NOP),
        (".macro make n\n.macro m\\n\n.byte \\n\n.endm\n.endm\nmake 4\nm4", "04"),
        (".altmacro\n.macro m a b\n.byte a&0, b\n.endm\nm %1+1, <3, 4>", "140304"),
        (".if 0\n.if 1\nbad\n.endif\n.elseif 2\n.byte 1\n.elseif 1\nbad\n.else\nbad\n.endif", "01"),
        (
            "a: nop\n.rept . - a\n.byte \\+\n.endr\n.ifeq . - a - 8\n.byte 9\n.endif",
            NOP + "0001020309",
        ),
        (".irp x, 1, 2 3\n.irpc y, 45\n.byte \\x\\y\n.endr\n.endr", "0e0f18192223"),
        (".rept 0\nbad\n.endr\n.irp x,\nbad\n.endr\n.REPT 2\n.byte 1\n.ENDR", "0101"),
        ("i = 0\n.rept 2\nadd r[i + 1], i * 2, r0\ni = i + 1\n.endr", None),
        ("r1 = 5\n.byte r1", "05"),
        ("\ufeff.macro\tm\ta ; c\r\n\r\n\t.byte\t\\a // d\r\n.endm\r\n\tm\t1\r\n", "01"),
        ("first = 1\nlast = 3\nrun @first-last", None),
    ],
)
def test_what_is_expanded(assembler, text, code):
    written_out = {
        ".macro m n": "add r2, r1, r0",
        "i = 0": "add r1, 0, r0\nadd r2, 2, r0",
        "first = 1": "run @1-3",
    }
    wanted = code or assembler.assemble(written_out[text.split("\n")[0]]).hex()
    assert assembler.assemble(text).hex() == wanted


@pytest.mark.parametrize(
    ("text", "line", "said"),
    [
        (".macro m a:req\n.endm\nm", 3, "needs a value for `a`"),
        (".macro m a\n.endm\nm 1 2", 3, "takes 1 argument"),
        (".macro m a\n.endm\nm b=1", 3, "no parameter `b`"),
        (".macro m a b\n.endm\nm a=1, 2", 3, "every argument needs one"),
        (".macro m a\n.endm\nm (1", 3, "never closed"),
        (".macro m a a\nbad\n.endm", 1, "two parameters"),
        (".macro m a:vararg b\n.endm", 1, "must be the last"),
        (".macro m\n.endm\n.macro m\n.endm", 3, "already defined"),
        ("nop\n.macro m\nnop", 2, "no `.endm`"),
        (".rept 2\nnop", 1, "no `.endr`"),
        (".rept -1\nbad\n.endr", 1, "negative"),
        (".if 1\nnop", 1, "no `.endif`"),
        (".if 0\nnop", 1, "no `.endif`"),
        (".if later\nbad\n.else\nbad\n.endif\nlater = 1", 1, "known here"),
        (".if 1\n.else\n.else\n.endif", 3, "cannot follow `.else`"),
        (".endif", 1, "no `.if`"),
        (".endm", 1, "no `.macro`"),
        (".exitm", 1, "no `.macro`"),
        (".purgem m", 1, "no macro `m`"),
        ('.include "no such file"', 1, "no file"),
        ('.if 1\n.error "too wide"\n.endif', 2, "too wide"),
        (".rept 50\nbogus\n.endr", 2, "no instruction"),
        ("a: .fill 1 - (b - a)\nb:", 1, "never settles"),
    ],
)
def test_a_fault_is_reported_once_at_its_line(faults, text, line, said):
    (fault,) = faults(text)
    assert fault.source.line == line and said in fault.message


def test_a_fault_in_a_macro_shows_each_call(assembler):
    text = ".macro inner r\nbr \\r\n.endm\n.macro outer\n.rept 1\ninner lost\n.endr\n.endm\nouter"
    with pytest.raises(gpudsl.Error) as caught:
        assembler.assemble(text, "k.s")
    head, line, _, *notes = str(caught.value).splitlines()
    assert head.startswith("k.s:2:4: error[asm-symbol]") and line.endswith("br lost")
    assert notes == [
        "  note: expanded from `inner lost` at k.s:6",
        "  note: repeated by `.rept 1` at k.s:5",
        "  note: expanded from `outer` at k.s:9",
    ]


@pytest.mark.parametrize(
    ("text", "said"),
    [
        (".macro m\nm\nm\n.endm\nm", "256 deep"),
        (".macro m n\n.if \\n\nm \\n-1\nm \\n-1\n.endif\n.endm\nm 50", "more than 20 deep"),
        (".rept 1 << 60\n.endr", "lines"),
        (".rept 9999\n.rept 9999\n.rept 9999\n\n.endr\n.endr\n.endr", "lines"),
        (".macro m a\nm \\a\\a\n.endm\nm x", "characters"),
    ],
)
def test_what_runs_away_meets_a_limit(faults, text, said):
    (fault,) = faults(text)
    assert fault.code == "limit" and said in fault.message and len(fault.notes) < 60


def test_files_symbols_and_printing(cli, tmp_path):
    (folder := tmp_path / "in c").mkdir()
    (folder / "a.inc").write_bytes(b'\xef\xbb\xbf.byte N ; \xe9\r\n.print "in"\r\n.include "b.inc"')
    (folder / "b.inc").write_text('.ifdef BAD\nbogus\n.endif\n.incbin "c.bin", 1, 2')
    (folder / "c.bin").write_bytes(b"wxyz")
    (source := tmp_path / "k.s").write_text('.include "a.inc"\n.byte M')
    command = "asm", TINY, "--cpu=two", source, "-I", folder, "--defsym", "N=0x10", "--defsym=M=-1"
    assert cli(*command) == (0, "10\n7879\nff\n", "in\n")
    assert cli(*command, "-o", tmp_path / "k.bin") == (0, "in\n", "")
    failed = cli(*command, "--defsym", "BAD=1").err
    assert "b.inc:2:1: error" in failed and "a.inc:3" in failed and "k.s:1" in failed
    assert cli(*command, "-o", folder / "c.bin").status == 1
    assert (folder / "c.bin").read_bytes() == b"wxyz"
    assert "NAME=INTEGER" in cli(*command, "--defsym", "N").err
    source.write_text('.include "k.s"')
    assert "256 deep" in cli(*command).err

"""The warning for text that does not read back, and how sure `asm-duplicate` is."""

import pytest

import gpudsl
from gpudsl.checks import check
from tests.reference import shared

PAIR = """
Nibble: TypeAlias = Annotated[Imm[i32], InRange(0, 15)]

@instruction
class Pair(Instruction):
    def pattern(self, a: Nibble, b: Nibble = const(i32, 0)) -> Effect:
        no_pattern()

    def asm(self, a: Bits, b: Bits) -> Spelling:
        return {}

    def encode(self, a: Bits, b: Bits) -> Word:
        return Word(op=9, dst=0, a=a, b=b)

PAIR = Pair()
"""


@pytest.mark.parametrize(
    ("asm", "words"),
    [
        ('"pair $a; $b"', "which the assembler refuses"),
        ('"pair [$a", one_of(assign(b, 0), "-$b"), "]"', "which the assembler reads as"),
        ('"pair $a", group(("x", b), lead=" // ")', "which the assembler reads as"),
    ],
)
def test_text_that_does_not_read_back_is_a_warning(found, write, cli, asm, words):
    (fault,) = found(PAIR.format(asm))
    assert (fault.code, fault.severity) == ("asm-round-trip", "warning") and words in fault.message
    assert cli("check", write(PAIR.format(asm)), "--no-types").status == 0


@pytest.mark.parametrize("asm", ['"pair $a, $b"', '"pair [$a-$b]"', '"pair $a.$b"', '"pair $a:$b"'])
def test_text_that_reads_back_is_not(codes, asm):
    assert codes(PAIR.format(asm)) == []


USE = """
@instruction
class Use(Instruction):
    op: int
    asm = "use $a, $b"

    def pattern(self, a: Reg[i32], b: Reg[i32]) -> Effect:
        no_pattern()

    def encode(self, a: Bits, b: Bits) -> Word:
        return Word(op=self.op, dst=0, a=a, b=b)

@instruction
class First(Use):
    {}

@instruction
class Second(Use):
    {}

FIRST, SECOND = First(10), Second(11{})
"""
WORD = "def encode(self, a: Bits, b: Bits) -> Word: return Word(op=self.op, dst=0, {})"


@pytest.mark.parametrize(
    ("first", "second", "text"),
    [
        (WORD.format("a=a(3, 0), b=b"), "pass", "use r16, r0"),
        (WORD.format("a=shared(a, b), b=0"), "pass", "use r1, r2"),
        ("def encode(self) -> None: return None", "pass", "use r1, r2"),
        ("pass", 'aliases = ["other"]', "other r1, r2"),
        (
            'def rules(self, a: Bits) -> list[Rule]: return [require(a < 4, "low")]',
            'asm = "use $b, $a"\n'
            '    def rules(self, a: Bits) -> list[Rule]: return [require(a < 4, "low")]',
            "use r9, r1",
        ),
    ],
)
def test_an_instruction_that_some_text_assembles_to_is_no_duplicate(model, first, second, text):
    target = model(USE.format(first, second, ""))
    data = gpudsl.Assembler(target, "base").assemble(text)
    assert gpudsl.Disassembler(target, "base").disassemble(data)[0].name == "SECOND"
    assert "asm-duplicate" not in [fault.code for fault in check(target)]


def test_one_that_none_does_is(codes):
    assert codes(USE.format("pass", "pass", "")) == ["asm-duplicate"]
    assert codes(USE.format(*['aliases = ["other"]'] * 2, "")) == ["asm-duplicate"]


def test_an_allowance_for_what_only_looks_like_a_duplicate_is_not_stale(codes):
    allowed = ', allow=[allow("asm-duplicate", "it has another name")]'
    assert codes(USE.format("pass", 'aliases = ["other"]', allowed)) == []


@pytest.mark.shared
def test_a_suffix_after_a_constant_and_a_register_with_a_colon_read_back():
    model, data = gpudsl.load(shared("faults/language/round_trip.py")), bytes.fromhex("01100020")
    lines = list(gpudsl.Disassembler(model).lines(data))
    assert lines == ["use 1.zx", "load r0:r1"]
    assert gpudsl.Assembler(model).assemble("\n".join(lines)) == data and check(model) == []

"""The rules on assembly strings: what they must find, and what only looks like a fault."""

import pytest

SPELT = """
@instruction
class Spelt(Instruction):
    asm: str
    most: int = 7

    def kinds(self) -> Kinds:
        return {"n": [InRange(0, self.most)]}

    def pattern(
        self, acc: Annotated[Reg[i32], TiedTo()], a: Reg[i32], n: Imm[i32]
    ) -> Reg[i32]:
        no_pattern()
"""


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("mac $dst, $a, $n", []),
        ("mac $acc, $a, $n", []),
        ("{ mul %t, $a, $a; add $dst, $dst, $n; }", ["asm-operand-twice"]),
        ("{ mov %t, $a; mad $dst, %t, $a, $n; }", []),
        ("mac $a, $n", ["asm-operand-missing"]),
        ("mac $dst, $a, $n, ${n}", ["asm-operand-twice"]),
    ],
)
def test_each_operand_is_shown_once_in_a_statement(codes, text, expected):
    assert codes(SPELT, f"MAC = Spelt({text!r})") == expected


def test_a_short_form_may_come_before_a_long_one_but_not_after(codes):
    short, long = 'S = Spelt("mac $dst, $a, $n", 7)', 'L = Spelt("MAC  $dst,$a,$n", 255)'
    assert codes(SPELT, short, long) == []
    assert codes(SPELT, long, short) == ["asm-duplicate"]


def test_the_order_of_operand_names_does_not_tell_texts_apart(codes):
    first, second = 'A = Spelt("mac $dst, $a, $n")', 'B = Spelt("mac $a, $dst, $n")'
    assert codes(SPELT, first, second) == ["asm-duplicate"]
    assert codes(SPELT, first, 'B = Spelt("mac $dst, [$a], $n")') == []


def test_an_earlier_alias_can_take_a_mnemonic(codes):
    aliased = '@instruction\nclass Aliased(Spelt):\n    aliases = ("mad",)'
    first, second = 'A = Aliased("mac $dst, $a, $n")', 'B = Spelt("mad $dst, $a, $n")'
    assert codes(SPELT, aliased, first, second) == ["asm-duplicate"]

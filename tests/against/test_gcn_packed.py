"""VOP3P, the matrix instructions, VOPD and VINTERP against LLVM, on words that are nearly valid.

The reference tables lack many of the matrix instructions, so every opcode is tried here. What LLVM
decodes must print as it prints it, and that text must get llvm-mc's verdict and bytes.
"""

import random
import re
from collections import defaultdict

import pytest

from tests.against import gcn_rows
from tests.reference import sweep

pytestmark = [pytest.mark.llvm, pytest.mark.shared]

FAMILIES = re.compile(
    r"v_(pk_(?!fmac)|dot._[fiu]32|\w+_mix|s?mfma|accvgpr|s?wmma|dual|interp(?!\w+e32))"
)
UNKNOWN_BANKS = re.compile(r"gfx125.*dot2acc_f32_bf16")
"""llvm-mc checks the wrong operands of this operation in VOPD3: see docs/gcn.md."""
V16, V48, V96 = 256 + 16, 256 + 48, 256 + 96


def vop3p_words(tag, opcodes):
    for op in opcodes:
        for high in (0b111, 0b011, 0b000):
            for src2 in (V96, 0):
                sources = V16 | V48 << 9 | src2 << 18 | (high & 3) << 27
                yield tag << 24 | op << 16 | high >> 2 << 14 | sources << 32


def starting_words(cpu, rng):
    """Words of every opcode. Those that are no instruction drop out later."""
    if cpu.startswith("gfx9"):
        words = list(vop3p_words(0xD3, range(0x80, 0x100)))
        load = 0xD3AC0000 | (257 | 258 << 9) << 32
        return words + [load | (word | 1 << 11) << 64 for word in words]
    words = list(vop3p_words(0xCC, range(0x100)))
    loads = [0xCC000000 | op << 16 | (258 | 260 << 9 | 256 << 18) << 32 for op in (0x35, 0x3A)]
    scaled = [load | word << 64 for load in loads for word in words]
    crossing = [
        word & ~(0x1FF << 32) | code << 32 | 0xFF00E401 << 64
        for word in words
        for code in (0xE9, 0xFA)
    ]
    interpolations = vop3p_words(0xCD, range(8))
    dual = [
        0xC8000000 | x << 22 | y << 17 | 257 | (258 | 4 << 24) << 32
        for x in range(16)
        for y in rng.sample(range(32), 8)
    ]
    wide_dual = [
        0xCF000000 | x << 18 | y << 12 | 256 | (258 | 8 << 32 | 10 << 56) << 32
        for x in range(40)
        for y in rng.sample(range(32), 6)
    ]
    return [*words, *scaled, *crossing, *interpolations, *dual, *wide_dual]


def mutated(word, rng):
    for _ in range(rng.choice((1, 1, 2, 3))):
        width = rng.choice((1, 1, 1, 2, 3, 8, 9))
        word ^= rng.getrandbits(width) << rng.randrange(max(word.bit_length(), 64) + 8)
    return word


def is_sound(word, text):
    """LLVM prints invalid operands too, and takes a K from 128 to 255 for a constant's code."""
    if re.search(r"fma[am]k", text) and 128 <= word >> 64 & 0xFFFFFFFF < 256:
        return False
    last_registers = map(int, re.findall(r"[av]\[\d+:(\d+)", text))
    return not re.search(r"/\*|; Warning|lit64", text) and max(last_registers, default=0) < 256


def misprints(cpu, features, cases):
    """Where we print something else, and llvm-mc's assembler does not side with us."""
    codes = {word.to_bytes(24, "little").hex(): text for word, text in cases.items()}
    ours = {code: gcn_rows.disassembled(cpu, code, features).split("; ")[0] for code in codes}
    unlike = [(code, text, ours[code]) for code, text in codes.items() if ours[code] != text]
    again = gcn_rows.llvm_mc(cpu, [text for row in unlike for text in row[1:]], features)
    found = defaultdict(list)
    for code, theirs, our in unlike:
        is_invalid = our.startswith(".long") and theirs not in again
        only_ours_returns = [code.startswith(again.get(text, "?")) for text in (theirs, our)]
        if not is_invalid and only_ours_returns != [False, True]:
            found[f"dis {theirs.split()[0]}"].append(f"{code}\n    want {theirs}\n     got {our}")
    return found


def differences(cpu, features, tries, seed=1):
    llvm = gcn_rows.llvm_for(cpu, features)
    rng = random.Random(seed)

    def decoded(words):
        pairs = zip(words, llvm.disassemble(words), strict=True)
        return {word: text for word, text in pairs if FAMILIES.match(text) and is_sound(word, text)}

    starts = decoded(starting_words(cpu, rng))
    forms = {(text.split()[0], text.partition("::")[2]): word for word, text in starts.items()}
    words = [word if not n else mutated(word, rng) for word in forms.values() for n in range(tries)]
    cases = {
        word: text for word, text in decoded(words).items() if not gcn_rows.is_deliberate(cpu, text)
    }
    assert len(cases) >= len(forms) > 15
    lines = [text for text in dict.fromkeys(cases.values()) if not UNKNOWN_BANKS.match(cpu + text)]
    return misprints(cpu, features, cases) | gcn_rows.verdict_differences(cpu, lines, features)


QUICK = [("gfx950", ""), ("gfx1201", "+wavefrontsize64"), ("gfx1250", "")]
OTHERS = [
    *((cpu, "") for cpu in ("gfx900", "gfx906", "gfx908", "gfx90a", "gfx942", "gfx1011")),
    *((cpu, "") for cpu in ("gfx1100", "gfx1151", "gfx1201")),
    ("gfx1100", "+wavefrontsize64"),
    ("gfx1201", "+real-true16"),
]


@pytest.mark.parametrize(("cpu", "features"), sweep(QUICK, quick=QUICK[:1]))
def test_every_opcode(cpu, features):
    found = differences(cpu, features, tries=2)
    assert not found, gcn_rows.report(found)


@pytest.mark.exhaustive
@pytest.mark.parametrize(("cpu", "features"), QUICK + OTHERS)
def test_every_opcode_with_many_operands(cpu, features):
    found = differences(cpu, features, tries=40)
    assert not found, gcn_rows.report(found)

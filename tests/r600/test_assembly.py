"""What llc never prints: every opcode and field, and lines as people type them."""

import random

import pytest

from gpudsl import Assembler, Disassembler, Error

CPUS = ["r600", "rv770", "cypress", "cayman"]


@pytest.mark.parametrize("cpu", CPUS)
@pytest.mark.exhaustive
def test_every_instruction_with_random_fields_reads_back(bundled, cpu):
    model, dice = bundled("r600"), random.Random(0)
    assembler, disassembler = Assembler(model, cpu), Disassembler(model, cpu)
    for instruction in model.instructions:
        variant = model.variant_of(instruction, model.features_of(cpu))
        if not variant or not (encoding := model.forms[variant.form].encoding):
            continue
        decoded = 0
        for _ in range(300):
            noise = dice.getrandbits(128) & dice.getrandbits(128)
            word = int(variant.value, 16) | noise & ~int(encoding.mask, 16)
            data = word.to_bytes(16, "little")[: encoding.size]
            found = disassembler.disassemble(data, encoding.space)[0]
            if hasattr(found, "name") and "literal." not in str(found):
                assert found.name == instruction.name
                assert assembler.assemble(str(found)) == data, str(found)
                if (decoded := decoded + 1) == 4:
                    break
        assert decoded, instruction.name


@pytest.mark.parametrize(
    ("typed", "printed"),
    [
        ("add * T0.X,T1.Y,-1.0", ["ADD * T0.X, T1.Y, -1.0,"]),
        ("ADD_INT * T0.X, 1, (-1), Pred_sel_off", ["ADD_INT * T0.X, 1, (-1),"]),
        ("MOV_SAT * T0.X * 2.0, -|T3.Z|+", ["MOV_SAT * T0.X * 2.0, -|T(3 + AR.x).Z|+,"]),
        (
            "MOV * T0.X, literal.z\n1.5, 7\n0x40000000, -1",
            [
                "MOV * T0.X, literal.z,",
                "1069547520(1.500000e+00), 7(9.809089e-45)",
                "1073741824(2.000000e+00), -1(nan)",
            ],
        ),
    ],
)
def test_typed_lines(bundled, typed, printed):
    data = Assembler(bundled("r600"), "cypress").assemble(typed)
    assert list(map(str, Disassembler(bundled("r600"), "cypress").disassemble(data))) == printed


@pytest.mark.parametrize(
    ("cpu", "text", "complaint"),
    [
        ("cypress", "MOV * T0.X, 3.5", "write `literal.x` here"),
        ("cypress", "MOV * T0.X, literal.x\nMOV * T0.X, T1.X", "line of literals"),
        ("cypress", "MOV * T0.X, literal.x\n1(2.000000e+00), 0", "error"),
        ("cypress", "MOV * PV.X, T1.X", "R600_TReg32"),
        ("cypress", "CNDE * T0.X, |T1.X|, T1.X, T2.X", "error"),
        ("cypress", "MOV * T0.X, C3.X", "C3.X"),
        ("cypress", "VTX_READ_32 T1.Y, T1.X, 0, #1", "T1.Y"),
        ("r600", "MOV * T0.X, KC2[0].X", "KC2"),
        ("r600", "TEX 8 @4", "0 to 7"),
        ("rv710", "TEX 16 @4", "0 to 15"),
        ("juniper", "FMA * T0.X, T1.X, T1.X, T2.X", "cypress"),
        ("turks", "MUL_INT24 * T0.X, T1.X, T1.X", "cayman"),
        ("cayman", "VTX 0 @4", "cypress"),
        ("cayman", "ALU_CONTINUE 0, @4, KC0[], KC1[]", "cypress"),
        ("cayman", "ALU_BREAK 0, @4, KC0[], KC1[]", "cypress"),
        ("cayman", "EXPORT T0.XYZW DONE EOP", "EOP"),
        ("cayman", "MEM_RAT STORE_TYPED RAT(0) T0, T1, 1", "0"),
        ("rv770", "BFE_UINT * T0.X, T1.X, T1.X, T2.X", "evergreen"),
        ("cayman", "RECIP_UINT * T0.X, T1.X", "cayman"),
    ],
)
def test_refused(bundled, cpu, text, complaint):
    with pytest.raises(Error, match=complaint):
        Assembler(bundled("r600"), cpu).assemble(text)

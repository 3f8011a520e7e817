"""Pairs of instructions in LLVM's machine IR, for which llc says what must stand between them."""

from itertools import product


def run(file, first, count):
    return "$" + "_".join(f"{file}gpr{n}" for n in range(first, first + count))


_MODE = "implicit $mode, implicit $exec"
_SHAPES = {  # the registers of the result, and of A and B
    "F32_4X4X1F32": (4, 1), "F32_16X16X4F32": (4, 1), "F32_32X32X2F32": (16, 1),
    "F32_4X4X4F16": (4, 2), "F32_16X16X16F16": (4, 2), "F32_16X16X4F16": (16, 2),
    "F32_32X32X8F16": (16, 2), "F32_32X32X4F16": (32, 2),
    "F64_4X4X4F64": (2, 2), "F64_16X16X4F64": (8, 2),
}  # fmt: skip


def mfma(shape, result, addend, a=None):
    size, narrow = _SHAPES[shape]
    factors = (
        f"{run('a', a, narrow) if a is not None else run('v', 0, narrow)}, {run('v', 2, narrow)}"
    )
    sources = f"{factors}, {run('a', addend, size)}, 0, 0, 0"
    return f"{run('a', result, size)} = V_MFMA_{shape}_e64 {sources}, {_MODE}"


def matrix_pairs(cpu):
    shapes = [shape for shape in _SHAPES if cpu != "gfx908" or "F64" not in shape]
    for first, second in product(shapes, shapes):
        earlier = mfma(first, 32, 64)
        yield earlier, mfma(second, 128, 32)
        yield earlier, mfma(second, 128, 34 - _SHAPES[second][0])
        yield earlier, mfma(second, 128, 128, a=32)
    for shape in shapes:
        earlier = mfma(shape, 32, 64)
        yield earlier, "$vgpr9 = V_ACCVGPR_READ_B32_e64 $agpr33, implicit $exec"
        yield earlier, "$agpr33 = V_ACCVGPR_WRITE_B32_e64 $vgpr9, implicit $exec"
        yield earlier, "$agpr65 = V_ACCVGPR_WRITE_B32_e64 $vgpr9, implicit $exec"
        yield "$agpr65 = V_ACCVGPR_WRITE_B32_e64 $vgpr9, implicit $exec", earlier
        yield mov("$vgpr2"), earlier
        yield CMPX, earlier
        if cpu != "gfx908":
            yield earlier, "DS_WRITE_B32_gfx9 $vgpr9, $agpr33, 0, 0, implicit $exec"
            yield earlier, "$agpr33 = DS_READ_B32_gfx9 $vgpr9, 0, 0, implicit $exec"
            yield earlier, f"$vgpr8_vgpr9 = V_FMA_F64_e64 {'0, $vgpr8_vgpr9, ' * 3}0, 0, {_MODE}"
    dot = f"$vgpr4 = V_DOT2_F32_F16 8, $vgpr0, 8, $vgpr1, 8, $vgpr4, 0, 0, 0, 0, 0, {_MODE}"
    if cpu < "gfx942":  # from there on, llc takes a source's op_sel_hi for the result's op_sel
        yield dot, dot
    yield from ((dot, dot.replace("$vgpr0", "$vgpr4")), (dot, mov("$vgpr5", "$vgpr4")))


def mov(result, source="0"):
    return f"{result} = V_MOV_B32_e32 {source}, implicit $exec"


CMPX = "V_CMPX_EQ_U32_e32 0, $vgpr0, implicit-def $vcc, implicit-def $exec, implicit $exec"
_TO_SGPR = "$sgpr4 = V_READFIRSTLANE_B32 $vgpr0, implicit $exec"
_RCP = f"$vgpr0 = V_RCP_F32_e32 $vgpr1, {_MODE}"
_DPP = "$vgpr5 = V_MOV_B32_dpp $vgpr5, $vgpr0, 273, 15, 15, 0, implicit $exec"
_LOAD = "$vgpr6 = BUFFER_LOAD_DWORD_OFFSET $sgpr4_sgpr5_sgpr6_sgpr7, 0, 0, 0, 0, implicit $exec"
_WIDE = (
    f"BUFFER_STORE_DWORDX4_OFFSET {run('v', 0, 4)}, {run('s', 8, 4)}, {{}}, 0, 0, 0, implicit $exec"
)
_SET = "S_SETREG_B32 $sgpr0, {}, implicit-def $mode, implicit $mode"

GCN_PAIRS = list(
    product(
        [
            mov("$vgpr0"), _TO_SGPR, _RCP, CMPX, _WIDE.format(0), _WIDE.format("$sgpr2"),
            "$m0 = S_MOV_B32 0", _SET.format(1), _SET.format(3),
            "V_CMP_EQ_U32_e32 0, $vgpr0, implicit-def $vcc, implicit $exec",
        ],
        [
            mov("$vgpr1", "$vgpr0"), mov("$vgpr7", "$sgpr4"), _TO_SGPR, _DPP, _LOAD,
            "$sgpr9 = V_READLANE_B32 $vgpr3, $sgpr4",
            f"$vgpr9 = V_DIV_FMAS_F32_e64 {'0, $vgpr8, ' * 3}0, 0, implicit $mode, implicit $vcc, "
            "implicit $exec",
            "$sgpr9 = S_GETREG_B32 1, implicit $mode", _SET.format(1),
            "S_SENDMSG 1, implicit $exec, implicit $m0",
            "$sgpr9 = S_MOVRELS_B32 $sgpr0, implicit $m0",
            "$sgpr9 = S_LOAD_DWORD_IMM $sgpr4_sgpr5, 0, 0",
        ],
    )
)  # fmt: skip

GCN_PAIRS.append(tuple(f"$vgpr8 = V_WRITELANE_B32 $sgpr{6 + n}, {n}, $vgpr8" for n in (0, 1)))
"""A spill of s[6:7], without the definition of both that llc's own spills claim."""

_ADD = f"$vgpr2 = V_ADD_F32_e32 $vgpr0, $vgpr0, {_MODE}"
_OTHER_RCP = _RCP.replace("$vgpr0", "$vgpr9")
_CMPX_EXEC = "V_CMPX_EQ_U32_nosdst_e32 0, $vgpr0, implicit-def $exec, implicit $exec"
_PERMLANE = (
    "$vgpr1 = V_PERMLANE16_B32_e64 0, $vgpr1, 0, $sgpr0, 0, $sgpr1, $vgpr1, 0, implicit $exec"
)
_SMEM = "$sgpr9 = S_LOAD_DWORD_IMM $sgpr4_sgpr5, 0, 0"
_DENORMALS = "S_DENORM_MODE 0, implicit-def $mode, implicit $mode"


def _sample(addresses):
    """Of two dimensions, with its addresses scattered."""
    name = f"IMAGE_SAMPLE{'_D' * (addresses > 2)}_V1_V{addresses}_nsa_gfx10"
    scattered = ", ".join(f"$vgpr{10 + 2 * n}" for n in range(addresses))
    options = "1, 1, 0, 0, 0, 0, 0, 0, 0, implicit $exec :: (load (s32))"
    return f"$vgpr9 = {name} {scattered}, {run('s', 8, 8)}, {run('s', 16, 4)}, {options}"


RDNA_RUNS = [
    *((_RCP, *[mov("$vgpr9")] * count, _ADD) for count in (0, 5, 6)),
    *((_RCP, *[_OTHER_RCP] * count, _ADD) for count in (1, 2)),
    (_RCP, _LOAD, _ADD),
    (_RCP, "S_NOP 7", _ADD),
    (_CMPX_EXEC, _PERMLANE),
    (_CMPX_EXEC, "V_NOP_e32 implicit $exec", _PERMLANE),
    (_CMPX_EXEC, mov("$vgpr9"), _PERMLANE),
    (_LOAD, "$sgpr4 = S_MOV_B32 0"),
    (_LOAD, mov("$vgpr9"), "$sgpr4 = S_MOV_B32 0"),
    (_SMEM, _TO_SGPR),
    (_SMEM, "$sgpr20 = S_MOV_B32 0", _TO_SGPR),
    ("$sgpr20 = S_MOV_B32 $exec_lo", _CMPX_EXEC),
    *(
        (f"GLOBAL_ATOMIC_{kind} $vgpr0_vgpr1, $vgpr2, 0, 0, implicit $exec", *between, _DENORMALS)
        for kind in ("FMAX", "SMAX")
        for between in ([], ["S_NOP 1"], ["S_NOP 2"], ["S_WAITCNT 0"], [mov("$vgpr9")])
    ),
]
GFX10_RUNS = [
    (_sample(addresses), *between, _LOAD.replace("0, 0, 0, 0", f"0, {offset}, 0, 0"))
    for addresses, between, offset in product((2, 6), ([], ["S_NOP 0"]), (2, 4, 8))
]


def machine_ir(runs):
    """A function for each."""
    body = "---\nname: f{}\nbody: |\n  bb.0:\n{}    S_ENDPGM 0\n...\n"
    return "".join(body.format(n, "".join(f"    {i}\n" for i in run)) for n, run in enumerate(runs))

"""GCN's implicit registers, ties and flags against those of LLVM 14's pseudo instructions."""

import lzma
import re

import msgspec
import pytest

from tests.reference import shared

pytestmark = [pytest.mark.shared, pytest.mark.exhaustive]

# (what differs, in which instructions, why)
DIFFERENCES = [
    ("Defs", r"S_QUADMASK_B\d+", "the manual has it set SCC, as later LLVMs do"),
    ("Defs", r"S_SETVSKIP|S_MULK_I32", "it leaves SCC alone; LLVM's class assumes otherwise"),
    ("Uses", r"S_CBRANCH_[GI]_FORK", "it splits the lanes that are active"),
    ("Defs", r"S_CBRANCH_([GI]_FORK|JOIN)", "it chooses the lanes that go on"),
    ("Uses", r"S_SET_GPR_IDX_MODE", "it keeps the other bits of m0"),
    ("Uses", r"S_TTRACEDATA", "m0 is what it sends"),
    ("Uses", r"DS_\w+_D16(_HI)?", "with `gds`, m0 gives the base and the size"),
    ("mayLoad", r"S_GET_WAVEID_IN_WORKGROUP", "it reads no memory"),
    ("isCommutable", r"S_(ADD|MUL)K_I32", "a register cannot trade places with a 16-bit field"),
    ("mayStore", r"BUFFER_LOAD_\w+_LDS_\w+", "it writes the data share, as later LLVMs say"),
    ("mayLoad", r"BUFFER_STORE_LDS_DWORD", "it reads the data share, as later LLVMs say"),
    ("Defs", r"V_CMPX?_CLASS_F\d+_sdwa", "the result is an operand, which need not be vcc"),
    ("Uses", r"V_MOVRELSD_2_B32_\w+|V_SWAPREL_B32", "every vector instruction reads exec"),
    ("Uses", r"V_INTERP_P2_F16_gfx9", "m0 locates the parameters, as it does on gfx8"),
    ("isCommutable", r"V_\w+_dpp", "only src0 is read from another lane"),
    ("isCommutable", r"V_CMPX?_\w+_sdwa", "they commute as their other encodings do"),
    ("isCommutable", r"V_(XNOR_B32|PK_FMAC_F16)_\w+", "it commutes, and LLVM 14 does not say so"),
    ("isCommutable", r"V_(ADD_I16|FMA_F16(_gfx9)?)_e64", "it commutes, as its siblings do"),
    ("isCommutable", r"V_\wSH\wREV_\w32_sdwa", "no processor with SDWA has the commuted opcode"),
    ("isCommutable", r"V_INTERP_\w+_F16(_gfx9)?", "a VGPR cannot trade places with an attribute"),
    ("isCommutable", r"V_PK_MOV_B32", "its first source gives the low word, its second the high"),
    ("Constraints", r"V_PK_FMAC_F16_\w+|V_INTERP_P2_F32_e64", "it adds to its result's register"),
]

# Instructions of tahiti, gfx803 and gfx900 that LLVM 14 has no record for.
NEWER_THAN_LLVM_14 = r"BUFFER_\w+_TFE_\w+|S_\w+_SGPR_IMM(_RTN)?|\w+_LOAD_LDS_\w+|IMAGE_GATHER4H"


class Reference(msgspec.Struct):
    name: str = msgspec.field(name="def")


class Dag(msgspec.Struct):
    args: list[tuple[msgspec.Raw, str | None]]


class Record(msgspec.Struct):
    Uses: list[Reference]
    Defs: list[Reference]
    Constraints: str
    OutOperandList: Dag
    mayLoad: int | None
    mayStore: int | None
    isCommutable: int


def facts_of_record(record):
    results = [name for _, name in record.OutOperandList.args]
    constraints = {
        ("tied" if "=" in constraint else "early clobber", results.index(name))
        for constraint in record.Constraints.split(",")
        for name in re.findall(r"\$(\w+)", constraint)
        if name in results
    }
    return {
        "Uses": {register.name for register in record.Uses},
        "Defs": {register.name for register in record.Defs},
        "Constraints": constraints,
        "mayLoad": bool(record.mayLoad),
        "mayStore": bool(record.mayStore),
        "isCommutable": bool(record.isCommutable),
    }


def facts_of_instruction(model, instruction):
    operands = model.operands_of(instruction)
    ties = {("tied", instruction.operands.index(o.tied_to)) for o in operands if o.tied_to}
    clobbers = {("early clobber", n) for n, o in enumerate(operands) if o.early_clobber}
    return {
        "Uses": set(instruction.uses),
        "Defs": set(instruction.defs),
        "Constraints": ties | clobbers,
        "mayLoad": "MayLoad" in instruction.flags,
        "mayStore": "MayStore" in instruction.flags,
        "isCommutable": "Commutable" in instruction.flags,
    }


@pytest.fixture(scope="module")
def theirs(bundled):
    """The facts of LLVM's record for each of our instructions that has one."""
    data = lzma.decompress(shared("corpus/tablegen/amdgpu-14.json.xz").read_bytes())
    records = msgspec.json.decode(data, type=dict[str, msgspec.Raw])
    found = {}
    for name in msgspec.json.decode(records["!instanceof"])["Instruction"]:
        # LLVM has an image instruction once for each width of its registers.
        ours = re.sub(r"^(IMAGE_\w+?)_V\d+_V\d+(_si|_vi)?$", r"\1", name)
        if ours in bundled("gcn").instruction_named and ours not in found:
            found[ours] = facts_of_record(msgspec.json.decode(records[name], type=Record))
    return found


def test_every_difference_is_listed_with_its_reason(bundled, theirs):
    model, unexplained, seen = bundled("gcn"), [], set()
    for name, wanted in theirs.items():
        ours = facts_of_instruction(model, model.instruction_named[name])
        for fact in (fact for fact in wanted if ours[fact] != wanted[fact]):
            rows = [row for row in DIFFERENCES if row[0] == fact and re.fullmatch(row[1], name)]
            seen.update(rows)
            if not rows:
                unexplained.append(f"{name}.{fact}: {ours[fact]}, and LLVM has {wanted[fact]}")
    assert not unexplained, "\n".join(unexplained)
    assert [row for row in DIFFERENCES if row not in seen] == []


def test_the_older_processors_instructions_are_all_compared(bundled, theirs):
    model = bundled("gcn")
    older = [model.features_of(cpu) for cpu in ("tahiti", "gfx803", "gfx900")]
    unmatched = [
        instruction.name
        for instruction in model.instructions
        if instruction.name not in theirs and any(model.variant_of(instruction, f) for f in older)
    ]
    assert [name for name in unmatched if not re.fullmatch(NEWER_THAN_LLVM_14, name)] == []
    assert len(theirs) > 3000

"""The families that carry LLVM 14's names have its descriptor rows."""

import json
import lzma
import re

import pytest

from tests.reference import shared

pytestmark = [pytest.mark.shared, pytest.mark.exhaustive]

FAMILIES = {
    r"LDV_\w+": 96,
    r"STV_\w+": 96,
    r"INT_FNS_\w+": 8,
    r"MAD(16|32|64)\w+": 12,
    r"INT_PTX_ATOM_CAS_(GEN|G|S)_(32|64)p\w+": 48,
    r"LoadParamMemV[24]\w+": 14,
}
KINDS = {"imem": "symbol", "LdStCode": "immediate"} | {
    f"i{bits}imm": "immediate" for bits in (16, 32, 64)
}


@pytest.fixture(scope="module")
def llvm():
    """Its rows by name, and the records that they were made from."""
    with lzma.open(shared("corpus/tablegen/nvptx-14.rows.json.xz")) as file:
        rows = {row["name"]: row for row in json.load(file)}
    with lzma.open(shared("corpus/tablegen/nvptx-14.json.xz")) as file:
        return rows, json.load(file)


def classes_of(record):
    listed = record["OutOperandList"]["args"] + record["InOperandList"]["args"]
    return [KINDS.get(operand["def"], operand["def"]) for operand, _ in listed]


@pytest.mark.parametrize(("family", "count"), FAMILIES.items())
def test_a_family_has_llvms_rows(bundled, llvm, family, count):
    model, (rows, records) = bundled("nvptx"), llvm
    theirs = {
        name: (classes_of(records[name]), row["num_operands"], row["num_defs"], set(row["flags"]))
        for name, row in rows.items()
        if re.fullmatch(family, name)
    }
    ours = {
        each.name: (
            [operand.register_class or operand.kind for operand in model.operands_of(each)],
            len(each.operands),
            each.num_defs,
            set(each.flags),
        )
        for each in model.instructions
        if re.fullmatch(family, each.name)
    }
    assert len(theirs) == count
    assert ours == theirs


def test_the_shuffles_have_the_flags_of_llvms_nameless_ones(bundled, llvm):
    rows, records = llvm
    theirs = {
        frozenset(row["flags"])
        for name, row in rows.items()
        if records[name]["AsmString"].startswith("shfl.")
    }
    ours = {
        frozenset(each.flags)
        for each in bundled("nvptx").instructions
        if each.variants[0].mnemonic.startswith("shfl.")
    }
    assert ours == theirs
    assert all("Convergent" in flags for flags in ours)

"""Objects, linking and source listings for an invented target, from its relocations alone."""

import io
import random
from contextlib import suppress

import pytest
from elftools.elf.elffile import ELFFile
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

import gpudsl
from gpudsl.mc import to_source
from gpudsl.model.serialize import from_json, to_json
from gpudsl.syntax import Relocation
from tests.reference import ROOT

COMPACT = ROOT / "defs" / "examples" / "compact.py"
RELOCATIONS = (
    Relocation("R_TINY_32", 1),
    Relocation("R_TINY_PC32", 2, specifier="pc", pc_relative=True),
    Relocation("R_TINY_GOT", 3, specifier="got", pc_relative=True, role="got"),
    Relocation("R_TINY_BRANCH", 4, size=2, pc_relative=True, bias=-3, shift=2, role="branch"),
    Relocation("R_TINY_RELATIVE", 5, role="base"),
)
SOURCE = """
.globl entry, far
.protected far
entry: add r0, value@pc, r0
    add r0, outside@got, r0
    br far
.section .text.far, "ax"
.p2align 2
    nop
far: br 1f
1:  nop
.data
    .long 7
value: .long value + 4, outside
"""


@pytest.fixture(scope="module")
def model(tiny):
    """It has been through JSON, which is all that objects need."""
    dialect = replace(tiny.dialect, relocations=RELOCATIONS, elf_bits=32)
    return from_json(to_json(replace(tiny, dialect=dialect)), "tiny.json")


def build(model, text, output):
    return gpudsl.Assembler(model, "two").assemble(text, format=output)


def relocations(elf, name):
    section = elf.get_section_by_name(name)
    table = elf.get_section(section["sh_link"])
    return [
        (r["r_offset"], r["r_info_type"], table.get_symbol(r["r_info_sym"]).name, r["r_addend"])
        for r in section.iter_relocations()
    ]


def test_an_object_has_the_targets_relocations(model):
    elf = ELFFile(io.BytesIO(build(model, SOURCE, "object")))
    assert (elf.elfclass, elf["e_type"]) == (32, "ET_REL")
    assert relocations(elf, ".rela.text") == [
        (4, 2, "", 4),
        (12, 3, "outside", 0),
        (17, 4, "far", 0),
    ]
    assert relocations(elf, ".rela.data") == [(4, 1, "", 8), (8, 1, "outside", 0)]


def test_linking_applies_them_or_leaves_them_to_the_loader(model):
    elf = ELFFile(io.BytesIO(build(model, SOURCE, "code-object")))
    text, data, table = (elf.get_section_by_name(name) for name in (".text", ".data", ".got"))
    start, value = text["sh_addr"], data["sh_addr"] + 4
    wanted = f"add r0, {value - start - 4}, r0\nadd r0, {table['sh_addr'] - start - 12}, r0\nbr 1"
    assert text.data()[:20] == build(model, wanted, "raw")
    assert relocations(elf, ".rela.dyn") == [
        (value, 5, "", value + 4),
        (table["sh_addr"], 1, "outside", 0),
        (value + 4, 1, "outside", 0),
    ]
    for name in (".hash", ".gnu.hash"):
        assert elf.get_section_by_name(name).get_symbol("far")["st_value"] == start + 24


def test_raw_output_resolves_what_lies_within_the_code(model):
    assert build(model, "add r0, l@pc, r0\n.zero 996\nl:", "raw")[:8] == build(
        model, "add r0, 1000, r0", "raw"
    )


def test_the_listing_of_an_object_gives_it_again(model):
    made = build(model, SOURCE, "object")
    listing = to_source(model, made, "two")
    assert "outside@got" in listing and "br far" in listing and ".long outside" in listing
    assert build(model, listing, "object") == made


@pytest.mark.parametrize(
    ("text", "output", "said"),
    [
        (".quad x", "object", "no relocation for an address of 64 bits"),
        (".long .Lost", "object", "`.Lost` is not defined"),
        (".long 1f", "object", "`1f` is not defined"),
        ("a = x * 2", "object", "`x` is not defined"),
        ("a:\n.data\n.long x - a", "object", "only a label of this section"),
        (".size f, g\nf:", "object", "`g` is not defined"),
        (".bss\n.byte 1", "object", "only zeros"),
        ("add r0, x@pc, r0", "code-object", "`x` is not defined"),
        ("x: .long x", "code-object", "read-only"),
        ("br x\n.data\n.zero 1 << 20\nx:", "code-object", "does not fit the 16 bits"),
        ("", "elf", "no format `elf`"),
    ],
)
def test_what_cannot_be_written(model, text, output, said):
    with pytest.raises(gpudsl.Error, match=said):
        build(model, text, output)


@settings(max_examples=60)
@given(st.lists(st.sampled_from([1, 6, 0x7F, 2, 3, 0xFF]).flatmap(
    lambda top: st.binary(min_size=3, max_size=3).map(lambda low: low + bytes([top]))
)))  # fmt: skip
def test_any_code_is_listed_as_source_for_the_same_bytes(tiny, assembler, words):
    data = b"".join(words)
    assert assembler.assemble(to_source(tiny, data, "two")) == data


def test_a_damaged_object_is_listed_or_is_an_error(model):
    data, rng, listed = build(model, SOURCE, "code-object"), random.Random(0), 0
    for _ in range(150):
        damaged = bytearray(data)
        damaged[rng.randrange(4, len(damaged))] = rng.choice([0, 1, 0x7F, 0xFF])
        with suppress(gpudsl.Error):
            listed += bool(to_source(model, bytes(damaged), "two"))
    assert 0 < listed < 150


@pytest.fixture(scope="module")
def compact(bundled):
    return gpudsl.Assembler(bundled(COMPACT))


def sizes(assembler, text):
    return [len(piece) for piece in assembler.translate(text).pieces()]


def test_a_branch_grows_only_as_far_as_it_must(compact):
    near, far = sizes(compact, "jmp a\na:")[0], sizes(compact, "jmp a\n.zero 4000\na:")[0]
    assert near < far
    assert sizes(compact, "a: .zero 4000\nb: jmp a\njmp b\njmp c\nc:") == [4000, far, near, near]


def test_a_long_chain_of_branches_that_push_each_other_out_settles(bundled, compact):
    near, far = sizes(compact, "jmp a\na:")[0], sizes(compact, "jmp a\n.zero 4000\na:")[0]
    reach = max(n for n in range(0, 600, 2) if sizes(compact, f"jmp a\n.zero {n}\na:")[0] == near)
    # Each jumps over one branch and all but fills its reach, and only the last is out of it.
    links = "".join(f"jmp t{n + 1}\nt{n}:\n.zero {reach - near}\n" for n in range(300))
    found = sizes(compact, f"jmp t0\n{links}.zero 4000\nt300:")
    assert found.count(far) == 300 and found[0] == near
    code = compact.assemble(f"jmp t0\n{links}.zero 4000\nt300:")
    assert compact.assemble(to_source(bundled(COMPACT), code)) == code

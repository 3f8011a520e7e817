"""Dumps of LLVM's own targets, against the rows that `-gen-instr-info` gave for them."""

import functools
import json
import lzma
import random
import re
import subprocess
import sys

import pytest

import gpudsl
from gpudsl.checks import check
from gpudsl.importers.tablegen.dump import read_dump
from gpudsl.importers.tablegen.importer import import_dump
from gpudsl.importers.tablegen.python.formatter import formatted
from gpudsl.importers.tablegen.python.source import generate
from gpudsl.model.describe import outline
from gpudsl.model.syntax import Text, fields_stored
from gpudsl.model.trees import format_tree
from gpudsl.model.types import signed
from tests.reference import ROOT, shared, sweep, tool

pytestmark = pytest.mark.shared


@functools.cache
def imported(name):
    return import_dump(read_dump(shared(f"corpus/tablegen/{name}.json.xz")))


def rows_of(model):
    return {
        each.name: {
            "name": each.name,
            "opcode": each.opcode,
            "num_operands": len(each.operands),
            "num_defs": each.num_defs,
            "size": each.size,
            "flags": sorted(each.flags),
            "tsflags": each.ts_flags,
        }
        for each in model.instructions
    }


def llvm_rows(name):
    rows = json.loads(lzma.decompress(shared(f"corpus/tablegen/{name}.rows.json.xz").read_bytes()))
    last_generic = next(row["opcode"] for row in rows if row["name"] == "G_UBFX")
    own = rows[last_generic + 1 :]
    return {row["name"]: row | {"flags": sorted(row["flags"])} for row in own}


@pytest.fixture(scope="module")
def package(tmp_path_factory):
    @functools.cache
    def write(name):
        folder = tmp_path_factory.mktemp(name) / imported(name).model.name
        for path, data in formatted(generate(imported(name)).files).items():
            (folder / path).parent.mkdir(parents=True, exist_ok=True)
            (folder / path).write_bytes(data)
        return folder

    return write


@pytest.mark.parametrize(
    "name", ["bpf-19", "r600-14", "r600-19", *sweep(["nvptx-14", "nvptx-19", "amdgpu-14"])]
)
def test_rows_equal_llvms(name):
    load = imported if name.endswith("-19") else imported.__wrapped__  # the rest are used once
    assert rows_of(load(name).model) == llvm_rows(name)


@pytest.mark.parametrize("name", ["bpf-19", "r600-19", *sweep(["nvptx-19"])])
def test_the_package_rebuilds_to_the_same_rows_text_and_bits(name, package):
    def spelled(model):
        found = {}
        for each in model.instructions:
            (variant,) = each.variants
            form = model.forms[variant.form]
            bits = form.encoding and (form.encoding.mask, set(form.encoding.pieces), variant.value)
            # The language also finds a mnemonic in the middle of a text, as in `r1 = be16 r1`.
            operands = [item for n in form.syntax if any(fields_stored(item := model.syntaxes[n]))]
            found[each.name] = outline(model, variant), operands, bits
        return found

    rebuilt, model = gpudsl.load(package(name)), imported(name).model
    assert rows_of(rebuilt) == llvm_rows(name)
    assert spelled(rebuilt) == spelled(model)
    assert len(rebuilt.patterns) == len(model.patterns) - len(generate(imported(name)).omissions)


@pytest.mark.exhaustive
def test_the_packages_pass_mypy_and_are_formatted(package):
    folders = [package("bpf-19"), package("r600-19")]
    mypy = [sys.executable, "-m", "mypy", "--strict", "--no-explicit-package-bases"]
    for command in (mypy, [tool("ruff"), "format", "--check", "--no-cache"]):
        done = subprocess.run([*command, *folders], cwd=ROOT, capture_output=True, text=True)
        assert done.returncode == 0, done.stdout + done.stderr


def bpf_word(data):
    """BPF's C++ emitter writes the opcode, the registers, then offset and immediate by halves."""
    return int.from_bytes(data[4:8] + data[2:4] + data[1:2] + data[:1], "little")


@pytest.mark.llvm
def test_bpf_encodings_agree_with_llvm_mc():
    model, chance, cases = imported("bpf-19").model, random.Random(1), []
    for each in model.instructions:
        (variant,) = each.variants
        form = model.forms[variant.form]
        operands = {operand.name: operand for operand in model.operands_of(form)}
        by_cxx = {"getMemoryOpValue", "BPFIsBigEndian"} & set(each.hooks)
        # llvm-mc reads `call` and `ll` operands its own way, and LLVM 22 has dropped `nop`.
        special = each.name in ("LD_imm64", "LD_pseudo", "NOP", "JAL", "JMPL")
        if not form.encoding or form.encoding.space == "not_decoded" or by_cxx or special:
            continue
        fields, texts = {}, {}
        for name, operand in operands.items():
            if operand.register_class:
                register, fields[name] = chance.choice(
                    [(r, c) for r, c in model.codes_of(operand.register_class, ()) if c < 10]
                )
                texts[name] = register.asm
            else:
                fields[name] = chance.getrandbits(15 if "CAST" in each.name else operand.bits)
                texts[name] = str(signed(fields[name], operand.bits))
        line = variant.mnemonic + "".join(
            item.text if isinstance(item, Text) else texts[next(fields_stored(item))]
            for item in (model.syntaxes[index] for index in form.syntax)
        )
        word = int(variant.value, 16)
        for piece in form.encoding.pieces:
            word |= (fields[piece.field] >> piece.low & (1 << piece.width) - 1) << piece.at
        cases.append((line, word))
    text = "".join(f"{line}\n" for line, _ in cases)
    command = [tool("llvm-mc-22"), "-triple=bpfel", "-mcpu=v4", "-show-encoding"]
    done = subprocess.run(command, input=text, capture_output=True, text=True)
    assert done.stderr == ""
    listed = re.findall(r"encoding: \[(.*)\]", done.stdout)
    theirs = [bpf_word(bytes(int(byte, 16) for byte in each.split(","))) for each in listed]
    assert len(cases) > 100
    assert [(line, word) for (line, _), word in zip(cases, theirs, strict=True)] == cases


@pytest.mark.parametrize("source", ["table", "package"])
def test_every_bpf_pattern_without_cxx_selects(source, package):
    model = imported("bpf-19").model if source == "table" else gpudsl.load(package("bpf-19"))
    selector = gpudsl.Selector(model, "v4")

    def selected(text):
        names = (each.instruction for each in selector.select_text(text).instructions)
        return [name for name in names if name != "COPY"]

    assert selected("(add i64:$a, i64:$b)") == ["ADD_rr"]
    assert selected("(sra i32:$a, i32:$b)") == ["SRA_rr_32"]
    assert selected("(and i64:$a, 4294967295)") == ["SLL_ri", "SRL_ri"]
    assert selected("(sub 0, i64:$a)") == ["NEG_64"]
    assert selected("(br label:$next)") == ["JMP"]
    # ADD_ri waits for the C++ of i64immSExt32, so the constant goes through a register.
    assert selected("(add i64:$a, 5)") == ["LD_imm64", "ADD_rr"]
    assert not selector.can_select(next(p for p in model.patterns if p.name == "LDD").match)
    for pattern in model.patterns:
        if not pattern.hooks and all(each.role == "value" for each in pattern.variables):
            assert selector.can_select(pattern.match), format_tree(pattern.match)


def test_check_finds_the_mistakes_that_llvm_ships():
    found = check(imported("r600-19").model)
    missing = [d for d in found if d.code == "asm-operand-missing" and "`dst1`" in d.message]
    places = [(d.source.file, d.source.line) for d in missing]
    assert places == [("R600Instructions.td", 370), ("R600Instructions.td", 376)]


@pytest.mark.exhaustive
def test_check_finds_the_twin_patterns_that_llvm_ships():
    twins = [d for d in check(imported("nvptx-19").model) if d.code == "pattern-duplicate"]
    assert re.search("BFE_S32rii .* BFE_U32rii", str(gpudsl.Error(*twins)))

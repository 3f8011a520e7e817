"""What llvm-tblgen makes of operands, aliases, shorter forms and intrinsics."""

import re
from pathlib import Path

import pytest

import gpudsl
from gpudsl.export import td
from tests.against.llvm_export.test_llvm_export import tblgen
from tests.reference import ROOT, sweep

pytestmark = pytest.mark.llvm


def written(model, folder):
    for name, text in td.files(model).items():
        (folder / name).write_text(text)
    return next(folder.glob("*.td"))


@pytest.fixture(scope="module")
def meanings(tmp_path_factory):
    model = gpudsl.load(Path(__file__).with_name("meanings.py"))
    return written(model, tmp_path_factory.mktemp("meanings"))


def test_the_decoder_knows_widths_and_signs(meanings, tmp_path):
    decoder = tblgen(meanings, "disassembler", tmp_path / "decoder.inc")
    fields = re.findall(r"\(insn, (\d+), (\d+)\);\s+if \(!Check\(S, (decode\wImm<\d+>)", decoder)
    assert set(fields) == {
        ("16", "16", "decodeSImm<16>"),
        ("10", "6", "decodeSImm<6>"),
        ("16", "16", "decodeUImm<5>"),
        ("8", "8", "decodeSImm<8>"),
    }


def test_a_branch_has_a_fixup_with_its_scale(meanings, tmp_path):
    emitter = tblgen(meanings, "emitter", tmp_path / "emitter.inc")
    for fixup, record in (
        ("fixup_pcrel16", "<4, [[0, 16, 16]], 2, -65536, 65534, 0, 4>"),
        ("fixup_pcrel8", "<2, [[0, 8, 8]], 2, -256, 254, 0, 2>"),
    ):
        assert f"encodeSymbolic<MEANINGS::{fixup}>(MI, 0, Fixups, STI)" in emitter
        assert f"def {fixup} : MEANINGSFixup{record};" in meanings.read_text()


def test_the_matcher_has_ranges_aliases_and_the_shorter_form_first(meanings, tmp_path):
    matcher = tblgen(meanings, "asm-matcher", tmp_path / "matcher.inc")
    for test in ("isImmIn<0, 31>", "isImmIn<-32, 31>", "isImmIn<-32768, 32767>"):
        assert f"Operand.{test}()" in matcher
    assert "Operand.isRegWith<MEANINGS::GPRRegClassID, 0x8, 0x0>()" in matcher
    assert re.findall(r"/\* (\w+) \*/, MEANINGS::(\w+)", matcher) == [
        ("addi", "short2_ADDI"),
        ("addi", "ADDI"),
        ("clear", "ROT"),
        ("dec", "short2_ADDI"),
        ("dec", "ADDI"),
        ("jmp", "short2_JMP"),
        ("jmp", "JMP"),
        ("rot", "ROT"),
    ]
    assert re.search(r'Mnemonic = "rot";\s+// "rol"', matcher)


def test_the_printer_has_only_the_aliases_that_print(meanings, tmp_path):
    writer = tblgen(meanings, "asm-writer", tmp_path / "writer.inc")
    assert '"dec $\\x01\\0"' in writer and '"clear' not in writer


MATCHED = [str(ROOT / f"defs/examples/{name}.py") for name in ("compact", "wide")]


@pytest.mark.parametrize("name", sweep([*MATCHED, "r600", "gcn"], quick=[*MATCHED, "r600"]))
def test_tblgen_makes_a_matcher(name, bundled, tmp_path):
    model = bundled(name)
    assert "MatchInstructionImpl" in tblgen(written(model, tmp_path), "asm-matcher", tmp_path / "m")


@pytest.mark.exhaustive
def test_one_gcn_processor_has_a_decoder_and_no_modes(tmp_path):
    source = written(gpudsl.load("gcn", cpu="gfx900"), tmp_path)
    assert "HwMode" not in source.read_text()
    assert "decodeSImm<13>" in tblgen(source, "disassembler", tmp_path / "decoder.inc")


@pytest.mark.exhaustive
def test_nvptx_matches_llvms_own_intrinsics(bundled, tmp_path):
    source = written(bundled("nvptx"), tmp_path)
    assert re.search(r"def : Pat<\(i32 \(int_nvvm_prmt ", source.read_text())
    assert 'NVPTXISD::nvvm_prmt"' not in source.read_text()
    assert "Intrinsic::nvvm_membar_cta" in tblgen(source, "dag-isel", tmp_path / "isel.inc")

"""The `.td` export through llvm-tblgen, and both sets of `.inc` files through libLLVM."""

import functools
import re
import subprocess
from pathlib import Path

import pytest

from gpudsl.export import export
from gpudsl.export.llvm.view import View
from gpudsl.export.td.document import Document
from gpudsl.model.instructions import FLAGS
from gpudsl.model.trees import Choice, Lane, Pack, Result, Transform, subtrees
from tests.reference import ROOT, sweep, tool

pytestmark = pytest.mark.llvm

TARGETS = [
    "nvptx",
    "gcn",
    "r600",
    *(str(ROOT / f"tests/export/{n}.py") for n in ("many", "awkward")),
]
IDS = [Path(target).stem for target in TARGETS]


def run(*command):
    done = subprocess.run(list(map(str, command)), capture_output=True, text=True)
    assert done.returncode == 0, done.stderr[:3000]
    return done


@functools.cache
def llvm_config(*options):
    return run(tool("llvm-config-22"), *options).stdout.split()


def tblgen(td, backend, output):
    includes = llvm_config("--includedir")[0]
    done = run(tool("llvm-tblgen-22"), f"-I{includes}", f"-gen-{backend}", td, "-o", output)
    assert done.stderr == ""
    return output.read_text()


@pytest.fixture(scope="module", params=sweep(TARGETS, quick=TARGETS[-1:]), ids=IDS)
def exported(request, bundled, tmp_path_factory):
    model, folder = bundled(request.param), tmp_path_factory.mktemp("export")
    for name, data in export(model, ["llvm", "td"]).items():
        (folder / name).write_bytes(data)
    return model, next(folder.glob("*.td"))


def descriptors(target, folder):
    program = folder / "descriptors"
    source = Path(__file__).with_name("descriptors.cpp")
    flags = [*llvm_config("--cxxflags"), f"-DTARGET={target}", f"-I{folder}"]
    run(tool("g++"), *flags, source, "-o", program, *llvm_config("--ldflags", "--libs"))
    tables = {"instruction": {}, "register": {}, "class": {}}
    for line in run(program).stdout.splitlines():
        kind, name, *fields = line.split("\t")
        tables[kind][name] = fields
    return tables


def test_both_exports_give_llvm_the_same_descriptors(exported, tmp_path):
    model, td = exported
    tblgen(td, "instr-info", tmp_path / f"{td.stem}GenInstrInfo.inc")
    tblgen(td, "register-info", tmp_path / f"{td.stem}GenRegisterInfo.inc")
    ours, theirs = descriptors(td.stem, td.parent), descriptors(td.stem, tmp_path)
    longest = {k: v for k, v in theirs["instruction"].items() if not re.match(r"z*short\d", k)}
    assert ours["instruction"] == longest
    assert ours["register"] == theirs["register"]
    assert ours["class"] == {name: theirs["class"][name] for name in ours["class"]}
    assert len(ours["instruction"]) == 322 + len(model.instructions)
    renamed = [row for row in model.instructions if row.name not in ours["instruction"]]
    for row in model.instructions if model.name.isalnum() else ():
        if row not in renamed:
            opcode, defs, size, _, flags, ts_flags, operands, *_ = ours["instruction"][row.name]
            assert (int(opcode), int(defs), int(size)) == (row.opcode, row.num_defs, row.size)
            assert int(flags, 16) == sum(1 << FLAGS.index(flag) for flag in row.flags)
            assert (int(ts_flags, 16), len(operands.split())) == (row.ts_flags, len(row.operands))


def test_tblgen_makes_a_printer_and_a_selector(exported, tmp_path):
    _, td = exported
    assert "printInstruction" in tblgen(td, "asm-writer", tmp_path / "writer.inc")
    assert "OPC_MorphNodeTo" in tblgen(td, "dag-isel", tmp_path / "isel.inc")


def test_tblgen_makes_a_decoder(exported, tmp_path):
    model, td = exported
    if not any(form.encoding for form in model.forms):
        assert "Inst{" not in td.read_text()
        return
    assert "DecoderTable" in tblgen(td, "disassembler", tmp_path / "decoder.inc")


def words_by_mode(emitter):
    """Each instruction's fixed bits, in the default table and then in that of each mode."""
    tables = []
    for body in re.findall(r"uint64_t InstBits\w*\[\] = \{\n(.*?)\};", emitter, re.S):
        rows = (line.split("// ") for line in body.strip().splitlines())
        tables.append(
            {
                name: sum(int(n) << 64 * at for at, n in enumerate(re.findall(r"\((\d+)", numbers)))
                for numbers, name in rows
            }
        )
    return tables


def mode_of(subtarget, enabled):
    """The one mode whose condition holds, as the generated C++ would find it. 0 without modes."""
    conditions = re.findall(r"if \((.*FB\[.*)\) Modes \|= \(1 << (\d+)\)", subtarget)
    found = []
    for code, bit in conditions:
        code = re.sub(r"FB\[\w+::(\w+)\]", lambda name: str(name[1] in enabled), code)
        if eval(code.replace("!", " not ").replace("&&", "and").replace("||", "or")):
            found.append(int(bit) + 1)
    assert len(found) == bool(conditions)
    return sum(found)


def test_tblgens_encoder_has_each_processors_own_fixed_bits(exported, tmp_path):
    model, td = exported
    if not any(form.encoding for form in model.forms):
        return
    tables = words_by_mode(tblgen(td, "emitter", tmp_path / "emitter.inc"))
    subtarget = tblgen(td, "subtarget", tmp_path / "subtarget.inc")
    assert "too few modes" not in td.with_name(f"{td.stem}Hooks.txt").read_text()
    view = View(model)
    records = Document(view).feature_name
    for features in model.availability.alike:
        words = tables[mode_of(subtarget, {records[name] for name in features})]
        for row in model.instructions:
            variant = model.variant_of(row, features)
            if variant and variant.value and "Pseudo" not in row.flags:
                wanted = model.forms[variant.form].encoding.written(variant.value)
                assert words[view.instruction_name[row.name]] == wanted, row.name


def test_patterns_left_to_cpp_are_listed_and_are_not_plain(exported):
    model, td = exported
    hooks = td.with_name(f"{td.stem}Hooks.txt").read_text()
    left = set(re.findall(r"^selector\t(\S+)", hooks, re.MULTILINE))
    assert td.read_text().count("def : Pat<") >= len(model.patterns) - len(left)
    for pattern in (pattern for pattern in model.patterns if pattern.name in left):
        # A later result of an instruction is what TableGen has no notation for.
        special = Choice | Transform | Result
        trees = list(subtrees(pattern.match, *pattern.results))
        predicated = pattern.guard is not None or any(getattr(t, "facts", ()) for t in trees)
        predicated |= len(pattern.results) > 1  # nor for results from several instructions
        predicated |= isinstance(pattern.match, Pack | Lane)  # nor for matching part of a value
        assert predicated or any(isinstance(tree, special) for tree in trees), pattern.name

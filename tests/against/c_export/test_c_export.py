"""The C export, built with warnings as errors and with sanitizers, on the corpora and on noise."""

import itertools
import random
import subprocess
from pathlib import Path

import pytest

import gpudsl
from gpudsl.export import export
from gpudsl.model.floats import FORMATS
from gpudsl.model.resolve import resolve
from gpudsl.model.types import signed
from tests.against.gcn_rows import EXPLORED, SWEPT, is_deliberate, table
from tests.reference import ROOT, shared, sweep, tool

WARNINGS = ["-Wall", "-Wextra", "-Werror"]
SANITIZERS = ["-fsanitize=address,undefined", "-fno-sanitize-recover=all"]
GCN = [*SWEPT, "gfx950", "gfx1201", "gfx1250"]
R600 = ["r600", "rv770", "cypress", "cayman"]
AWKWARD = str(ROOT / "tests/export/awkward.py")


def run(*command, stdin=""):
    done = subprocess.run(list(map(str, command)), input=stdin, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr[:3000]
    return done.stdout


class Built:
    def __init__(self, model, folder):
        self.model, self.folder = model, folder
        for name, data in export(model, ["c"]).items():
            (folder / name).write_bytes(data)
        self.stem = stem = next(folder.glob("*.h")).stem
        self.compiler = [
            tool("gcc"),
            "-std=c99",
            "-pedantic",
            *WARNINGS,
            *SANITIZERS,
            f"-I{folder}",
        ]
        run(*self.compiler, "-c", folder / f"{stem}.c", "-o", folder / "target.o")
        names = [f'-DHEADER="{stem}.h"', f"-DPREFIX={stem}", f"-DCAPITALS={stem.upper()}"]
        self.driver = self.link(Path(__file__).with_name("driver.c"), *names)

    def link(self, source, *options):
        program = self.folder / source.stem
        if not program.exists():
            run(*self.compiler, *options, source, self.folder / "target.o", "-o", program)
        return program

    def decode(self, cpu, programs, space="-"):
        """For each program, the text, bytes and registers of each instruction."""
        lines = run(self.driver, stdin="".join(f"{cpu} {space} {code}\n" for code in programs))
        records = (line.split("\x1e")[:-1] for line in lines.split("\n")[:-1])
        return [[tuple(record.split("\x1f")) for record in line] for line in records]


@pytest.fixture(scope="module")
def built(bundled, tmp_path_factory):
    made = {}

    def build(name):
        if name not in made:
            made[name] = Built(bundled(name), tmp_path_factory.mktemp("c"))
        return made[name]

    return build


def rows_of(path):
    return [line.split("\t") for line in shared(path).read_text().splitlines()]


def assert_rows_agree(target, cpu):
    rows = [(code, text) for code, text in table(cpu) if not is_deliberate(cpu, text)]
    decoded = target.decode(cpu, [code for code, _ in rows])
    found = [[(code, text) for text, code, _ in program] for program in decoded]
    wrong = [(row, got) for row, got in zip(rows, found, strict=True) if got != [row]]
    assert len(rows) > 5000 and (len(wrong), wrong[:5]) == (0, [])


@pytest.mark.shared
@pytest.mark.parametrize("cpu", SWEPT + EXPLORED)
@pytest.mark.exhaustive
def test_every_gcn_row_both_ways(built, cpu):
    assert_rows_agree(built("gcn"), cpu)


@pytest.mark.shared
@pytest.mark.exhaustive
def test_every_row_of_one_processor_exported_alone(bundled, tmp_path):
    model = resolve(bundled("gcn", "gfx1201"), "gfx1201")
    assert_rows_agree(Built(model, tmp_path), "gfx1201")


@pytest.mark.shared
@pytest.mark.parametrize("cpu", R600)
def test_every_r600_row_both_ways(built, cpu):
    rows = rows_of(f"corpus/r600/{cpu}.tsv")
    programs = [list(group) for _, group in itertools.groupby(rows, key=lambda row: row[0])]
    decoded = built("r600").decode(cpu, ["".join(row[3] for row in rows) for rows in programs])
    found = [(text.split(), code) for program in decoded for text, code, _ in program]
    assert found == [(text.split(), code) for *_, text, code in rows]


@pytest.mark.parametrize(
    ("name", "cpu", "features", "space"),
    [
        *sweep([("gcn", cpu, "", "") for cpu in GCN]),
        *sweep([("gcn", "gfx1100", "+wavefrontsize64", "")]),
        *(("r600", cpu, "", "") for cpu in R600),
        ("r600", "cypress", "", "entry"),
    ],
)
def test_noise_and_cut_bytes_decode_as_in_python(built, name, cpu, features, space):
    target, rng = built(name), random.Random(7)
    programs = [rng.randbytes(rng.randint(1, 40)) for _ in range(400)]
    compare(target, programs, cpu, features, space and target.model.dialect.entry_space)


@pytest.mark.parametrize("order", ["little", "big"])
def test_every_kind_of_syntax_in_either_byte_order(target_from, tmp_path, order):
    source = (ROOT / "tests/mc/tiny.py").read_text()
    model = target_from(source.replace("elf_machine=224", f"big_endian={order == 'big'}"))
    rng, programs = random.Random(7), []
    for variant in (variant for row in model.instructions for variant in row.variants):
        encoding = model.forms[variant.form].encoding
        for _ in range(200 if encoding else 0):
            free = rng.getrandbits(128) & rng.getrandbits(128) & ~int(encoding.mask, 16)
            word = (int(variant.value or "0", 16) | free) % 256**encoding.size
            programs.append(word.to_bytes(encoding.size, order) + rng.randbytes(4))
    decoded = compare(Built(model, tmp_path), programs, "two")
    assert len({program[0][0].split()[0] for program in decoded}) > 10


@pytest.mark.parametrize("order", sweep(["little", "big"], quick=["big"]))
def test_addresses_floats_and_lengths_are_as_in_python(target_from, tmp_path, order):
    source = (ROOT / "tests/mc/spellings.py").read_text()
    model = target_from(source.replace("Dialect(", f"Dialect(big_endian={order == 'big'}, "))
    rng, assembler = random.Random(7), gpudsl.Assembler(model)
    programs = [rng.randbytes(rng.randint(1, 40)) for _ in range(500)]
    for name, (exponent, precision, _) in FORMATS.items():
        width, build = exponent + precision, assembler.builder(name.upper())
        powers = range(0, 1 << width, 1 << precision - 1)
        edges = [(power + step) % (1 << width) for power in powers[::3] for step in (-1, 0, 1)]
        values = [*edges, *(rng.getrandbits(width) for _ in range(300))]
        programs += (bytes(build(x=signed(bits, 64), last=0)) for bits in values)
    for name in ("END_AT", "START_AT"):
        build = assembler.builder(name)
        branches = (build(a=rng.choice([1, 99]), to=rng.randint(-40, 40)) for _ in range(50))
        programs.append(b"".join(map(bytes, branches)))
    compare(Built(model, tmp_path), programs, "one")


def compare(target, programs, cpu, features="", space=""):
    disassembler = gpudsl.Disassembler(target.model, cpu=cpu, features=features)

    def registers(inst):
        values = inst.operands.values() if isinstance(inst, gpudsl.Inst) else ()
        return "".join(f"{value.asm} " for value in values if hasattr(value, "asm"))

    decoded = target.decode(cpu + features, [code.hex() for code in programs], space or "-")
    for code, found in zip(programs, decoded, strict=True):
        expected = [(str(inst), registers(inst)) for inst in disassembler.disassemble(code, space)]
        assert [(text, held) for text, _, held in found] == expected, code.hex()
    return decoded


@pytest.mark.exhaustive
def test_the_example_program(built):
    target = built("gcn")
    example = target.link(target.folder / "gcn_example.c")
    text = run(example, "gfx900", stdin="0x02,0x07,0x02,0x02\r\nFFFFFFFF 7e")
    assert text == "v_add_f32_e32 v1, v2, v3\n.long 0xffffffff\n.byte 0x7e\n"


@pytest.mark.parametrize("shift", range(5))
@pytest.mark.exhaustive
def test_the_example_reads_bytes_across_its_chunks(built, shift):
    target = built("gcn")
    example = target.link(target.folder / "gcn_example.c")
    text = run(example, "gfx900", stdin=" " * shift + "0x02 0x07,0202\n" * 10_000)
    assert text.splitlines() == ["v_add_f32_e32 v1, v2, v3"] * 10_000


@pytest.mark.parametrize("text", ["7", "0x", "7 e", "0x7e0", "7g", "0x0x7e"])
@pytest.mark.exhaustive
def test_the_example_refuses_what_is_not_whole_bytes(built, text):
    target = built("gcn")
    example = target.link(target.folder / "gcn_example.c")
    done = subprocess.run([example, "gfx900"], input=text, capture_output=True, text=True)
    assert (done.returncode, done.stdout) == (1, "")
    assert "not bytes in hexadecimal" in done.stderr


def test_awkward_names_and_words_stay_text(built):
    ((inst,),) = built(AWKWARD).decode("gpu</script>", ["5b000000"])
    assert inst[:2] == ('op1 {r1} | "r2" \\ null', "5b000000")


@pytest.mark.parametrize(
    "name", [*sweep(["nvptx", "gcn"]), "r600", AWKWARD], ids=lambda n: Path(n).stem
)
def test_it_compiles_as_cpp(built, name):
    target = built(name)
    sources = [target.folder / f"{target.stem}{suffix}.c" for suffix in ("", "_example")]
    assert run(tool("g++"), "-x", "c++", "-std=c++11", *WARNINGS, "-fsyntax-only", *sources) == ""


def test_long_literals_print_as_in_python(built):
    target = built(str(ROOT / "tests/mc/wide.py"))
    halves = ["00000000", "01000000", "00000080", "0000f03f"]
    codes = [f"0{op}ff{half}" for op in "123" for half in halves]
    codes += [f"0{op}fe{low}{high}" for op in "1234" for low in halves for high in halves]
    disassembler = gpudsl.Disassembler(target.model)
    wanted = [(str(*disassembler.disassemble(bytes.fromhex(code))), code) for code in codes]
    assert [record[:2] for (record,) in target.decode("generic", codes)] == wanted

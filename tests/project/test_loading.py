"""Finding targets, loading them afresh, and the cache."""

import os
import pickle
import re
import sys
import zlib

import pytest

import gpudsl
from gpudsl.export import FORMATS
from gpudsl.model.record import Record
from gpudsl.project import excerpt, finding, open_target
from gpudsl.project.starting import start
from tests.reference import ROOT, sweep

MODULES = {"plaything": "toy", **finding.installed_targets()}


@pytest.fixture
def toy(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    start(tmp_path / "toy")
    return tmp_path / "toy"


def edit(path, old, new):
    """An edit that keeps the file's size and time, which bytecode caches would miss."""
    before = path.stat()
    path.write_text(path.read_text().replace(old, new))
    os.utime(path, ns=(before.st_atime_ns, before.st_mtime_ns))


def mnemonic(model, name):
    return model.instruction_named[name].variants[0].mnemonic


def test_a_folder_its_init_and_its_module_name_are_one_target(toy, monkeypatch):
    model = gpudsl.load("toy")
    assert model == gpudsl.load(toy / "__init__.py") == gpudsl.load("./toy/")
    monkeypatch.syspath_prepend(toy.parent)
    monkeypatch.chdir(toy)
    assert model == gpudsl.load("toy") == gpudsl.load(".")
    assert "toy" not in sys.modules


@pytest.mark.parametrize("name", ["my gpu", "code", *sweep(["gpu-2.0", "ünï", "2fast", "class"])])
def test_any_folder_name_will_do(tmp_path, cli, name):
    assert cli("new", tmp_path / name).status == 0
    assert cli("check", tmp_path / name).status == 0
    assert "ADD_rr" in gpudsl.load(tmp_path / name).instruction_named


def test_files_as_windows_saves_them(toy):
    clean = gpudsl.load(toy)
    for path in toy.glob("*.py"):
        text = path.read_bytes().replace(b"\n", b"\r\n").rstrip() + " # é".encode()
        path.write_bytes(b"\xef\xbb\xbf" + text)
    assert gpudsl.load(toy) == clean


def test_a_second_load_sees_an_edit(toy):
    assert mnemonic(gpudsl.load(toy), "SUB") == "sub"
    edit(toy / "instructions.py", '"sub"', '"sbb"')
    assert mnemonic(gpudsl.load(toy), "SUB") == "sbb"


@pytest.mark.parametrize(
    ("source", "start"),
    [
        ("", "bad.py:1:1: error[no-target]"),
        ("x = (1,\n", "bad.py:1:5: error[syntax]"),
        ("\nimport nowhere\n", "bad.py:2:1: error[author-exception]: ModuleNotFoundError"),
        ("raise SystemExit(0)", "bad.py:1:1: error[author-exception]: SystemExit"),
        ("def f(): f()\nf()", "bad.py:1:"),
        ("\0", "bad.py:1:"),
    ],
)
def test_a_fault_in_the_authors_python_shows_their_line(tmp_path, monkeypatch, cli, source, start):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "bad.py").write_text(source)
    status, _, err = cli("show", "bad.py")
    assert (status, err[: len(start)]) == (1, start)
    assert "Traceback" not in err and "importlib" not in err and len(err) < 1000


def test_a_module_left_out_of_the_target_is_reported(toy):
    edit(toy / "__init__.py", "[machine, instructions]", "[machine]")
    with pytest.raises(gpudsl.Error, match="list the module toy.instructions"):
        gpudsl.load(toy)


@pytest.fixture
def installed(toy, tmp_path, monkeypatch):
    """The toy as an installed target, and the folder of its cache."""
    monkeypatch.syspath_prepend(toy.parent)
    monkeypatch.setattr(finding, "installed_targets", lambda: {"plaything": "toy"})
    monkeypatch.setenv("GPUDSL_CACHE", str(tmp_path / "cache"))
    return tmp_path / "cache"


def test_the_cache_is_used_and_is_never_stale(toy, installed, monkeypatch):
    first = gpudsl.load("plaything")
    with monkeypatch.context() as patch:
        patch.setattr("gpudsl.project.running.run", None)
        assert gpudsl.load("plaything") == first
        assert toy / "formats.py" in open_target("plaything").files
    edit(toy / "instructions.py", '"sub"', '"sbb"')
    assert mnemonic(gpudsl.load("plaything"), "SUB") == "sbb"


@pytest.mark.parametrize(
    "damage", [lambda data: data[:2000], lambda data: data.replace(b"sub", b"sbb"), lambda _: b""]
)
def test_a_damaged_cache_is_made_again(installed, damage):
    first = gpudsl.load("plaything")
    (table,) = installed.iterdir()
    whole = table.read_bytes()
    table.write_bytes(damage(whole))
    assert gpudsl.load("plaything") == first
    assert table.read_bytes() != damage(whole)


def test_the_cache_makes_nothing_but_rows(installed, tmp_path):
    class Other:
        def __reduce__(self):
            return os.mkdir, (str(tmp_path / "made"),)

    first = gpudsl.load("plaything")
    (table,) = installed.iterdir()
    digest, other = table.read_bytes().split()[0], pickle.dumps(Other())
    table.write_bytes(b"%s %08x\n%s" % (digest, zlib.crc32(other), other))
    assert gpudsl.load("plaything") == first
    assert not (tmp_path / "made").exists()


def test_a_cache_that_cannot_be_written_is_passed_over(installed):
    installed.write_text("a file where the folder should be")
    assert gpudsl.load("plaything").name == "toy"


@pytest.mark.parametrize(
    "code",
    [
        "import msgspec",
        "from pathlib import Path",
        "def mode():\n    import os\n    return os.environ",
        "open(__file__).close()",
        "import gpudsl\ngpudsl.load({table!r})",
    ],
)
def test_a_target_that_can_read_beyond_its_package_is_not_cached(toy, installed, code):
    with (toy / "machine.py").open("a") as source:
        source.write(code.format(table=str(ROOT / "tests/export/version1.json")))
    gpudsl.load("plaything")
    assert not installed.exists()


def test_the_cache_follows_links_but_not_round_a_loop(toy, installed, tmp_path):
    (common := tmp_path / "elsewhere").mkdir()
    (common / "__init__.py").write_text('WORD = "sub"')
    (common / "back").symlink_to(toy)
    (toy / "common").symlink_to(common)
    edit(toy / "instructions.py", '"sub"', "WORD")
    edit(toy / "instructions.py", "from typing", "from .common import WORD\nfrom typing")
    assert mnemonic(gpudsl.load("plaything"), "SUB") == "sub"
    assert installed.exists()
    edit(common / "__init__.py", "sub", "sbb")
    assert mnemonic(gpudsl.load("plaything"), "SUB") == "sbb"


@pytest.mark.parametrize(
    "name",
    [
        "plaything",
        "r600",
        *(pytest.param(n, marks=pytest.mark.exhaustive) for n in ("nvptx", "gcn")),
    ],
)
def test_a_warm_build_writes_the_bytes_of_a_cold_one(installed, monkeypatch, cli, name):
    monkeypatch.setattr(finding, "installed_targets", lambda: {name: MODULES[name]})
    command = "build", name, "-o", "out", "--depfile", "out.d", "--no-rules"
    cold = cli(*command, "--format", ",".join(FORMATS))
    monkeypatch.setattr("gpudsl.project.running.run", None)
    warm = cli(*command, "--format", ",".join(FORMATS))
    assert (cold.status, warm.status) == (0, 0)
    assert warm.out == cold.out.replace("wrote", "unchanged")


def test_no_row_leaves_out_a_default_that_a_copy_would_write():
    rows = [Record]
    for row in rows:
        rows += row.__subclasses__()
        for default in row.__struct_defaults__ if row.__struct_config__.omit_defaults else ():
            assert pickle.loads(pickle.dumps(default)) is default, row


def test_a_table_without_patterns_is_never_taken_for_the_full_one(toy, installed):
    lean = open_target("plaything", "large", selects=False).model
    full = gpudsl.load("plaything", "large")
    assert lean.instructions == full.instructions
    assert full.patterns and not lean.patterns


def test_one_processor_is_elaborated_and_kept_alone(toy, installed, monkeypatch):
    small, large = (gpudsl.load("plaything", cpu=cpu) for cpu in ("small", "large"))
    assert [cpu.name for cpu in small.processors] == ["small"]
    assert large.instruction_named.keys() - small.instruction_named.keys() == {"FADD", "FMUL"}
    monkeypatch.setattr("gpudsl.project.running.run", None)
    assert (gpudsl.load("plaything", "SMALL"), gpudsl.load("plaything", "large")) == (small, large)
    assert gpudsl.load("plaything", "large", "+float") == large
    with pytest.raises(TypeError, match="NoneType"):  # no option turns it on, so the target is run
        gpudsl.load("plaything", "small", "+float")


@pytest.mark.parametrize(
    ("command", "good", "bad"),
    [
        (("asm",), "sub.s", "fadd.s"),
        (("select", "-e"), "(sub i32:$a, i32:$b)", "(fadd f32:$a, f32:$b)"),
    ],
)
def test_other_processors_are_loaded_only_to_explain_a_fault(
    toy, installed, cli, command, good, bad
):
    for name in ("sub", "fadd"):
        (toy.parent / f"{name}.s").write_text(f"{name} r1, r2, r3")
    start = command[0], "plaything", "--cpu", "small", *command[1:]
    assert cli(*start, good).status == 0
    assert len(list(installed.iterdir())) == 1
    assert "large" in cli(*start, bad).err


@pytest.mark.parametrize(
    ("command", "text"),
    [
        (("asm",), '.print "once"\n.byte 300\n.frob\n'),
        (("asm",), ".rept 2\n"),
        (("select",), "define i32 @f( {"),
    ],
)
def test_a_fault_that_is_the_same_everywhere_loads_no_other_processor(
    toy, installed, cli, monkeypatch, command, text
):
    (path := toy.parent / "wrong.txt").write_text(text)
    open_target("plaything", "small", selects=command == ("select",))
    monkeypatch.setattr("gpudsl.project.running.run", None)
    done = cli(*command, "plaything", "--cpu", "small", path)
    assert (done.status, done.err.count("once\n")) == (1, text.count("once"))


def test_a_refused_line_names_other_processors_without_the_whole_target(cli, tmp_path, monkeypatch):
    lines = {
        "x: v_dual_mov_b32 v1, v2 :: v_dual_mov_b32 v2, v3 ; pair": "it is on gfx1100",
        "V_ADD_NC_U32 v1, v2, v3": "here it is spelt `v_add_u32_e32`",
        "v_fma_f32 v1, v2, v3, 0x1234": "it is valid on gfx1010",
        "v_add_f33 v1, v2, v3": "did you mean `v_add_f32`",
    }
    (path := tmp_path / "wrong.s").write_text("\n".join(['.print "once"', *lines]))
    sizes = []
    monkeypatch.setattr("gpudsl.project.excerpt", lambda *a: sizes.append(excerpt(*a)) or sizes[-1])
    first, *faults = cli("asm", "gcn", "--cpu", "gfx900", path).err.split(str(path))
    assert first == "once\n" and [len(model.instructions) < 100 for model in sizes] == [True]
    for fault, hint in zip(faults, lines.values(), strict=True):
        assert hint in fault


@pytest.mark.exhaustive
def test_an_excerpt_has_every_instruction_of_its_mnemonics(bundled):
    spelt = bundled("gcn").instructions_spelt
    # gfx12's WMMA is listed under another name, so only a mnemonic without a suffix finds it.
    words = sorted(word for word in spelt if word and not re.fullmatch(r"v_wmma_\w+_e64", word))
    for part in (words[0::3], words[1::3], words[2::3]):
        found = excerpt("gcn", part).instruction_named
        assert [word for word in part for row in spelt[word] if row.name not in found] == []


def test_check_of_one_processor_sees_only_its_mistakes(toy, cli):
    edit(toy / "instructions.py", "0x09", "0x08")
    assert cli("build", toy, "-o", ".", "--no-rules").status == 0
    for target in (toy, "toy.json"):
        statuses = [
            cli("check", target, "--no-types", "--cpu", c).status for c in ("small", "large", "x")
        ]
        assert statuses == [0, 1, 2]


def test_a_package_may_make_its_target_only_when_asked(toy):
    eager = gpudsl.load(toy)
    (toy / "__init__.py").rename(toy / "target.py")
    (toy / "__init__.py").write_text(
        "def __getattr__(name):\n"
        "    if name != 'TARGET':\n        raise AttributeError(name)\n"
        "    from .target import TARGET\n    return TARGET\n"
    )
    assert gpudsl.load(toy) == eager


def test_mypy_checks_what_a_package_imports_only_when_asked(toy, cli):
    edit(toy / "instructions.py", "MOV = ", "WORD: int = ''\nMOV = ")
    (toy / "__init__.py").rename(toy / "target.py")
    (toy / "__init__.py").write_text(
        "from typing import TYPE_CHECKING\n"
        "if not TYPE_CHECKING:\n"
        "    def __getattr__(name):\n"
        "        if name != 'TARGET':\n            raise AttributeError(name)\n"
        "        from .target import TARGET\n        return TARGET\n"
    )
    said = cli("check", toy)
    assert said.status == 1 and "error[mypy]" in said.err and "instructions.py" in said.err


@pytest.mark.exhaustive
@pytest.mark.parametrize("damage", [lambda data: data[: len(data) // 2], lambda data: data[::-1]])
@pytest.mark.parametrize("files", ["*.data.*", "*.*"])
def test_a_damaged_mypy_cache_is_made_again(toy, installed, cli, damage, files):
    edit(toy / "instructions.py", "MOV = ", "WORD: int = ''\nMOV = ")
    first = cli("check", toy)
    for path in filter(os.path.isfile, installed.rglob(files)):
        path.write_bytes(damage(path.read_bytes()))
    edit(toy / "instructions.py", '"sub"', '"sbb"')
    assert cli("check", toy) == first and "error[mypy]" in first.err

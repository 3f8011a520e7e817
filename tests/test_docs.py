"""The examples of the manual run, each page in a folder of its own.

A block whose first line is `file: NAME` in a comment is written as that file, and one with
`from: NAME` is quoted from that example. Other `python` blocks run in one namespace.
In a `console` block each `$ ` line runs, and the lines below it must appear
in its output, in order; `...` stands for anything. Blocks in other languages do not run here.
"""

import os
import re
import shutil
import subprocess
import sysconfig

import pytest

from tests.reference import ROOT, tool

PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
BLOCK = re.compile(r"^```(\w*)\n(.*?)^```$", re.MULTILINE | re.DOTALL)
FILE = re.compile(r"(?:#|;|//|/\*) file: (\S+)")
QUOTE = re.compile(r"# from: (\S+)\n")
NEEDS = {r"^cc ": "cc", r"^cmp ": "cmp", r"^gpudsl import \S+\.td": "llvm-tblgen-22"}


def run_console(block):
    path = os.pathsep.join([sysconfig.get_path("scripts"), os.environ["PATH"]])
    for session in re.split(r"^\$ ", block.replace("\\\n", ""), flags=re.MULTILINE)[1:]:
        command, *expected = session.splitlines()
        for pattern, name in NEEDS.items():
            if re.search(pattern, command):
                tool(name)
        done = subprocess.run(
            command,
            shell=True,
            env=os.environ | {"PATH": path},
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
        )
        shows_fault = any(re.search(r"error\[|refuted", line) for line in expected)
        assert done.returncode == 0 or shows_fault, f"$ {command}\n{done.stdout}"
        rest = " ".join(done.stdout.split())
        for piece in (" ".join(p.split()) for line in expected for p in line.split("...")):
            assert piece in rest, f"$ {command}\nlacks: {piece}\n{done.stdout}"
            rest = rest[rest.index(piece) + len(piece) :]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_examples_run(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.syspath_prepend(tmp_path)
    shutil.copytree(ROOT / "defs" / "examples", tmp_path / "defs" / "examples")
    namespace = {"__name__": "manual"}
    for language, block in BLOCK.findall(page.read_text(encoding="utf-8")):
        if named := FILE.match(block):
            (tmp_path / named[1]).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / named[1]).write_text(block, encoding="utf-8")
        elif quoted := QUOTE.match(block):
            source = (tmp_path / "defs" / "examples" / quoted[1]).read_text(encoding="utf-8")
            pieces = block[quoted.end() :].split("...\n")
            assert [piece for piece in pieces if piece not in source] == []
        elif language == "python":
            exec(compile(block, page.name, "exec", dont_inherit=True), namespace)
        elif language == "console":
            run_console(block)


def prose_of(page):
    return BLOCK.sub("", page.read_text("utf-8"))


def links_of(page):
    """Each as a path and an anchor, either of which may be empty."""
    return re.findall(r"\]\((?!https?:)([^)#\s]*)#?([^)\s]*)\)", prose_of(page))


def anchors_of(page):
    """As GitHub makes them from headings."""
    headings = re.findall(r"(?m)^#+ (.*)", prose_of(page))
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    links = [(page.parent / (path or page.name), anchor) for path, anchor in links_of(page)]
    assert [path for path, _ in links if not path.exists()] == []
    assert [(path, at) for path, at in links if at and at not in anchors_of(path)] == []


def test_the_index_lists_every_page():
    index = ROOT / "docs" / "index.md"
    listed = {name for name, _ in links_of(index)} | {index.name}
    assert [page.name for page in PAGES[1:] if page.name not in listed] == []
    assert ("docs/index.md", "") in links_of(PAGES[0])

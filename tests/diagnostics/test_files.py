"""Reading text, writing all files or none, and quoting a line."""

import errno
import os
from pathlib import Path

import pytest

from gpudsl.diagnostics import Diagnostic, Error, Source, render, write_files
from gpudsl.diagnostics.files import decode_text


def tree(folder):
    return {path: path.is_file() and path.read_bytes() for path in folder.rglob("*")}


@pytest.mark.parametrize("step", ["write_bytes", "replace"])
@pytest.mark.parametrize("failing", range(4))
def test_a_failure_at_any_step_leaves_everything_as_it_was(tmp_path, monkeypatch, step, failing):
    for name in "ad":
        (tmp_path / name).write_text("old")
    before, real, calls = tree(tmp_path), getattr(Path, step), iter(range(99))

    def unreliable(path, argument):
        if next(calls) == failing:
            raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))
        return real(path, argument)

    files = {tmp_path / name: b"new" for name in ("a", "b", "in/side/c", "d")}
    monkeypatch.setattr(Path, step, unreliable)
    with pytest.raises(Error, match="No space left"):
        write_files(files)
    assert tree(tmp_path) == before
    assert write_files(files) == set(files)
    assert {path: data for path, data in tree(tmp_path).items() if data} == files
    assert write_files(files) == set()


def test_a_folder_in_the_way_stops_every_file(tmp_path):
    (tmp_path / "b").mkdir()
    with pytest.raises(Error, match="Is a directory"):
        write_files({tmp_path / "a": b"new", tmp_path / "b": b"new"})
    assert tree(tmp_path) == {tmp_path / "b": False}


@pytest.mark.parametrize("link", [os.link, os.symlink])
def test_an_input_is_not_overwritten_under_another_name(tmp_path, link):
    (source := tmp_path / "a.s").write_text("old")
    link(source, tmp_path / "other")
    with pytest.raises(Error, match="overwrite this input"):
        write_files({tmp_path / "other": b"new"}, [source])
    assert source.read_text() == "old"


def test_text_keeps_a_stray_byte():
    text = decode_text(b"\xef\xbb\xbfcaf\xc3\xa9\r\ncaf\xe9\r", "a.s")
    assert text.startswith("café\n")
    assert text.encode(errors="surrogateescape") == b"caf\xc3\xa9\ncaf\xe9\n"


def test_only_a_description_is_read_again_for_its_line(tmp_path):
    def shown(name):
        return render(Diagnostic("file", "wrong", Source(str(tmp_path / name), 1)))

    for name in ("a.py", "a.s", "huge.py"):
        (tmp_path / name).write_text("the line\n")
    os.truncate(tmp_path / "huge.py", 1 << 30)
    os.mkfifo(tmp_path / "pipe.py")
    assert [n for n in ("a.py", "a.s", "huge.py", "pipe.py") if "the line" in shown(n)] == ["a.py"]

"""Reading a `.ll` or `.bc` file through LLVM, and finding lines in it again."""

from __future__ import annotations

import re
import subprocess
import sys
from functools import cached_property
from importlib.util import find_spec

from gpudsl.diagnostics import Diagnostic, Error, Note, Source, error
from gpudsl.diagnostics.files import decode_text
from gpudsl.importers.llvmir import reprint
from gpudsl.importers.llvmir.ir import IRLine, Module
from gpudsl.importers.llvmir.parse import parse_module

MAX_BYTES = 256 << 20
MAX_BRACKETS = 1000
MAX_FAULTS = 50

_PARSE_ERROR = re.compile(r"<string>:(\d+):(\d+): error: (.*)")
_STRAY = re.compile("[\udc80-\udcff]")
_BRACKETS = re.compile(r'"[^"]*"|;.*|[\[({<\])}>]')


class IRFile:
    """A module, and the faults found in it so far."""

    def __init__(self, name: str, data: bytes) -> None:
        self.name = name
        self.faults: list[Diagnostic] = []
        self._text = None if data.startswith(reprint.BITCODE) else decode_text(data, name)
        self.module: Module = parse_module(self._verified(data), self.refuse)
        self.check()

    def _verified(self, data: bytes) -> str:
        if find_spec("llvmlite") is None:
            hint = "install it with `pip install 'gpudsl[llvmir]'`"
            raise error("missing-extra", "reading LLVM IR needs llvmlite", hint=hint)
        if self._text is not None:
            self._check_text(self._text)
            # `\E9` is that byte in a string or a quoted name, and nothing in a comment.
            data = _STRAY.sub(lambda byte: f"\\{ord(byte[0]) & 255:X}", self._text).encode()
        if self._text is not None and "Debug Info Version" not in self._text:
            try:
                return reprint.reprint(data)
            except RuntimeError as fault:
                raise Error(self._invalid(str(fault))) from None
        # LLVM ends its process on damaged bitcode, and on invalid IR that has debug information.
        command = [sys.executable, reprint.__file__]
        done = subprocess.run(command, input=data, capture_output=True, check=False)
        if done.returncode:
            report = done.stderr.decode(errors="replace").strip()
            raise Error(self._invalid(report or "LLVM cannot read the file"))
        return done.stdout.decode()

    def _check_text(self, text: str) -> None:
        """What LLVM would not survive, or would silently stop reading at."""
        if (at := text.find("\0")) >= 0:
            place = Source(self.name, text.count("\n", 0, at) + 1, 1)
            raise error("invalid-ir", "the file holds a NUL byte, so it is not LLVM IR", place)
        depth = 0
        for found in _BRACKETS.finditer(text):
            depth += (found[0] in "[({<") - (found[0] in "])}>")
            if depth > MAX_BRACKETS:
                place = Source(self.name, text.count("\n", 0, found.start()) + 1, 1)
                raise error("limit", f"brackets are nested more than {MAX_BRACKETS} deep", place)

    def _invalid(self, report: str) -> Diagnostic:
        if found := _PARSE_ERROR.search(report):
            number = min(int(found[1]), len(self._lines))
            place = Source(self.name, number, int(found[2]))
            return Diagnostic("invalid-ir", found[3], place, text=self._lines[number - 1])
        head, *rest = report.removeprefix("LLVM bitcode parsing error\n").strip().split("\n")
        # The verifier prints the instructions that it objects to, with no line numbers.
        shown = [line for line in rest if line.startswith(" ")][:2]
        place, text = self.find(IRLine(0, shown[0])) if shown else (Source(self.name), "")
        notes = tuple(Note(line.strip(), self.find(IRLine(0, line))[0]) for line in shown[1:])
        return Diagnostic("invalid-ir", head, place, notes=notes, text=text)

    @cached_property
    def _lines(self) -> list[str]:
        return (self._text or "").split("\n")

    def find(self, line: IRLine) -> tuple[Source, str]:
        """Where the file has what LLVM printed as `line`. For bitcode, that is the printed line."""
        text = line.text.split("\n")[0]
        if self._text is None:
            return Source(self.name, line.number), text
        start, end = 0, len(self._lines)
        if line.function:
            header = re.compile(rf'\s*define\b[^@]*@"?{re.escape(line.function)}"?\s*\(')
            start = next((n for n, own in enumerate(self._lines) if header.match(own)), 0)
            end = next((n for n in range(start + 1, end) if _DEFINE.match(self._lines[n])), end)
        wanted = _words(text)
        scores = ((_likeness(wanted, _words(self._lines[n])), -n) for n in range(start, end))
        score, index = max(scores, default=(0.0, 0))
        if score <= 0:
            return Source(self.name, start + 1), text
        return Source(self.name, 1 - index), self._lines[-index]

    def refuse(self, line: IRLine, reason: str) -> None:
        self.report(line, Diagnostic("unsupported-ir", reason))

    def report(self, line: IRLine, fault: Diagnostic) -> None:
        place, text = self.find(line)
        self.faults.append(
            Diagnostic(fault.code, fault.message, place, fault.hint, fault.notes, text=text)
        )
        if len(self.faults) >= MAX_FAULTS:
            self.check()

    def check(self) -> None:
        if self.faults:
            raise Error(*dict.fromkeys(self.faults))


_DEFINE = re.compile(r"\s*define\b")
_WORD = re.compile(r"[%@]?[-\w.$]+|;.*")


def _words(line: str) -> list[str]:
    return [word for word in _WORD.findall(line[:2000]) if word[0] != ";"]


def _likeness(printed: list[str], written: list[str]) -> float:
    """LLVM adds and renumbers things as it prints, so lines are compared by their shared words."""
    if not printed or not written:
        return 0
    shared = len(set(printed) & set(written)) / len({*printed, *written})
    return shared + (printed[0] == written[0])

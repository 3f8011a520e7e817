"""Disassembly as a file of text that assembles again."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from itertools import chain, pairwise

from gpudsl.diagnostics import Diagnostic, Error, Source, error, read_bytes
from gpudsl.diagnostics.files import decode_text, display_name
from gpudsl.mc.disasm.disassembler import Disassembler
from gpudsl.mc.disasm.hex_text import read_hex
from gpudsl.mc.object.reading import ELF_MAGIC, CodeSection, read_elf
from gpudsl.model.syntax import Dialect
from gpudsl.model.target import Model

MAX_INPUT = 1 << 28

_COLUMN = 64
_NOT_TEXT = re.compile("[\0-\x08\udc80-\udcff]")


def list_file(
    model: Model,
    whole: Callable[[], Model],
    path: str,
    cpu: str | None,
    features: str,
    binary: bool,
    space: str | None,
    show_bytes: bool,
) -> tuple[Iterator[str], list[Diagnostic]]:
    """The lines for a file of any of the three kinds, and warnings about it.

    `whole` gives the target with all its processors, for an object that is not `cpu`'s.
    """
    data, name = read_bytes(path, MAX_INPUT), display_name(path)
    dialect = model.dialect or Dialect()
    comment = (*dialect.comments, "//")[0] if show_bytes else ""
    if not data.startswith(ELF_MAGIC):
        if not binary:
            data = _from_hex(decode_text(data, name), name)
        return lines(Disassembler(model, cpu, features), data, space or "", comment), []
    found, warnings = read_elf(model, data, name), []
    if cpu and found.cpu is None:
        found = read_elf(whole(), data, name)
    if cpu is None and found.cpu is None and len(model.processors) > 1:
        message = f"{model.name} has no processor with the object's flags, {found.flags:#x}"
        raise error("elf", message, Source(name), "name the nearest one with --cpu")
    if cpu and found.cpu and model.processor(cpu).name != found.cpu:
        message = f"the object is for {found.cpu}, and is read as {cpu}"
        warnings.append(Diagnostic("elf", message, Source(name), severity="warning", text=""))
    disassembler = Disassembler(model, cpu or found.cpu, features)
    space = dialect.entry_space if space is None else space
    sections = (section_lines(disassembler, code, space, comment) for code in found.sections)
    return chain.from_iterable(sections), warnings


def _from_hex(text: str, name: str) -> bytes:
    """A stray byte may stand in a comment. Anywhere else it shows that the file is no text."""
    try:
        if (data := read_hex(text, name)) or not _NOT_TEXT.search(text):
            return data
    except Error as problem:
        if not any(_NOT_TEXT.search(fault.text or "") for fault in problem.diagnostics):
            raise
    raise error("file", "the file is not UTF-8 text", Source(name), "for raw bytes, give --binary")


def lines(
    disassembler: Disassembler, data: bytes, space: str, comment: str = "", address: int = 0
) -> Iterator[str]:
    """With a comment mark, each line ends with its address and bytes."""
    if not comment:
        return disassembler.lines(data, space)
    return (
        f"{item.text:{_COLUMN}} {comment} {address + item.offset:06x}: {bytes(item).hex()}"
        for item in disassembler.stream(data, space)
    )


def section_lines(
    disassembler: Disassembler, code: CodeSection, space: str, comment: str = ""
) -> Iterator[str]:
    """A section with its symbols as labels. Decoding starts afresh at each of them."""
    if code.name != ".text":
        yield f".section {_quoted(code.name)}"
    size = len(code.data)
    starts = sorted({0, size, *(offset for offset in code.labels if 0 <= offset <= size)})
    for start, end in pairwise([*starts, size]):
        yield from (f"{_quoted(name)}:" for name in code.labels.get(start, ()))
        decoded = lines(disassembler, code.data[start:end], space, comment, code.address + start)
        yield from (f"\t{line}" for line in decoded)


def _quoted(name: str) -> str:
    if re.fullmatch(r"[A-Za-z_.$][\w.$]*", name):
        return name
    return '"' + "".join(c if c.isprintable() and c not in '"\\' else "?" for c in name) + '"'

"""The disassembler."""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Iterable, Iterator
from itertools import chain, islice
from typing import Literal, overload

from gpudsl.diagnostics import did_you_mean, error
from gpudsl.mc.codec.bundles import BundleTracker
from gpudsl.mc.codec.forms import machine_for
from gpudsl.mc.inst import Data, Inst
from gpudsl.mc.syntax.branches import text_at
from gpudsl.mc.syntax.decoder import Decoder
from gpudsl.model.target import Model, expect_model

DATA_DIRECTIVES = {1: ".byte", 2: ".short", 4: ".long", 8: ".quad"}

BULK = 1 << 19
"""From so many bytes, printing in bulk saves more time than numpy takes to import."""


class Disassembler:
    """Decodes machine code for one processor.

    ```python
    for inst in Disassembler(gpudsl.load("mygpu"), cpu="mygpu2").disassemble(data):
        print(inst.offset, inst)
    ```
    """

    def __init__(
        self, model: Model, cpu: str | None = None, features: str | Iterable[str] = ""
    ) -> None:
        """`features` changes the processor's own, as in `"+a,-b"`."""
        expect_model(model)
        self._machine = machine_for(model, cpu, features)
        self._decoder = Decoder(self._machine)

    def disassemble(self, data: bytes, space: str = "", address: int = 0) -> list[Inst | Data]:
        """All of `data`. Bytes that decode to nothing come back as `Data`, and decoding goes on.

        `space` is the decoding space in which it starts, for a target that has several.
        `address` is that of its first byte, for the targets of branches.
        """
        return list(self.stream(data, space, address))

    def stream(self, data: bytes, space: str = "", address: int = 0) -> Iterator[Inst | Data]:
        """As `disassemble`, one at a time."""
        return self._decode(bytes(data), self._known(space), address, Inst)

    def lines(self, data: bytes, space: str = "", address: int = 0) -> Iterator[str]:
        """The text alone of each instruction, which is quicker."""
        data, space = bytes(data), self._known(space)
        encodings = (fixed.encoding for fixed in self._decoder.spaces[space])
        if len(data) < BULK or any(each.bundle or each.clause for each in encodings):
            return map(str, self._decode(data, space, address, None))
        return chain.from_iterable(self._in_bulk(data, space, address))

    def _in_bulk(self, data: bytes, space: str, origin: int) -> Iterator[Iterable[str]]:
        """The texts that were guessed, wherever decoding arrives at one of them."""
        from gpudsl.mc.disasm.bulk import BulkPrinter  # which imports numpy

        machine, among = self._machine, self._decoder.spaces[space]
        printer, offset = machine.once(("bulk", space), BulkPrinter, machine, among), 0
        while offset < len(data):
            starts, known, texts = printer.guess(data, offset)
            index = 0
            while (gap := known.find(0, index)) >= 0:
                yield islice(texts, gap - index)
                for item in self._decode(data, space, origin, Inst, offset := starts[gap]):
                    yield [item.text]
                    index = bisect_left(starts, offset := offset + item.size, gap)
                    if index == len(starts) or starts[index] == offset and known[index]:
                        break
                list(islice(texts, index - gap))  # the guesses that were passed over
            del texts  # so that the next chunk takes their memory

    def _known(self, space: str) -> str:
        if space not in self._decoder.roots:
            spaces = [name for name in self._decoder.roots if name]
            hint = did_you_mean(space, spaces) or f"it has {', '.join(spaces) or 'only one'}"
            raise error("unknown-space", f"there is no decoding space `{space}`", hint=hint)
        return space

    @overload
    def _decode(
        self, data: bytes, space: str, origin: int, make: type[Inst], offset: int = 0
    ) -> Iterator[Inst | Data]: ...
    @overload
    def _decode(
        self, data: bytes, space: str, origin: int, make: None
    ) -> Iterator[Inst | Data | str]: ...
    def _decode(
        self, data: bytes, space: str, origin: int, make: type[Inst] | None, offset: int = 0
    ) -> Iterator[Inst | Data | str]:
        roots, longest, from_bytes = self._decoder.roots, self._decoder.longest, int.from_bytes
        structure, root, structured = BundleTracker(space), roots[space], False
        limit = end = len(data)
        while offset < end:
            if structured:
                name, limit = structure.space_at(offset, end)
                space = name if name in roots else ""
                root = roots[space]
            window = from_bytes(data[offset : offset + longest], "little")
            node = root
            while mask := node.mask:
                node = node[window >> node.low & mask]
            for mask, value, opcode, mnemonic, size, frame, spell, leads, moves in node.candidates:
                if window & mask == value:
                    word = window
                    if frame:
                        word, size = frame(window)
                    after, text = offset + size, spell(mnemonic, word)
                    if text is not None and after <= limit:
                        if moves:
                            text = text_at(opcode, word, origin + offset)
                        text = text or opcode.definition.name
                        yield (
                            make(opcode, data[offset:after], text, offset, origin) if make else text
                        )
                        if structured or leads:
                            structure.step(opcode.codec, opcode.codec.state(word), after)
                            structured = True
                        break
            else:
                size = self._decoder.length(space, window, node.candidates)
                if size > (left := limit - offset):
                    size = left - left % self._machine.dialect.word_bytes or left
                after = offset + size
                yield self._data(data[offset:after], offset)
                structure.interrupt()
            offset = after

    def _data(self, data: bytes, offset: int) -> Data:
        dialect = self._machine.dialect
        unit = dialect.word_bytes
        unit = unit if unit in DATA_DIRECTIVES and not len(data) % unit else 1
        order: Literal["big", "little"] = "big" if dialect.big_endian else "little"
        words = (int.from_bytes(data[at : at + unit], order) for at in range(0, len(data), unit))
        text = ", ".join(f"{word:#0{2 * unit + 2}x}" for word in words)
        return Data(data, f"{DATA_DIRECTIVES[unit]} {text}", offset)

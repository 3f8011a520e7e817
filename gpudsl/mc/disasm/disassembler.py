"""The disassembler."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import Literal, overload

from gpudsl.diagnostics import did_you_mean, error
from gpudsl.mc.codec.bundles import BundleTracker
from gpudsl.mc.codec.forms import machine_for
from gpudsl.mc.inst import Data, Inst
from gpudsl.mc.syntax.branches import text_at
from gpudsl.mc.syntax.decoder import Decoder
from gpudsl.model.target import Model

DATA_DIRECTIVES = {1: ".byte", 2: ".short", 4: ".long", 8: ".quad"}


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
        self._machine = machine_for(model, cpu, features)
        self._spaces = Decoder(self._machine)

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
        return map(str, self._decode(bytes(data), self._known(space), address, None))

    def _known(self, space: str) -> str:
        if space not in self._spaces.roots:
            spaces = [name for name in self._spaces.roots if name]
            hint = did_you_mean(space, spaces) or f"it has {', '.join(spaces) or 'only one'}"
            raise error("unknown-space", f"there is no decoding space `{space}`", hint=hint)
        return space

    @overload
    def _decode(
        self, data: bytes, space: str, origin: int, make: type[Inst]
    ) -> Iterator[Inst | Data]: ...
    @overload
    def _decode(
        self, data: bytes, space: str, origin: int, make: None
    ) -> Iterator[Inst | Data | str]: ...
    def _decode(
        self, data: bytes, space: str, origin: int, make: type[Inst] | None
    ) -> Iterator[Inst | Data | str]:
        roots, longest, from_bytes = self._spaces.roots, self._spaces.longest, int.from_bytes
        structure, root, structured = BundleTracker(space), roots[space], False
        offset = 0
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
                size = self._spaces.length(space, window, node.candidates)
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

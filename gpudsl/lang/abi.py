"""A target's calling convention and data layout."""

from __future__ import annotations

from collections.abc import Sequence

from gpudsl.lang.registers import Register
from gpudsl.lang.sites import Site, authors_frame, fault

MAX_ALIGNMENT = 256


class Abi:
    """What a compiler needs beside the patterns. TableGen's CallingConv and CalleeSavedRegs.

    Abi(stack=SP, arguments=R[:8], results=R[:2], callee_saved=R[16:30])
    """

    def __init__(
        self,
        *,
        stack: Register,
        arguments: Sequence[Register],
        results: Sequence[Register],
        callee_saved: Sequence[Register],
        reserved: Sequence[Register] = (),
        link: Register | None = None,
        stack_alignment: int = 8,
        data_alignment: int = 8,
    ) -> None:
        """`stack` points at the lowest byte in use. At calls it is aligned to `stack_alignment`.

        Each word of a call takes the next of the `arguments`, and the rest go on the stack. The
        compiler never allocates a `reserved` register. `link` is for a call instruction that can
        put its return address in any register. No scalar is aligned beyond `data_alignment`.
        """
        lists = {
            "stack": [stack],
            "arguments": arguments,
            "results": results,
            "callee_saved": callee_saved,
            "reserved": reserved,
            "link": [] if link is None else [link],
        }
        for name, given in lists.items():
            if not isinstance(given, Sequence) or not all(isinstance(r, Register) for r in given):
                wanted = "a register" if name in ("stack", "link") else "a list of registers"
                raise fault("type-mismatch", f"`{name}` must be {wanted}", argument=[name])
        alignments = {"stack_alignment": stack_alignment, "data_alignment": data_alignment}
        for name, size in alignments.items():
            if not isinstance(size, int) or not 0 < size <= MAX_ALIGNMENT or size & size - 1:
                message = f"`{name}` must be a power of two up to {MAX_ALIGNMENT}, not {size!r}"
                raise fault("constant-range", message, argument=[name])
        self.stack, self.link = stack, link
        self.arguments, self.results = tuple(arguments), tuple(results)
        self.callee_saved, self.reserved = tuple(callee_saved), tuple(reserved)
        self.stack_alignment, self.data_alignment = stack_alignment, data_alignment
        frame = authors_frame()
        self.site = Site(frame.f_code, frame.f_lasti)

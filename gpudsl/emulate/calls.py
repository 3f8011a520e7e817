"""Calling one function of compiled code, by the target's calling convention."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np

from gpudsl.emulate.code import Fetched
from gpudsl.emulate.dispatch import Dispatch
from gpudsl.emulate.loading import DecodedImage, Image
from gpudsl.emulate.waves import Wave
from gpudsl.lowering.roles import FLOAT, WORD, WORD_BYTES, Roles
from gpudsl.mc.disasm.disassembler import Disassembler

STACK_BYTES = 1 << 20
_RETURNED = 0x1000
"""The return address of the call, where there is no code."""


class CalledCode(DecodedImage):
    def __init__(self, image: Image, decoder: Disassembler) -> None:
        super().__init__(image, decoder)
        self.image = image

    def fetch(self, address: int) -> Fetched | None:
        return None if address == _RETURNED else super().fetch(address)


class FunctionCall:
    """What a caller does before and after, as the generated back end does it."""

    def __init__(self, roles: Roles, dispatch: Dispatch, returns: Any) -> None:
        self._roles, self._dispatch = roles, dispatch
        self._word = np.dtype(f"{dispatch.memory.order}u{WORD_BYTES}")
        try:
            self._result = np.zeros(1, np.dtype(returns).newbyteorder(dispatch.memory.order))
        except TypeError:
            raise dispatch.fault(f"`returns` must be a numpy type, not {returns!r}") from None
        if self._result.dtype.kind not in "iufb" or self._result.itemsize > 2 * WORD_BYTES:
            raise dispatch.fault(f"a function returns a number of up to 64 bits, not {returns!r}")
        kinds = [kind for kind, _ in self._words(self._result[0])]
        self._result_places = list(self._places(roles.abi.results, kinds))

    def _words(self, value: np.generic) -> list[tuple[str, int]]:
        """In the order of memory. A narrow integer is extended."""
        if value.itemsize < WORD_BYTES:
            number = int(value.view("u2") if value.dtype.kind == "f" else value)
            return [(WORD, number % (1 << 8 * WORD_BYTES))]
        held = np.array([value], value.dtype.newbyteorder(self._dispatch.memory.order))
        kind = FLOAT if isinstance(value, np.float32) else WORD
        return [(kind, word) for word in held.view(self._word).tolist()]

    def _places(self, registers: tuple[str, ...], kinds: Sequence[str]) -> Iterator[str | None]:
        """Each word's register as assembly names it, or None where there is none left."""
        words, floats = (self._roles.passing(registers, kind) for kind in (WORD, FLOAT))
        free = {WORD: words, FLOAT: floats or words}
        for kind in kinds:
            yield self._text(free[kind].pop(0)) if free[kind] else None

    def _text(self, name: str) -> str:
        return self._roles.model.register_named[name].asm

    def _arguments(self) -> Iterator[tuple[str, int]]:
        dispatch = self._dispatch
        if None in self._result_places:
            yield WORD, dispatch.memory.add(self._result, "the result")
        for index, value in enumerate(dispatch.args):
            if isinstance(value, float) and not isinstance(value, np.generic):
                value = np.float32(value)
            if isinstance(value, np.number | np.bool_) and value.itemsize <= 2 * WORD_BYTES:
                yield from self._words(value)
            else:
                yield WORD, int(np.frombuffer(dispatch.argument(index, WORD_BYTES), self._word)[0])

    def enter(self, wave: Wave) -> None:
        roles, given = self._roles, list(self._arguments())
        places = self._places(roles.abi.arguments, [kind for kind, _ in given])
        on_stack = []
        for place, (_, word) in zip(places, given, strict=True):
            if place:
                wave[place] = word
            else:
                on_stack.append(word)
        size = WORD_BYTES * len(on_stack)
        size += -size % roles.abi.stack_alignment
        stack = np.zeros((STACK_BYTES + size) // WORD_BYTES, self._word)
        first = STACK_BYTES // WORD_BYTES
        stack[first : first + len(on_stack)] = on_stack
        top = self._dispatch.memory.add(stack, "the stack") + STACK_BYTES
        wave[self._text(roles.abi.stack)] = top - roles.pushed
        if roles.pushed:
            stack[first - 1] = _RETURNED
        else:
            wave[self._text(roles.link)] = _RETURNED

    def result(self, wave: Wave) -> int | float:
        places = [place for place in self._result_places if place]
        if len(places) == len(self._result_places):
            words = np.array([np.ravel(wave[place])[0] for place in places], self._word)
            if self._result.itemsize >= WORD_BYTES:
                self._result = words.view(self._result.dtype)
            else:
                self._result = words.astype(f"u{self._result.itemsize}").view(
                    self._result.dtype.type
                )
        found: int | float = self._result[0].item()
        return found

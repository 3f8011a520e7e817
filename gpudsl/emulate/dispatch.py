"""A launch as a target's platform sees it, and how one starts where the platform says nothing."""

from __future__ import annotations

import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple, TypeAlias

import numpy as np

from gpudsl.diagnostics import Error, Source, error
from gpudsl.emulate.arrays import Array
from gpudsl.emulate.code import Listing
from gpudsl.emulate.loading import DecodedImage, Image, from_bytes, from_text
from gpudsl.emulate.memory import DeviceMemory
from gpudsl.emulate.scheduling import Flight
from gpudsl.emulate.toolbox import Toolbox
from gpudsl.model.registers import Register
from gpudsl.model.target import Model

Argument: TypeAlias = np.ndarray[Any, Any] | np.generic | int | float | bytes
"""An array is passed by its address, and the others by value."""
Triple: TypeAlias = tuple[int, int, int]
LANE_BYTES = 1 << 12
"""Of each memory of a lane, where no kernel states a size."""


class StartingWaves:
    """The waves of some groups, before their first instruction. Each has a row in the arrays."""

    def __init__(self, flight: Flight, block: Triple) -> None:
        self._flight, threads = flight, flight.threads
        self.group: Sequence[Array] = list(
            np.array(flight.groups)[flight.state.groups].T[:, :, None]
        )
        """Its group's x, y and z."""
        self.wave: Array = np.arange(len(threads))[:, None] % flight.per_group
        """Its number in its group."""
        x, y, _ = block
        self.thread: Sequence[Array] = threads % x, threads // x % y, threads // (x * y)
        """Each lane's x, y and z in the group."""

    def __setitem__(self, register: Register | str, value: Array | int) -> None:
        """Sets a register of up to 64 bits: a virtual one, or one as assembly names it."""
        if isinstance(register, str):
            register = self._flight.state.cells.spelt(register)
        bits = np.uint64(value % 2**64) if isinstance(value, int) else value
        self._flight.set(register, np.atleast_2d(bits))


class ReadyKernel(NamedTuple):
    """What a platform makes of a `Dispatch`."""

    listing: Listing
    entry: int
    start: Callable[[StartingWaves], None]
    """Sets the registers with which waves start. The mask and the modes have theirs already."""
    sizes: Mapping[str, int] = {}
    """By name, the bytes of each memory that a group or a lane has."""
    features: str = ""
    """The changes of features with which it runs, as in `+a,-b`."""


@dataclass
class Dispatch:
    """A launch that has been asked for."""

    _tools: Toolbox
    code: bytes | str
    file: str
    """What messages call the code."""
    kernel: str
    grid: Triple
    block: Triple
    args: Sequence[Argument]
    shared: int
    """The bytes that each group is to have besides those that the kernel states."""
    memory: DeviceMemory
    _addresses: dict[int, int] = field(default_factory=dict)

    @property
    def model(self) -> Model:
        return self._tools.model

    @property
    def cpu(self) -> str | None:
        return self._tools.cpu

    @property
    def features(self) -> str:
        return self._tools.features

    def model_with(self, changes: str) -> Model:
        """The description with changes of features."""
        return self._tools.model_with(changes)

    def load(self) -> Image:
        """Puts machine code in memory. Text is assembled, and an object is linked."""
        if isinstance(self.code, str):
            return from_text(self._tools.translator, self.code, self.file, self.memory)
        return from_bytes(self.model, self.cpu, self.code, self.file, self.memory)

    def listing(self, image: Image, features: str = "", may_end: bool = False) -> Listing:
        """With `may_end`, a wave ends where the code does."""
        return DecodedImage(image, self._tools.decoder(features), may_end)

    def fault(self, message: str, hint: str = "") -> Error:
        return error("run-argument", message, Source(self.file), hint)

    def expect(self, count: int) -> None:
        """That so many arguments are given."""
        if len(self.args) != count:
            takes = f"{count} argument{'s' * (count != 1)}"
            raise self.fault(f"`{self.kernel}` takes {takes}, not {len(self.args)}")

    def argument(self, index: int, size: int | None = None) -> bytes:
        """Its bytes, which must be `size` if that is known. An array's are its address."""
        value, name = self.args[index], f"argument {index + 1}"
        order = self.memory.order
        if isinstance(value, np.ndarray):
            if id(value) not in self._addresses:
                self._addresses[id(value)] = self.memory.add(value, name)
            value = np.dtype(f"u{self.memory.address_bytes}").type(self._addresses[id(value)])
        elif not isinstance(value, np.generic | bytes):
            value = self._typed(value, size, name)
        if isinstance(value, np.generic):
            value = np.array(value, value.dtype.newbyteorder(order)).tobytes()
        if size is not None and len(value) != size:
            what = "an address" if isinstance(self.args[index], np.ndarray) else "the one given"
            raise self.fault(
                f"{name} of `{self.kernel}` has {size} bytes, and {what} has {len(value)}"
            )
        return value

    def _typed(self, value: object, size: int | None, name: str) -> np.generic:
        if isinstance(value, float) and size in (2, 4, 8):
            return np.array(value, f"f{size}")[()]  # type: ignore[return-value]
        if isinstance(value, int) and size in (1, 2, 4, 8):
            if not -(1 << 8 * size - 1) <= value < 1 << 8 * size:
                raise self.fault(f"{value} does not fit the {size} bytes of {name}")
            return np.array(value % (1 << 8 * size), f"u{size}")[()]  # type: ignore[return-value]
        hint = "give a numpy array, or a numpy scalar such as numpy.int32(5)"
        raise self.fault(f"the size of {name}, a {type(value).__name__}, is not known", hint)


def plain_launch(dispatch: Dispatch) -> ReadyKernel:
    """At the label, with the arguments and the thread's number where `Execution` says."""
    model, image = dispatch.model, dispatch.load()
    execution, named = model.execution, model.register_named
    places = [named[name] for name in execution.arguments] if execution else []
    if len(dispatch.args) > len(places):
        message = (
            f"{model.name} has registers for {len(places)} arguments, not {len(dispatch.args)}"
        )
        raise dispatch.fault(message, "list them in `Execution(arguments=...)`")
    values = []
    for index, (place, given) in enumerate(zip(places, dispatch.args, strict=False)):
        size = (place.bits or 32) // 8
        data = dispatch.argument(index, None if isinstance(given, np.generic) else size)
        if len(data) > size:
            raise dispatch.fault(
                f"argument {index + 1} has {len(data)} bytes, and {place.asm} {size}"
            )
        values.append(int.from_bytes(data, "big" if dispatch.memory.order == ">" else "little"))

    def start(waves: StartingWaves) -> None:
        for place, value in zip(places, values, strict=False):
            waves[place] = value
        if execution and execution.thread_id:
            group, thread = _flat(waves.group, dispatch.grid), _flat(waves.thread, dispatch.block)
            waves[named[execution.thread_id]] = group * math.prod(dispatch.block) + thread

    entry = image.address_of(dispatch.kernel, dispatch.file) if image.symbols else image.base
    memories = execution.memories if execution else ()
    sizes = {m.name: dispatch.shared if m.scope == "group" else LANE_BYTES for m in memories}
    return ReadyKernel(dispatch.listing(image, may_end=True), entry, start, sizes)


def _flat(place: Sequence[Array], sizes: Triple) -> Array:
    found: Array = place[0] + sizes[0] * (place[1] + sizes[1] * place[2])
    return found

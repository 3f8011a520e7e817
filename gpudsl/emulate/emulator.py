"""The emulator."""

from __future__ import annotations

import itertools
import math
import operator
import os
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cached_property
from typing import Any, NamedTuple

from gpudsl.diagnostics import Diagnostic, error
from gpudsl.emulate.calls import CalledCode, FunctionCall
from gpudsl.emulate.code import Listing, NoCode
from gpudsl.emulate.cohort import ENDED
from gpudsl.emulate.dispatch import (
    LANE_BYTES,
    Argument,
    Dispatch,
    ReadyKernel,
    StartingWaves,
    Triple,
    plain_launch,
)
from gpudsl.emulate.loading import DecodedImage, from_text
from gpudsl.emulate.memory import DeviceMemory
from gpudsl.emulate.scheduling import Flight, Setting
from gpudsl.emulate.toolbox import Toolbox
from gpudsl.emulate.waves import Executed, Wave, executed
from gpudsl.lowering.roles import Roles
from gpudsl.model.resolve import resolve
from gpudsl.model.target import Model
from gpudsl.model.types import width

MAX_STEPS = 1_000_000
"""By default, of one wave."""
MAX_THREADS = 1 << 16
"""Of a group."""
MAX_OWNED = 1 << 30
"""Bytes of the memories of one group and its lanes."""
_LANES_IN_FLIGHT = 1 << 14
"""So many that numpy's cost for each call is small, and so few that registers stay in the cache."""
_BYTES_IN_FLIGHT = 1 << 26
_GROUP_BYTES = 1 << 16
"""Of each memory of its group, for a wave that no kernel has asked for."""


class Launched(NamedTuple):
    """What came of a launch, besides the arrays."""

    steps: int
    """How many instructions all the waves ran."""
    warnings: tuple[Diagnostic, ...]
    """With `check_unwritten`, the reads of what nothing had written."""


class Emulator:
    """Runs a target's code by the behaviours of its instructions.

    ```python
    gpu = Emulator("mygpu", cpu="mygpu2")
    gpu.launch(code, "saxpy", grid=(4, 1, 1), block=(256, 1, 1), args=[np.float32(2.5), x, y])
    ```
    """

    def __init__(
        self,
        target: Model | str | os.PathLike[str],
        cpu: str | None = None,
        features: str | Iterable[str] = "",
        *,
        max_steps: int = MAX_STEPS,
        check_unwritten: bool = False,
    ) -> None:
        """A wave that runs more than `max_steps` instructions is at fault.

        `check_unwritten` reports each read of a register or of a group's or a lane's memory that
        nothing has written.
        """
        features = features if isinstance(features, str) else ",".join(features)
        self._tools, self._max_steps = Toolbox(target, cpu, features, check_unwritten), max_steps
        self.model = self._tools.model
        self._tools.compiler()

    def _memory(self) -> DeviceMemory:
        dialect = self.model.dialect
        bits = max(map(width, self.model.pointer_types))
        return DeviceMemory(bits, bool(dialect and dialect.big_endian))

    def _setting(self, kernel: ReadyKernel, memory: DeviceMemory) -> Setting:
        compiler = self._tools.compiler(kernel.features)
        return Setting(compiler, kernel.listing, memory, kernel.sizes, self._max_steps, {}, {})

    def _platform(self, name: str) -> Any:
        companions = self.model.companions
        return getattr(companions["platform"]() if "platform" in companions else None, name, None)

    def _wave(self, flight: Flight, row: int) -> Wave:
        def assemble(text: str) -> tuple[Listing, int]:
            if read := self._platform("read_lines"):
                given = self.model, self._tools.cpu, self._tools.features
                listing, entry = read(*given, text, flight.state.device)
                return listing, entry
            image = from_text(
                self._tools.translator, text, "<text>", flight.state.device, is_whole=False
            )
            return DecodedImage(image, self._tools.decoder(), may_end=True), image.base

        return Wave(flight, row, assemble)

    def wave(self) -> Wave:
        """A wave with no program yet. Every lane is on, and its registers are 0."""
        return self._wave(self._idle(self._memory()), 0)

    def _idle(self, memory: DeviceMemory) -> Flight:
        compiler = self._tools.compiler()
        spaces = compiler.cells.execution.memories
        sizes = {
            each.name: _GROUP_BYTES if each.scope == "group" else LANE_BYTES for each in spaces
        }
        setting = Setting(compiler, NoCode(), memory, sizes, self._max_steps, {}, {})
        flight = Flight(setting, [(0, 0, 0)], compiler.cells.lanes, 0)
        flight.status[:] = ENDED
        return flight

    def _dispatch(
        self,
        code: bytes | str,
        kernel: str,
        grid: Sequence[int] | int,
        block: Sequence[int] | int,
        args: Sequence[Argument],
        shared: int,
        file: str,
    ) -> Dispatch:
        if not isinstance(code, str | bytes | bytearray | memoryview):
            message = f"the code must be text or bytes, not {type(code).__name__}"
            hint = "give the contents of a file, or the `str()` of a program"
            raise error("run-argument", message, hint=hint)
        dispatch = Dispatch(
            self._tools, code if isinstance(code, str) else bytes(code), file,
            kernel, _triple(grid, "grid"), _triple(block, "block"), list(args), shared,
            self._memory(),
        )  # fmt: skip
        if math.prod(dispatch.block) > MAX_THREADS:
            raise error("limit", f"a group may have at most {MAX_THREADS:,} threads")
        if shared < 0:
            raise error("run-argument", "`shared` must not be negative")
        return dispatch

    def _prepare(self, *given: Any) -> tuple[Dispatch, ReadyKernel]:
        dispatch = self._dispatch(*given)
        return dispatch, (self._platform("prepare_launch") or plain_launch)(dispatch)

    def _flights(
        self, dispatch: Dispatch, ready: ReadyKernel, setting: Setting, groups: Iterator[Triple]
    ) -> Iterator[Flight]:
        cells, threads = setting.compiler.cells, math.prod(dispatch.block)
        lanes = threads + -threads % cells.lanes
        copies = {"device": 0, "group": 1, "lane": lanes}
        owned = sum(ready.sizes.get(m.name, 0) * copies[m.scope] for m in cells.execution.memories)
        if owned > MAX_OWNED:
            raise error("limit", f"a group may have at most {MAX_OWNED >> 20} MiB of its own")
        count = max(1, min(_LANES_IN_FLIGHT // lanes, _BYTES_IN_FLIGHT // (owned or 1)))
        while some := list(itertools.islice(groups, count)):
            flight = Flight(setting, some, threads, ready.entry)
            ready.start(StartingWaves(flight, dispatch.block))
            yield flight

    def launch(
        self,
        code: bytes | str,
        kernel: str,
        grid: Sequence[int] | int = 1,
        block: Sequence[int] | int = 1,
        args: Sequence[Argument] = (),
        *,
        shared: int = 0,
        file: str = "<code>",
        trace: Callable[[Executed], object] | None = None,
        progress: Callable[[int, int, int], object] | None = None,
    ) -> Launched:
        """Runs a kernel to its end. `grid` counts groups, and `block` the threads of one.

        `code` is a code object, an object or assembly, which messages call `file`. Arrays among
        `args` change in place. Each group gets `shared` more bytes than the kernel states.
        `trace` is told of each instruction that each wave runs. `progress` is told now and then
        how many groups are done, of how many, and how many instructions have run.
        """
        dispatch, ready = self._prepare(code, kernel, grid, block, args, shared, file)
        steps = done = 0

        def tick(more: int) -> None:
            nonlocal steps
            steps += more
            if progress:
                progress(done, math.prod(dispatch.grid), steps)

        def watch(*what: Any) -> None:
            for each in executed(*what) if trace and what[3] else ():
                trace(each)  # type: ignore[misc]

        setting = self._setting(ready, dispatch.memory)._replace(
            watch=watch if trace else None, tick=tick
        )
        wide, high, deep = dispatch.grid
        groups = ((x, y, z) for z in range(deep) for y in range(high) for x in range(wide))
        for flight in self._flights(dispatch, ready, setting, groups):
            flight.run()
            done += len(flight.groups)
        tick(0)
        return Launched(steps, tuple(setting.unwritten.values()))

    @cached_property
    def _roles(self) -> Roles:
        if self.model.abi is None:
            hint = "give its `Target` an `abi=Abi(...)`"
            raise error("run-argument", f"{self.model.name} has no calling convention", hint=hint)
        roles = Roles(resolve(self.model, self._tools.cpu, self._tools.features), self.model.abi)
        if not (roles.link or roles.pushed):
            raise error("run-argument", f"{self.model.name} has no instruction that calls")
        return roles

    def call(
        self,
        code: bytes | str,
        name: str,
        *args: Argument,
        returns: Any = "int32",
        file: str = "<code>",
    ) -> int | float:
        """Links an object or assembly, calls a function in it, and gives its result.

        An `int` or a `float` is passed in 32 bits, a numpy scalar in its own size, and an array as
        its address. `returns` is the result's numpy type. Each call has the globals afresh.
        """
        dispatch = self._dispatch(code, name, 1, 1, args, 0, file)
        call = FunctionCall(self._roles, dispatch, returns)
        listing = CalledCode(dispatch.load(), self._tools.decoder())
        entry, wave = listing.image.address_of(name, file), self._idle(dispatch.memory)
        call.enter(self._wave(wave, 0))
        wave.restart(0, listing, entry)
        wave.run()
        return call.result(self._wave(wave, 0))

    def start(
        self,
        code: bytes | str,
        kernel: str,
        grid: Sequence[int] | int = 1,
        block: Sequence[int] | int = 1,
        args: Sequence[Argument] = (),
        *,
        shared: int = 0,
        file: str = "<code>",
        group: Triple = (0, 0, 0),
    ) -> list[Wave]:
        """As `launch`, but it only sets up one group, and gives its waves to be stepped."""
        dispatch, ready = self._prepare(code, kernel, grid, block, args, shared, file)
        if len(group) != 3 or not all(
            0 <= n < size for n, size in zip(group, dispatch.grid, strict=True)
        ):
            raise error("run-argument", f"the grid {dispatch.grid} has no group {group}")
        setting = self._setting(ready, dispatch.memory)
        flight = next(self._flights(dispatch, ready, setting, iter([group])))
        return [self._wave(flight, row) for row in range(flight.per_group)]


def _triple(sizes: Sequence[int] | int, name: str) -> Triple:
    try:
        given = [operator.index(n) for n in (sizes if isinstance(sizes, Iterable) else [sizes])]
    except TypeError:
        given = []
    if not 1 <= len(given) <= 3 or not all(0 < n < 1 << 32 for n in given):
        message = f"`{name}` must be one to three integers from 1 to 2**32 - 1, not {sizes!r}"
        raise error("run-argument", message)
    x, y, z = (*given, 1, 1)[:3]
    return x, y, z

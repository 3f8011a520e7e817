"""The root of a description."""

from __future__ import annotations

import sys
from collections.abc import Callable, Sequence
from types import ModuleType

import msgspec

from gpudsl.lang.abi import Abi
from gpudsl.lang.encoding import MAX_WIDTH
from gpudsl.lang.execution import Execution
from gpudsl.lang.sites import Site, authors_frame, fault
from gpudsl.lang.templates import is_compound
from gpudsl.lang.types import IntType, i64, type_name
from gpudsl.model.patterns import Hook
from gpudsl.model.syntax import Dialect


class Target:
    """A target: its name, and the modules whose definitions it has, in their order.

    The module that makes it comes last, unless it is listed. With a `dialect`, it has an assembler.

        TARGET = Target("toy", [registers, arithmetic], pointer_types=[i32])
    """

    def __init__(
        self,
        name: str,
        modules: Sequence[ModuleType] = (),
        *,
        description: str = "",
        pointer_types: Sequence[type[IntType]] = (i64,),
        dialect: Dialect | None = None,
        first_opcode: int = 322,
        hooks: Sequence[Hook] = (),
        common: type | None = None,
        timing: Callable[[], Sequence[ModuleType]] | None = None,
        abi: Abi | None = None,
        execution: Execution | None = None,
        glossary: Callable[[str, str], str] | None = None,
    ) -> None:
        """`first_opcode` leaves room for LLVM's generic opcodes, of which LLVM 22 has 322.

        `common` is an `@operand` class that every instruction has, such as a guard. Its `asm` has
        `$instruction` where the rest of the text goes, and its `encode` gives its own fields.
        `timing` imports and returns more modules, with tables of `gpudsl.pipeline`. It is called
        only for the tools that read those, so they cost the assembler nothing.
        With an `abi`, the target can be exported as a compiler back end.
        `execution` says what a wave is, for the emulator.
        `glossary` gives an instruction's description, from its name and the one that it states.
        """
        if common is not None and not is_compound(common):
            raise fault("type-mismatch", "`common` must be an `@operand` class")
        if not isinstance(name, str) or not name:
            raise fault("type-mismatch", "a target's first argument is its name")
        if isinstance(modules, ModuleType) or not all(isinstance(m, ModuleType) for m in modules):
            hint = "it finds the definitions in them, and in its own module, by itself"
            raise fault("type-mismatch", "a Target takes a list of imported modules", hint)
        if not isinstance(dialect, Dialect | None):
            raise fault("type-mismatch", "`dialect` must be an instance", "write `Dialect()`")
        try:
            msgspec.convert(msgspec.to_builtins(dialect), Dialect | None)
        except (msgspec.ValidationError, TypeError) as problem:
            raise fault("type-mismatch", f"in the dialect: {problem}") from None
        for length in dialect.lengths if dialect else ():
            if not 0 < length.size <= MAX_WIDTH // 8 or length.value & ~length.mask:
                message = f"a length has 1 to {MAX_WIDTH // 8} bytes, and a value within its mask"
                raise fault("bits-range", f"{message}, unlike {length}")
        if not isinstance(abi, Abi | None):
            raise fault("type-mismatch", "`abi` must be an `Abi`", "it is in `gpudsl.abi`")
        if not isinstance(execution, Execution | None):
            raise fault("type-mismatch", "`execution` must be an instance", "write `Execution()`")
        if not (timing is None or callable(timing)):
            raise fault("type-mismatch", "`timing` must be a function that returns modules")
        if not (glossary is None or callable(glossary)):
            raise fault("type-mismatch", "`glossary` must be a function of a name and a text")
        if not pointer_types:
            raise fault("type-mismatch", "a target needs a pointer type")
        frame = authors_frame()
        home = sys.modules.get(frame.f_globals.get("__name__", ""))
        self.name, self.description = name, description
        self.modules = tuple(dict.fromkeys([*modules, *([home] if home else [])]))
        self.pointer_types = tuple(map(type_name, pointer_types))
        self.dialect, self.first_opcode, self.hooks = dialect, first_opcode, tuple(hooks)
        self.common, self.abi, self.execution = common, abi, execution
        self.timing, self.glossary = timing, glossary
        self.site = Site(frame.f_code, frame.f_lasti)

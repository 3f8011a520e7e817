"""A kernel and its functions as one program for the emulator.

PTX leaves calls to ptxas, so this gives them a convention of its own. The caller passes the address
of each argument and result in a register. The callee takes its frame from a stack in local memory,
and if it may be running already, saves its registers there.
"""

from collections.abc import Mapping
from typing import NamedTuple, TypeAlias

from gpudsl import Diagnostic, Model
from gpudsl.launch import DeviceMemory, Fetched, Listing, MachineRegister, Trap
from gpudsl.platform import (
    Const,
    MachineOperand,
    SymbolOperand,
    Virtual,
    Written,
    type_width,
)

from .layout import IN_FRAME, Reach, ReachedFunction, StaticMemory, aligned
from .module import PtxStatement, PtxVariable
from .operands import SINK

FIRST, STEP = 0x1000, 8
"""Addresses of code are not 0, and are even, as C++ needs them to be."""
RECURSION_BYTES = 1 << 15
"""What each thread's stack has besides, where a function may call itself."""
LOCAL, WORD = 5, 8


class _Place:
    """An address in the code, which may not be known yet."""

    address = 0


_Value: TypeAlias = MachineRegister | _Place | int


class _Step(NamedTuple):
    instruction: str
    """'' where the text says why nothing can be run."""
    operands: Mapping[str, _Value]
    line: int
    text: str
    """'' for one that the source does not have."""


def _own(name: str) -> MachineRegister:
    """No name of PTX has a space."""
    return MachineRegister(name, name, 64)


STACK, RETURN = _own("the stack pointer"), _own("the return address")


class PtxProgram(Listing):
    def __init__(
        self, model: Model, reach: Reach, memory: DeviceMemory, parameters: Mapping[str, int]
    ) -> None:
        """`parameters` has the address of each of the kernel's."""
        self.model, self.reach, self.memory = model, reach, memory
        self.static = StaticMemory(reach, memory)
        self.special = {each.asm: each for each in model.registers}
        self.steps: list[_Step] = []
        self.entries = {name: _Place() for name in reach.functions}
        self.registers: dict[str, MachineRegister] = {}
        self.first_values: dict[MachineRegister, int] = {}
        variables = (each for f in reach.functions.values() for each in f.variables.values())
        self.frame_align = max(
            [WORD, *(each.align for each in variables if each.space in IN_FRAME)]
        )
        recursive = reach.recursive()
        self.local_bytes = RECURSION_BYTES * bool(recursive)
        # The lanes at the lowest address go first, so a caller's wait for those in a callee.
        for function in reversed(reach.functions.values()):
            given = parameters if function is reach.kernel else None
            self.local_bytes += _Linker(self, function, given, function in recursive).link()
        self.static.initialise({name: place.address for name, place in self.entries.items()})
        self.entry = self.entries[reach.kernel.source.name].address

    def _step(self, address: int) -> _Step | None:
        index, between = divmod(address - FIRST, STEP)
        return self.steps[index] if 0 <= index < len(self.steps) and not between else None

    def fetch(self, address: int) -> Fetched | None:
        if (step := self._step(address)) is None:
            raise Trap("run-address", "there is no code at this address")
        if not step.instruction:
            raise Trap("run-address", step.text)
        operands = {
            name: value.address if isinstance(value, _Place) else value
            for name, value in step.operands.items()
        }
        return Fetched(self.model.instruction_named[step.instruction], operands, STEP, step.text)

    def name(self, address: int) -> str:
        return f"line {step.line}" if (step := self._step(address)) else hex(address)

    def register(self, text: str) -> MachineRegister | None:
        return self.registers.get(text)

    def placed(self, address: int, fault: Diagnostic) -> Diagnostic:
        if (step := self._step(address)) is None:
            return fault
        return self.reach.module.file.diagnostic(fault.code, fault.message, step.line, fault.hint)


class _Linker:
    """Adds one function to a program."""

    def __init__(
        self,
        program: PtxProgram,
        function: ReachedFunction,
        parameters: Mapping[str, int] | None,
        recursive: bool,
    ) -> None:
        """Only the kernel that is launched has the addresses of its `parameters`."""
        self._program, self._function, self._source = program, function, function.source
        self._is_kernel, self._recursive = parameters is not None, recursive
        self._registers: dict[str, MachineRegister] = {}
        self._symbols: dict[str, _Value] = dict(parameters or {})
        self._labels = {name: _Place() for name in function.source.labels}
        self._end, self._line = _Place(), function.source.line
        self._frame = 0
        self._offsets: dict[MachineRegister, int] = {}
        """For each variable in the frame, the register with its address."""

    def link(self) -> int:
        """The bytes of its frame."""
        program, source = self._program, self._source
        entry, body = program.entries[source.name], _Place()
        if not source.defined or source.kernel != self._is_kernel:
            why = "is a kernel" if source.kernel else "is defined in another module"
            self._mark(entry)
            program.steps.append(_Step("", {}, source.line, f"`{source.name}` {why}"))
            return 0
        self._mark(body)
        starting: dict[int, list[str]] = {}
        for name, index in source.labels.items():
            starting.setdefault(index, []).append(name)
        for index, statements in enumerate([*self._function.statements, []]):
            for name in starting.get(index, ()):
                self._mark(self._labels[name])
            for statement in statements:
                self._statement(statement)
        self._line = source.line
        self._mark(self._end)
        self._add_tables()
        if not self._is_kernel:
            return self._leave_and_enter(entry, body)
        self._emit("EXIT")
        entry.address = body.address
        program.first_values[STACK] = aligned(self._frame, program.frame_align)
        return program.first_values[STACK] if len(program.entries) > 1 else self._frame

    def _mark(self, place: _Place) -> None:
        place.address = FIRST + STEP * len(self._program.steps)

    def _emit(self, instruction: str, text: str = "", /, **operands: _Value) -> None:
        self._program.steps.append(_Step(instruction, operands, self._line, text))

    def _move(self, to: MachineRegister, value: _Value) -> None:
        self._emit("MOV_ADDR64" if isinstance(value, _Place) else "MOV_i64_r", dst=to, a=value)

    def _load(self, to: MachineRegister, base: _Value, offset: int = 0, bits: int = 64) -> None:
        name = "LD_ZEXT_i16_i8_ari_64" if bits < 16 else f"LD_i{min(bits, 64)}_ari_64"
        self._emit(name, dst=to, space=LOCAL, addr=base, addr_offset=offset)

    def _store(self, base: _Value, offset: int, value: _Value, bits: int = 64) -> None:
        name = "ST_TRUNC_i16_i8_ari_64" if bits < 16 else f"ST_i{min(bits, 64)}_ari_64"
        self._emit(name, src=value, space=LOCAL, addr=base, addr_offset=offset)

    def _register(self, name: str, bits: int = 64) -> MachineRegister:
        if name not in self._registers:
            own = name if self._is_kernel else f"{name} of {self._source.name}"
            self._registers[name] = self._program.registers[own] = MachineRegister(own, own, bits)
        return self._registers[name]

    def _allocate(self, name: str, size: int, align: int) -> _Value:
        offset = aligned(self._frame, align)
        self._frame = offset + size
        if self._is_kernel:
            return offset
        self._offsets[self._register(f"the address of {name}")] = offset
        return self._register(f"the address of {name}")

    def _symbol(self, name: str) -> _Value:
        program, source = self._program, self._source
        if name not in self._symbols:
            module = program.reach.module
            variable = self._function.variables.get(name) or module.variables.get(name)
            found: _Value
            if name in self._labels:
                found = self._labels[name]
            elif name in source.tables:
                found = program.memory.reserve(WORD * (source.tables[name].text.count(",") + 1))
            elif variable is None:
                found = program.entries[module.functions[name].name]
            elif variable in source.parameters or variable in source.results:
                found = self._register(f"the address of {name}")
            elif variable.space in IN_FRAME:
                found = self._allocate(name, variable.size, variable.align)
            else:
                found = program.static.address[id(variable)]
            self._symbols[name] = found
        return self._symbols[name]

    def _value(self, operand: MachineOperand | Written) -> _Value:
        if isinstance(operand, Virtual):
            bits = 128 if operand.name == SINK else type_width(operand.type)
            return self._program.special.get(operand.name) or self._register(operand.name, bits)
        if isinstance(operand, SymbolOperand):
            return self._symbol(operand.name)
        if isinstance(operand, Const):
            return operand.value
        if isinstance(operand, int | float):
            return int(operand)
        return self._program.model.register_named[operand.register]

    def _statement(self, statement: PtxStatement) -> None:
        self._line, after = statement.line, _Place()
        name, operands = statement.instruction.instruction, statement.instruction.operands
        if statement.guard:
            skip = "BRA_IF" if statement.negated else "BRA_UNLESS"
            self._emit(skip, p=self._value(statement.guard), target=after)
        if statement.callee:
            self._call(statement, statement.callee)
        elif name == "RET" and not self._is_kernel:
            self._emit("BRA", statement.text, a=self._end)
        else:
            names = self._program.model.instruction_named[name].operands
            values = dict(zip(names, map(self._value, operands), strict=True))
            self._emit(name, statement.text, **values)
        self._mark(after)

    def _call(self, call: PtxStatement, callee: Virtual | SymbolOperand) -> None:
        back, returned = _Place(), []
        for index, given in enumerate((*call.results, *call.arguments)):
            variable = self._function.variables.get(getattr(given, "name", ""))
            if isinstance(given, SymbolOperand) and variable and variable.space == "param":
                address = self._value(given)
            else:
                address = self._allocate(f"slot {len(self._program.steps)}", WORD, WORD)
                if index >= len(call.results):
                    self._store(address, 0, self._value(given))
                elif isinstance(register := self._value(given), MachineRegister):
                    returned.append((register, address))
            self._move(_own(f"argument {index}"), address)
        self._move(RETURN, back)
        self._emit(call.instruction.instruction, call.text, callee=self._value(callee))
        self._mark(back)
        for register, address in returned:
            self._load(register, address, bits=register.bits)

    def _add_tables(self) -> None:
        file = self._program.reach.module.file
        for name, (line, text, scope) in self._source.tables.items():
            data = b""
            for word in map(str.strip, text.split(",")):
                label = scope.find(word)
                if label is None or label.name not in self._labels:
                    raise file.fault("asm-symbol", f"`{word[:80]}` is no label", line)
                data += self._labels[label.name].address.to_bytes(WORD, "little")
            if isinstance(address := self._symbols.get(name), int):
                self._program.memory.add(data, f"the list `{name}`", address)

    def _leave_and_enter(self, entry: _Place, body: _Place) -> int:
        """The code at both ends of a function, once its frame and its registers are known."""
        program, source, link = self._program, self._source, self._register("the link")
        passed = [
            (each, self._register(f"the address of {each.name}"), self._held(each))
            for each in (*source.results, *source.parameters)
        ]
        saved = list(self._registers.values()) if self._recursive else []
        if any(each.bits > 64 and not each.name.startswith(f"{SINK} ") for each in saved):
            message = "a function that may call itself cannot have 128-bit registers"
            raise program.reach.module.file.fault("limit", message, source.line)
        program.first_values.update(dict.fromkeys(saved, 0))
        start = aligned(self._frame, WORD)
        size = aligned(start + WORD * len(saved), program.frame_align)
        for _, address, register in passed[: len(source.results)]:
            if register:
                self._store(address, 0, register, register.bits)
        self._move(RETURN, link)
        self._emit("ADD_i64_ri", dst=STACK, a=STACK, b=-size)
        for index, register in enumerate(saved):
            self._load(register, STACK, start + WORD * index)
        self._emit("BRA", a=RETURN)

        self._mark(entry)
        for index, register in enumerate(saved):
            self._store(STACK, start + WORD * index, register)
        self._move(link, RETURN)
        for index, (_, address, register) in enumerate(passed):
            self._move(address, _own(f"argument {index}"))
            if register and index >= len(source.results):
                self._load(register, address, bits=register.bits)
        for register, offset in self._offsets.items():
            self._emit("ADD_i64_ri", dst=register, a=STACK, b=offset)
        self._emit("ADD_i64_ri", dst=STACK, a=STACK, b=size)
        self._emit("BRA", a=body)
        return size

    def _held(self, variable: PtxVariable) -> MachineRegister | None:
        """The register of a parameter or a result that is in one."""
        own = variable.register
        return self._register(own.name, type_width(own.type)) if own else None

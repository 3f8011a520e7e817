"""What one kernel reaches of a module, and where its variables lie."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from gpudsl import Error
from gpudsl.launch import DeviceMemory
from gpudsl.platform import SymbolOperand, Virtual

from .module import PtxFunction, PtxModule, PtxStatement, PtxVariable
from .statements import StatementParser

MAX_VARIABLES = 1 << 30
"""Bytes, of all in global and constant memory."""
IN_FRAME = ("local", "param")


def aligned(offset: int, align: int) -> int:
    return -(-offset // align) * align


@dataclass(eq=False)
class ReachedFunction:
    source: PtxFunction
    statements: list[list[PtxStatement]]
    """What each of its body's became."""
    variables: dict[str, PtxVariable]
    callees: list["ReachedFunction"] = field(default_factory=list)
    calls_indirectly: bool = False
    has_address_taken: bool = False


class Reach:
    """The functions and variables that a kernel can come to. Only those are parsed and laid out."""

    def __init__(self, parser: StatementParser, module: PtxModule, kernel: PtxFunction) -> None:
        self._parser, self.module = parser, module
        self.functions: dict[str, ReachedFunction] = {}
        """The kernel, then each after one that names it."""
        self.variables: dict[int, PtxVariable] = {}
        """Those in no frame, by `id`."""
        self._pending: list[ReachedFunction | PtxVariable] = []
        self.kernel = self._function(kernel)
        while self._pending:
            found = self._pending.pop()
            if isinstance(found, ReachedFunction):
                self._follow(found)
            else:
                for address in found.addresses:
                    self._named(address.symbol, found.line, None)

    def _fault(self, message: str, line: int) -> Error:
        return self.module.file.fault("asm-symbol", message, line)

    def _function(self, source: PtxFunction) -> ReachedFunction:
        if source.name not in self.functions:
            own = (*source.parameters, *source.results, *source.variables)
            statements = self._parser.each(self.module.file, source)
            found = ReachedFunction(source, statements, {each.name: each for each in own})
            self._pending.append(self.functions.setdefault(source.name, found))
        return self.functions[source.name]

    def _follow(self, function: ReachedFunction) -> None:
        for statement in (each for group in function.statements for each in group):
            named = statement.instruction.operands
            if statement.callee is not None:
                named = tuple(
                    each for each in statement.arguments if isinstance(each, SymbolOperand)
                )
                function.calls_indirectly |= isinstance(statement.callee, Virtual)
                if isinstance(statement.callee, SymbolOperand):
                    function.callees.append(self._callee(statement.callee.name, statement))
            for symbol in named:
                if isinstance(symbol, SymbolOperand):
                    self._named(symbol.name, statement.line, function)

    def _callee(self, name: str, call: PtxStatement) -> ReachedFunction:
        callee = self.module.functions.get(name)
        if callee is None or callee.kernel:
            raise self._fault(f"`{name}` is no `.func`, and so cannot be called", call.line)
        given = len(call.arguments), len(call.results)
        if given != (wanted := (len(callee.parameters), len(callee.results))):
            message = "`{}` has {} parameters and {} results, and the call {} and {}"
            raise self._fault(message.format(name, *wanted, *given), call.line)
        return self._function(callee)

    def _named(self, name: str, line: int, user: ReachedFunction | None) -> None:
        if user and (name in user.source.labels or name in user.source.tables):
            return
        if variable := (user and user.variables.get(name)) or self.module.variables.get(name):
            if variable.external and variable.space != "shared":
                raise self._fault(f"`{name}` is defined in another module", line)
            if variable.space not in IN_FRAME and id(variable) not in self.variables:
                self._pending.append(self.variables.setdefault(id(variable), variable))
        elif function := self.module.functions.get(name):
            self._function(function).has_address_taken = True
        else:
            raise self._fault(f"`{name}` is no variable, function or label", line)

    def _called_by(self, function: ReachedFunction) -> Iterator[ReachedFunction]:
        yield from function.callees
        if function.calls_indirectly:
            yield from (each for each in self.functions.values() if each.has_address_taken)

    def recursive(self) -> set[ReachedFunction]:
        """All that may call themselves, and some that only lie between such functions."""
        calls = {each: set(self._called_by(each)) for each in self.functions.values()}
        left = set(calls)
        while True:
            called = {callee for each in left for callee in calls[each]}
            kept = {each for each in left & called if calls[each] & left}
            if kept == left:
                return left
            left = kept


class StaticMemory:
    """The addresses of the variables that are in no frame, each within its own space."""

    def __init__(self, reach: Reach, memory: DeviceMemory) -> None:
        self._reach, self._memory = reach, memory
        self.address: dict[int, int] = {}
        """By a variable's `id`."""
        self.shared_bytes, total = 0, 0
        variables = sorted(reach.variables.values(), key=lambda each: each.line)
        dynamic = [each for each in variables if each.space == "shared" and each.external]
        for variable in variables:
            if variable.space != "shared":
                if (total := total + variable.size) > MAX_VARIABLES:
                    message = f"a kernel's variables may take {MAX_VARIABLES >> 20} MiB"
                    raise reach.module.file.fault("limit", message, variable.line)
                self.address[id(variable)] = memory.reserve(variable.size)
            elif not variable.external:
                self.address[id(variable)] = aligned(self.shared_bytes, variable.align)
                self.shared_bytes = self.address[id(variable)] + variable.size
        # Every array of no size starts where the launch's own shared memory does.
        self.shared_bytes = aligned(self.shared_bytes, max([1, *(each.align for each in dynamic)]))
        self.address.update((id(each), self.shared_bytes) for each in dynamic)

    def initialise(self, functions: dict[str, int]) -> None:
        """Given the address of each function."""
        module = self._reach.module
        for variable in self._reach.variables.values():
            if variable.space == "shared":
                continue
            data = bytearray(variable.size)
            data[: len(variable.data)] = variable.data
            for offset, size, name, addend, _, skip in variable.addresses:
                target = module.variables.get(name)
                at = self.address[id(target)] if target else functions[module.functions[name].name]
                value = (at + addend >> 8 * skip) % (1 << 8 * size)
                data[offset : offset + size] = value.to_bytes(size, "little")
            held = bytes(data) if variable.space == "const" else data
            self._memory.add(held, f"`{variable.name}`", self.address[id(variable)])

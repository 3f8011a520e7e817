"""Runs a module selected for NVPTX, one thread at a time.

The evaluator runs what computes. Memory and control flow are read from the printed PTX, and each
state space is a window of its own, so that an access in the wrong space or out of line fails.
"""

import re
from functools import cache

from gpudsl.mc import Printer
from gpudsl.model.machine import GENERIC, Virtual
from gpudsl.model.trees import Apply, Const
from gpudsl.model.types import signed, width
from gpudsl.verify import Evaluator, Value
from tests.importers.llvmir.host import stand_in

WINDOW = 1 << 20
SPACES = {"global": 1, "shared": 3, "const": 4, "local": 5, "param": 6}
CODE = 7
MAX_STEPS = 200_000


class Simulator:
    def __init__(self, selector, selected):
        self._selected, self._nodes = selected, selector.model.node_named
        self._format = cache(Printer(selector.model, selector.features).format)
        self._evaluator = Evaluator(selector.model, selector.features, self._intrinsic)
        self._functions = {function.name: function for function in selected.functions}
        self._memory = {space: bytearray() for space in SPACES.values()}
        # Even, since C++ marks a pointer to a virtual member by its low bit.
        self._symbols = {name: CODE * WINDOW + 2 * n for n, name in enumerate(self._functions)}
        self.registers = {}
        for variable in selected.variables:
            data = variable.data or bytes(variable.size or 4096)
            self._symbols[variable.name] = self._allocate(variable.space, data, variable.align)
        spaces = {variable.name: variable.space for variable in selected.variables}
        for variable in selected.variables:
            for pointer in variable.pointers:
                at = self._symbols[pointer.symbol] + pointer.addend
                at += _base(spaces[pointer.symbol]) if pointer.generic else 0
                place = _base(variable.space) + self._symbols[variable.name] + pointer.offset
                self._bytes(place, 8)[:] = at.to_bytes(8, "little")

    def _allocate(self, space, data, align):
        """An address in that space. Only a global one is a generic one too."""
        memory = self._memory[space]
        # No more aligned than it must be.
        memory += bytes((align - len(memory)) % (2 * align)) + data
        return space * WINDOW + len(memory) - len(data) - _base(space)

    def _bytes(self, generic, size):
        space, offset = divmod(generic, WINDOW)
        assert offset + size <= len(self._memory[space]), f"{generic:#x} is outside memory"
        return memoryview(self._memory[space])[offset : offset + size]

    def _intrinsic(self, tree, args):
        name = self._nodes[tree.node].intrinsic.removeprefix("llvm.nvvm.")
        if name.startswith("shfl"):
            name += f".{args[1].type}" * (args[1].type not in name)
        return [stand_in(name, [arg.bits for arg in args], self.registers)]

    def call(self, name, args):
        """A bytearray is passed by address and may be written; the rest are ctypes values."""
        buffers = {n: a for n, a in enumerate(args) if isinstance(a, bytearray)}
        places = {n: self._allocate(SPACES["global"], data, 64) for n, data in buffers.items()}
        raw = [
            places[n].to_bytes(8, "little") if n in places else bytes(a) for n, a in enumerate(args)
        ]
        self._run(name, raw)
        for index, data in buffers.items():
            data[:] = self._bytes(places[index], len(data))
        if places:
            del self._memory[SPACES["global"]][min(places.values()) - WINDOW :]

    def _run(self, name, arguments):
        function, blocks = self._functions[name], self._selected.code[name].blocks
        symbols, state = dict(self._symbols), {}
        slots = [function.result, *(s for c in function.calls for s in (*c.arguments, c.result))]
        for space, storages in (("param", filter(None, slots)), ("local", function.stack)):
            for storage in storages:
                symbols[storage.name] = self._allocate(
                    SPACES[space], bytes(storage.size), storage.align
                )
        for storage, data in zip(function.parameters, arguments, strict=True):
            assert len(data) == storage.size
            symbols[storage.name] = self._allocate(SPACES["param"], data, storage.align)
        state.update((name, Value("i64", at)) for name, at in symbols.items())
        code, starts = [], {}
        for label, block in blocks.items():
            starts[label] = len(code)
            code += block

        def slot(storage):
            return self._bytes(_base(SPACES["param"]) + symbols[storage.name], storage.size)

        at, calls = 0, {call.name: call for call in function.calls}
        for _ in range(MAX_STEPS):
            instruction, at = code[at], at + 1
            text = "" if instruction.instruction in GENERIC else self._format(instruction)
            if branch := re.fullmatch(r"(?:@(!?)(\S+)\s+)?bra\S*\s+(\S+);", text):
                if not branch[2] or _bits(state[branch[2]]) != bool(branch[1]):
                    at = starts[branch[3]]
            elif text.startswith("ret"):
                return function.result and bytes(slot(function.result))
            elif text.startswith("call"):
                found = re.search(r"\s(?:\((\$call\d+)\w*\), )?(\S+), \((\$call\d+)?", text)
                site = calls.get(found[1] or found[3])
                callee = list(self._functions)[(_bits(state[found[2]]) - CODE * WINDOW) // 2]
                result = self._run(callee, [bytes(slot(a)) for a in site.arguments] if site else [])
                if site and site.result:
                    slot(site.result)[:] = result
            elif text.startswith(("ld.", "st.", "atom.", "cvta.")):
                self._access(instruction, text, state)
            elif not text.startswith(("fence", "membar")):
                assert not text.startswith("trap")
                self._evaluator.execute(instruction, state)
        raise AssertionError(f"{name} does not end")

    def _access(self, instruction, text, state):
        mnemonic, *operands = re.findall(r"\[.*\]|[^\s,{};]+", text)
        kind, *parts, data_type = mnemonic.split(".")
        base = next((_base(SPACES[part]) for part in parts if part in SPACES), 0)
        types = {o.name: o.type for o in instruction.operands if isinstance(o, Virtual)}
        size = int(data_type[1:]) // 8

        def read(word):
            if word in state:
                return _bits(state[word])
            return int(word[2:], 16) if word[:2] in ("0f", "0d") else int(word, 0)

        def write(register, number):
            state[register] = Value(types[register], number % (1 << width(types[register])))

        if kind == "cvta":
            write(operands[0], read(operands[1]) + (-base if "to" in parts else base))
            return
        (address,) = (word for word in operands if word.startswith("["))
        at = (base + sum(map(read, address[1:-1].split("+")))) % (1 << 64)
        values = [word for word in operands if word != address]
        count = 1 if kind == "atom" else len(values)
        assert at % (size * count) == 0, f"misaligned: {text}"
        assert all(at // WINDOW == SPACES[part] for part in parts if part in SPACES), text
        for index, register in enumerate(values[:count]):
            memory = self._bytes(at + index * size, size)
            new = old = int.from_bytes(memory, "little")
            if kind == "st":
                new = read(register)
            else:
                args = [read(word) % (1 << size * 8) for word in values[count:]]
                new = self._update(parts[-1], data_type, old, *args) if args else old
                write(register, signed(old, size * 8) if data_type[0] == "s" else old)
            memory[:] = (new % (1 << size * 8)).to_bytes(size, "little")

    def _update(self, operation, data_type, old, value, swapped=None):
        if operation in ("cas", "exch", "inc", "dec"):
            return {
                "cas": swapped if old == value else old,
                "exch": value,
                "inc": 0 if old >= value else old + 1,
                "dec": value if old == 0 or old > value else old - 1,
            }[operation]
        of = ("f" if data_type[0] == "f" else "i") + data_type[1:]
        node = data_type[0] * (operation in ("min", "max") or of[0] == "f") + operation
        tree = Apply(node, (of,), (Const(of, old), Const(of, value)))
        return self._evaluator.evaluate(tree, {})[0].bits


def _base(space):
    return 0 if space == SPACES["global"] else space * WINDOW


def _bits(value):
    assert not value.undefined, "an undefined value is used"
    return value.bits

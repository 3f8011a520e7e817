"""Branches, calls, and the ends of functions and threads."""

from typing import TypeAlias

from gpudsl import (
    Effect,
    Flag,
    Label,
    Symbol,
    Value,
    f16,
    f32,
    f64,
    i1,
    i16,
    i32,
    i64,
    instruction,
    iPTR,
    let,
    no_pattern,
    node,
    v2f16,
)
from gpudsl.behaviour import jump, read, resized, stop
from gpudsl.nodes import br, brcond, trap

from .classes.instructions import PTX, Act0, Act1
from .classes.operands import Reg
from .classes.vectors import Four, LoadResult, Two
from .execution import DEVICE
from .nodes import not_
from .processors import PTX60


@instruction
class Branch(PTX):
    """Jump to a label where a predicate holds."""

    asm = "@$p bra $target;"

    def pattern(self, p: Reg[i1], target: Label) -> Effect:
        return brcond(p, target)


@instruction
class BranchUnless(PTX):
    """Jump to a label where a predicate does not hold."""

    asm = "@!$p bra $target;"

    def pattern(self, p: Reg[i1], target: Label) -> Effect:
        return brcond(not_(p), target)


@instruction
class BranchThrough(PTX):
    """Jump to the label with this index in a list of `.branchtargets`."""

    asm = "brx.idx $index, $targets;"
    may_load = True

    def pattern(self, index: Reg[i32], targets: Symbol[iPTR]) -> Effect:
        no_pattern()

    def behaviour(self, index: Reg[i32], targets: Symbol[iPTR]) -> None:
        jump(DEVICE.load(i64, read(i64, targets) + resized(i64, index) * 8))


with let(flags=[Flag.Branch, Flag.Terminator]):
    BRX_IDX = BranchThrough(flags=[Flag.IndirectBranch, Flag.Barrier], requires=[PTX60])
    BRA = Act1[Label]("bra.uni", br, flags=[Flag.Barrier])
    BRA_IF = Branch()
    BRA_UNLESS = BranchUnless()


@node(side_effects=True)
class ret(Effect):
    """Returns. The result is already in its parameter."""

    def behaviour(self) -> None:
        """That is a kernel's. The launch makes a function's a branch to its caller."""
        stop()


@node("exit", side_effects=True, convergent=True, intrinsic="llvm.nvvm.exit")
class exit_(Effect):
    """Ends the thread."""

    def behaviour(self) -> None:
        stop()


RET = Act0("ret", ret, flags=[Flag.Return, Flag.Barrier, Flag.Terminator])
EXIT = Act0("exit", exit_)
TRAP = Act0("trap", trap, flags=[Flag.Trap])

# Arguments and results pass through `.param` variables, which a call only names. Its `arguments`
# are all their names as one symbol, and a `prototype` is the label of a `.callprototype`.
Name: TypeAlias = Symbol[iPTR]


@node(side_effects=True, convergent=True)
class call(Effect):
    result: Name
    callee: Name
    arguments: Name


@node(side_effects=True, convergent=True)
class call_void(Effect):
    callee: Name
    arguments: Name


@node(side_effects=True, convergent=True)
class call_indirect(Effect):
    result: Name
    callee: Value[i64]
    arguments: Name
    prototype: Name


@node(side_effects=True, convergent=True)
class call_indirect_void(Effect):
    callee: Value[i64]
    arguments: Name
    prototype: Name


@instruction
class Calling(PTX):
    """The launch puts the code that passes arguments, and the way back, around it."""

    def behaviour(self, callee: Value[i64]) -> None:
        jump(read(i64, callee))


@instruction
class Call(Calling):
    """Call a function by name."""

    asm = "call ($result), $callee, ($arguments);"

    def pattern(self, result: Name, callee: Name, arguments: Name) -> Effect:
        return call(result, callee, arguments)


@instruction
class CallVoid(Calling):
    """Call a function by name, with no result."""

    asm = "call $callee, ($arguments);"

    def pattern(self, callee: Name, arguments: Name) -> Effect:
        return call_void(callee, arguments)


@instruction
class CallIndirect(Calling):
    """Call a function through a pointer."""

    asm = "call ($result), $callee, ($arguments), $prototype;"

    def pattern(self, result: Name, callee: Reg[i64], arguments: Name, prototype: Name) -> Effect:
        return call_indirect(result, callee, arguments, prototype)


@instruction
class CallIndirectVoid(Calling):
    """Call a function through a pointer, with no result."""

    asm = "call $callee, ($arguments), $prototype;"

    def pattern(self, callee: Reg[i64], arguments: Name, prototype: Name) -> Effect:
        return call_indirect_void(callee, arguments, prototype)


with let(flags=[Flag.Call]):
    CALL = Call()
    CALL_VOID = CallVoid()
    CALL_INDIRECT = CallIndirect()
    CALL_INDIRECT_VOID = CallIndirectVoid()

LoadParamMemV2I8 = LoadResult[Two[i16]]("v2.b8")
LoadParamMemV2I16 = LoadResult[Two[i16]]("v2.b16")
LoadParamMemV2I32 = LoadResult[Two[i32]]("v2.b32")
LoadParamMemV2I64 = LoadResult[Two[i64]]("v2.b64")
LoadParamMemV2F16 = LoadResult[Two[f16]]("v2.b16")
LoadParamMemV2F16x2 = LoadResult[Two[v2f16]]("v2.b32")
LoadParamMemV2F32 = LoadResult[Two[f32]]("v2.f32")
LoadParamMemV2F64 = LoadResult[Two[f64]]("v2.f64")
LoadParamMemV4I8 = LoadResult[Four[i16]]("v4.b8")
LoadParamMemV4I16 = LoadResult[Four[i16]]("v4.b16")
LoadParamMemV4I32 = LoadResult[Four[i32]]("v4.b32")
LoadParamMemV4F16 = LoadResult[Four[f16]]("v4.b16")
LoadParamMemV4F16x2 = LoadResult[Four[v2f16]]("v4.b32")
LoadParamMemV4F32 = LoadResult[Four[f32]]("v4.f32")

"""SOPK: a scalar register and a 16-bit immediate."""

from gpudsl import (
    Flag,
    i32,
    i64,
    let,
)
from gpudsl.nodes import add, mul, saddo

from ..formats.scalar.sopk import (
    BranchWith,
    Call,
    Compare,
    Fork,
    GetRegister,
    Move,
    MoveImmediateIf,
    SetRegister,
    SetRegisterToLiteral,
    Update,
    Version,
    Wait,
)
from ..registers import EXEC, MODE, SCC
from .sopc import CONDITIONS

with let(selectable=False):
    S_MOVK_I32 = Move(flags=[Flag.MoveImm, Flag.Rematerializable])
    S_CMOVK_I32 = MoveImmediateIf()
    S_CMPK = {
        f"S_CMPK_{name}": Compare(condition, signed=n < 6)
        for n, (name, condition) in enumerate(CONDITIONS.items())
    }
    S_ADDK_I32 = Update(add, defs=[SCC], scc=lambda a, b: saddo(a, b).results[1])
    S_MULK_I32 = Update(mul)

S_CALL_B64 = Call()
S_GETREG_B32 = GetRegister(may_load=True, side_effects=True)

with let(uses=[MODE], defs=[MODE], side_effects=True):
    S_SETREG_B32 = SetRegister()
    S_SETREG_IMM32_B32 = SetRegisterToLiteral()

with let(uses=[EXEC], defs=[EXEC], flags=[Flag.Branch, Flag.Terminator]):
    S_CBRANCH_I_FORK = Fork(i64, side_effects=True, description="Splits a wave by a mask")
    S_SUBVECTOR_LOOP_BEGIN = BranchWith(i32, description="Starts code that each half-wave runs")
    S_SUBVECTOR_LOOP_END = BranchWith(i32, description="Goes back for the other half-wave")

S_VERSION = Version()
S_WAITCNT_VSCNT = Wait()
S_WAITCNT_VMCNT = Wait()
S_WAITCNT_EXPCNT = Wait()
S_WAITCNT_LGKMCNT = Wait()

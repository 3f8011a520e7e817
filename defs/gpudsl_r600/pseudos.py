"""Instructions without an encoding, which a back end expands after selection."""

from typing import Annotated

from gpudsl import (
    Effect,
    Flag,
    Imm,
    InRegister,
    Instruction,
    Kinds,
    RegisterClass,
    Satisfies,
    Value,
    f32,
    i1,
    i32,
    instruction,
    no_pattern,
    node,
    operand,
    v4f32,
)
from gpudsl_r600.formats import UNENCODED
from gpudsl_r600.nodes import cube, dot_slots
from gpudsl_r600.operands import (
    OFF,
    ON,
    ZERO,
    FloatSource,
    Gpr,
    OutputModifier,
    PredicateSelect,
)
from gpudsl_r600.registers import (
    R600_Predicate_Bit,
    R600_TReg32_W,
    R600_TReg32_X,
    R600_TReg32_Y,
    R600_TReg32_Z,
)
from gpudsl_r600.textures import Resource, Sampler, is_shadow


@instruction
class Pseudo(Instruction):
    flags = (Flag.Pseudo,)


@instruction
class MaskWrite(Pseudo):
    """Clears the `write` bit of the instruction that gives its operand."""

    asm = "MASK_WRITE $src"
    flags = (Flag.UsesCustomInserter,)
    side_effects = True

    def pattern(self, src: Gpr[f32]) -> Effect:
        no_pattern()


@instruction
class SetPredicate(Pseudo):
    """Becomes the PRED_SET instruction whose opcode is `opcode`, comparing with zero."""

    asm = "PRED_X $dst, $src0, $opcode, $modifiers"
    side_effects = True

    def pattern(
        self, src0: Gpr[i32], opcode: Imm[i32], modifiers: Imm[i32]
    ) -> Annotated[Value[i32], InRegister(R600_Predicate_Bit)]:
        no_pattern()


@operand
class Product:
    """One of the four slots of a dot product."""

    src0: FloatSource
    src1: FloatSource
    update_exec_mask: Imm[i1] = OFF
    update_pred: Imm[i1] = OFF
    write: Imm[i1] = ON
    omod: OutputModifier = ZERO
    dst_rel: Imm[i1] = OFF
    clamp: Imm[i1] = OFF
    pred_sel: PredicateSelect = ZERO
    asm = "$src0, $src1"


@instruction
class Dot(Pseudo):
    """Becomes a group of four DOT4 slots."""

    asm = "DOT4 $dst, $x, $y, $z, $w"
    flags = (Flag.Predicable,)
    allow = UNENCODED

    def pattern(
        self,
        x: Product,
        y: Product,
        z: Product,
        w: Product,
        literal: Imm[i32] = ZERO,
        literal1: Imm[i32] = ZERO,
    ) -> Gpr[f32]:
        return dot_slots(x.src0, x.src1, y.src0, y.src1, z.src0, z.src1, w.src0, w.src1)


@instruction
class Cube(Pseudo):
    """Becomes a group of four CUBE slots."""

    asm = "CUBE $dst $src0"

    def pattern(self, src0: Gpr[v4f32]) -> Gpr[v4f32]:
        return cube(src0)


@node()
class txd(Value[v4f32]):
    """Samples a texture with the gradients given."""

    coordinates: Value[v4f32]
    horizontal: Value[v4f32]
    vertical: Value[v4f32]
    resource: Imm[i32]
    sampler: Imm[i32]
    target: Imm[i32]


@instruction
class SampleWithGradients(Pseudo):
    """Becomes two TEX_SET_GRADIENTS and a TEX_SAMPLE_G or TEX_SAMPLE_C_G."""

    mnemonic: str
    targets: Satisfies

    asm = "$mnemonic $dst, $src0, $src1, $src2, $resource, $sampler, $target"
    flags = (Flag.UsesCustomInserter,)
    side_effects = True

    def kinds(self) -> Kinds:
        return {"target": [self.targets]}

    def pattern(
        self,
        src0: Gpr[v4f32],
        src1: Gpr[v4f32],
        src2: Gpr[v4f32],
        resource: Resource,
        sampler: Sampler,
        target: Imm[i32],
    ) -> Gpr[v4f32]:
        return txd(src0, src1, src2, resource, sampler, target)


@instruction
class InterpolatePair(Instruction):
    """Two channels of parameter `src0`, at the barycentric coordinates `src1` and `src2`."""

    mnemonic: str
    channels: tuple[RegisterClass, RegisterClass]

    asm = "$mnemonic $src0 $src1 $src2 : $dst0 $dst1"
    side_effects = True

    def kinds(self) -> Kinds:
        return {f"dst{n}": [InRegister(channel)] for n, channel in enumerate(self.channels)}

    def pattern(
        self,
        src0: Imm[i32],
        src1: Annotated[Value[f32], InRegister(R600_TReg32_Y)],
        src2: Annotated[Value[f32], InRegister(R600_TReg32_X)],
    ) -> tuple[Value[f32], Value[f32]]:
        no_pattern()


@instruction
class LoadParameter(Instruction):
    """All of parameter `src0`, as it is at the first vertex."""

    asm = "INTERP_LOAD $src0 : $dst"
    side_effects = True

    def pattern(self, src0: Imm[i32]) -> Gpr[v4f32]:
        no_pattern()


MASK_WRITE = MaskWrite()
PRED_X = SetPredicate()
DOT_4 = Dot()
CUBE_pseudo = Cube()
TXD = SampleWithGradients("TXD", Satisfies(lambda target: ~is_shadow(target)))
TXD_SHADOW = SampleWithGradients("TXD_SHADOW", Satisfies(is_shadow))
INTERP_PAIR_XY = InterpolatePair("INTERP_PAIR_XY", (R600_TReg32_X, R600_TReg32_Y))
INTERP_PAIR_ZW = InterpolatePair("INTERP_PAIR_ZW", (R600_TReg32_Z, R600_TReg32_W))
INTERP_VEC_LOAD = LoadParameter()

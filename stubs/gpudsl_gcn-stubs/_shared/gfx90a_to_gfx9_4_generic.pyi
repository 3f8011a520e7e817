"""What gfx90a, gfx942, gfx950, gfx1100, gfx1150, gfx1200, gfx1250, gfx1251, gfx9_4_generic share. Written by gpudsl."""

# ruff: noqa
# fmt: off
from typing import Literal, TypeAlias
from gpudsl.builders import Reg
_VISrc_128: TypeAlias = Reg[Literal["null", "src_execz", "src_flat_scratch_base_hi", "src_flat_scratch_base_lo", "src_pops_exiting_wave_id", "src_private_base", "src_private_limit", "src_scc", "src_shared_base", "src_shared_limit", "src_vccz", "v[:]"]]

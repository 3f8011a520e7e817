"""What sm_52, sm_53, sm_60, sm_61, sm_70, sm_75, sm_80, sm_86, sm_87, sm_88, sm_89, sm_90, sm_90a, sm_100, sm_100f, sm_100a, sm_101f, sm_101a, sm_120f, sm_120a share. Written by gpudsl."""

# ruff: noqa
# fmt: off
from .sm_50_to_sm_120a import _form184, _form186, _form189, _form192
suq_array_size_b32 = _form184
"""Read a property of a surface. `(nvvm_suq_array_size i64:$handle)` `suq.array_size.b32 $dst, [$handle];`"""
sust_p_a1d_b32_trap = _form186
"""Store a texel's components to a surface, converted to its format. An access out of bounds stops the kernel. `(nvvm_sust_p_1d_array_i32_trap i64:$surface, i32:$layer, i32:$at, i32:$src)` It stores. `sust.p.a1d.b32.trap [$surface, {$layer, $at}], {$src};`"""
sust_p_a1d_v2_b32_trap = _form189
"""Store a texel's components to a surface, converted to its format. There are two. An access out of bounds stops the kernel. `(nvvm_sust_p_1d_array_v2i32_trap i64:$surface, i32:$layer, i32:$at, i32:$src0, i32:$src1)` It stores. `sust.p.a1d.v2.b32.trap [$surface, {$layer, $at}], {$src0, $src1};`"""
sust_p_a1d_v4_b32_trap = _form192
"""Store a texel's components to a surface, converted to its format. There are four. An access out of bounds stops the kernel. It stores. `sust.p.a1d.v4.b32.trap [$surface, {$layer, $at}], {$src0, $src1, $src2, $src3};`"""
sust_p_a2d_b32_trap = _form186
"""Store a texel's components to a surface, converted to its format. An access out of bounds stops the kernel. `(nvvm_sust_p_2d_array_i32_trap i64:$surface, i32:$layer, i32:$at0, i32:$at1, i32:$src)` It stores. `sust.p.a2d.b32.trap [$surface, {$layer, $at0, $at1, $at1}], {$src};`"""
sust_p_a2d_v2_b32_trap = _form189
"""Store a texel's components to a surface, converted to its format. There are two. An access out of bounds stops the kernel. `(nvvm_sust_p_2d_array_v2i32_trap i64:$surface, i32:$layer, i32:$at0, i32:$at1, i32:$src0, i32:$src1)` It stores. `sust.p.a2d.v2.b32.trap [$surface, {$layer, $at0, $at1, $at1}], {$src0, $src1};`"""
sust_p_a2d_v4_b32_trap = _form192
"""Store a texel's components to a surface, converted to its format. There are four. An access out of bounds stops the kernel. It stores. `sust.p.a2d.v4.b32.trap [$surface, {$layer, $at0, $at1, $at1}], {$src0, $src1, $src2, $src3};`"""
txq_array_size_b32 = _form184
"""Read a property of a texture. `(nvvm_txq_array_size i64:$handle)` `txq.array_size.b32 $dst, [$handle];`"""
txq_num_mipmap_levels_b32 = _form184
"""Read a property of a texture. `(nvvm_txq_num_mipmap_levels i64:$handle)` `txq.num_mipmap_levels.b32 $dst, [$handle];`"""
txq_num_samples_b32 = _form184
"""Read a property of a texture. `(nvvm_txq_num_samples i64:$handle)` `txq.num_samples.b32 $dst, [$handle];`"""

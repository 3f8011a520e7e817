"""What sm_80, sm_86, sm_87, sm_88, sm_89 share. Written by gpudsl."""

# ruff: noqa
# fmt: off
from .sm_80_to_sm_120a import _form289
mbarrier_arrive_drop_shared_b64 = _form289
"""Arrive at an mbarrier, and be expected in none of its later phases. `(nvvm_mbarrier_arrive_drop_shared (any_of (add i64:$a, i64:$a_offset), i64:$a))` It loads; stores. `mbarrier.arrive_drop.shared.b64 $dst, [$a+$a_offset];`"""
mbarrier_arrive_shared_b64 = _form289
"""Arrive at an mbarrier. `(nvvm_mbarrier_arrive_shared (any_of (add i64:$a, i64:$a_offset), i64:$a))` It loads; stores. `mbarrier.arrive.shared.b64 $dst, [$a+$a_offset];`"""

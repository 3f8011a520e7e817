"""What formats and instructions may ask of a processor."""

from gpudsl import Capability, Feature, Parameter

FUSED = Feature("fused multiply-add", name="fma")

FOG_MERGE = Capability("OP2 words have a FOG_MERGE bit, which puts their opcode one bit higher")
RADIANS = Capability("SIN and COS take radians, and not turns")
INTEGER_RECIPROCAL = Capability("RECIP_INT and RECIP_UINT")
LOCAL_DATA_SHARE = Capability("ALU slots reach the local data share")

WIDE_CF_OPCODE = Capability("control-flow opcodes have eight bits, and a stream four buffers")
END_BIT = Capability("a bit of a control-flow word ends the program")
CLAUSE_FETCHES = Parameter(8, "the most fetches that a clause's count can say")
MEGA_FETCH = Capability("a vertex fetch can read ahead for those that follow it")
RANDOM_ACCESS = Capability("stores and atomics on random-access targets")
RAW_STORES = Capability("a word is stored with STORE_RAW, and not with STORE_DWORD")

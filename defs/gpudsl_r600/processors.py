"""The four generations, and a processor of each."""

from gpudsl import Feature, Processor

R600 = Feature("every generation", name="r600")
R700 = Feature("R700 and later, whose OP2 opcode is a bit lower", implies=[R600], name="r700")
EVERGREEN = Feature("Evergreen and later", implies=[R700], name="evergreen")
CAYMAN = Feature("four slots, without a transcendental unit", implies=[EVERGREEN], name="cayman")
FUSED = Feature("fused multiply-add", implies=[EVERGREEN], name="fma")

r600 = Processor([R600], description="Radeon HD 2900", elf_flags=0x01)
rv770 = Processor([R700], description="Radeon HD 4800", elf_flags=0x07)
cypress = Processor([EVERGREEN, FUSED], description="Radeon HD 5800", elf_flags=0x09)
cayman = Processor([CAYMAN, FUSED], description="Radeon HD 6900", elf_flags=0x0F)

"""The relocations of AMD's objects."""

from gpudsl.syntax import Relocation

# fmt: off
RELOCATIONS = (
    Relocation("R_AMDGPU_NONE", 0, size=0),
    Relocation("R_AMDGPU_ABS32_LO", 1, specifier="abs32@lo", wraps=True),
    Relocation("R_AMDGPU_ABS32_HI", 2, specifier="abs32@hi", wraps=True, shift=32),
    Relocation("R_AMDGPU_ABS64", 3, size=8, specifier="abs64"),
    Relocation("R_AMDGPU_REL32", 4, pc_relative=True),
    Relocation("R_AMDGPU_REL64", 5, size=8, specifier="rel64", pc_relative=True),
    Relocation("R_AMDGPU_ABS32", 6),
    Relocation("R_AMDGPU_GOTPCREL", 7, specifier="gotpcrel", pc_relative=True, role="got"),
    Relocation("R_AMDGPU_GOTPCREL32_LO", 8, specifier="gotpcrel32@lo", pc_relative=True, wraps=True,
               role="got"),
    Relocation("R_AMDGPU_GOTPCREL32_HI", 9, specifier="gotpcrel32@hi", pc_relative=True, wraps=True,
               shift=32, role="got"),
    Relocation("R_AMDGPU_REL32_LO", 10, specifier="rel32@lo", pc_relative=True, wraps=True),
    Relocation("R_AMDGPU_REL32_HI", 11, specifier="rel32@hi", pc_relative=True, wraps=True,
               shift=32),
    Relocation("R_AMDGPU_RELATIVE64", 13, size=8, role="base"),
    Relocation("R_AMDGPU_REL16", 14, size=2, pc_relative=True, bias=-4, shift=2, role="branch"),
)
# fmt: on

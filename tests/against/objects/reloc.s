.reloc 0, R_AMDGPU_ABS32, x+1
.reloc ., R_AMDGPU_NONE
.long 0

.rodata
.amdhsa_kernel k
.amdhsa_next_free_vgpr n
.amdhsa_next_free_sgpr 1
.end_amdhsa_kernel
.text
.globl k
k: s_endpgm
n = 77

.section .text.a,"axG",@progbits,only_a_name,comdat
s_nop 0

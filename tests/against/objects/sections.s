.section .foo
.section .text.x
.section .rodata.y
.section .bss.q
.zero 3
.section .note.a
.section .init_array
.section .tdata
.section .h,#alloc,#write
.ident "x"
.section .u,"a",@progbits,unique,1
.byte 1
.section .u,"a",@progbits,unique,2
.previous
.byte 2

.comm c,8,4
.comm d,3
.lcomm e,5
.local g
.comm g,4,4
.amdgpu_lds l,16,8
.long l, c, e
.file "a.c"

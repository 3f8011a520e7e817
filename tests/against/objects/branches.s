.globl g
g: s_branch g
.weak w
w: s_branch w
s_branch o
.data
.long 0
o:

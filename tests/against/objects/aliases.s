a = ext+4
b = ext
.long a, b
.globl c
c = l+4
.type l,@function
.size l, 8
l: d = l
.long c, d
e = d + 1

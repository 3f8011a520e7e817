.data
a: .long a, ext+3, ext-., ext-a, t-a
.quad a+1, t-., ext@rel64, t@rel32@lo
.long ext@abs64, ext@ABS32@LO
.text
s_nop 0
t:

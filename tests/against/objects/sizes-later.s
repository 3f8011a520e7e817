.local a, b, c, d, n
.uleb128 b-a
a: .fill 130
.space n
.fill c-b,1,7
b: .byte 1,2
c:
n=3
.org d+300
. = . + 2
.data
.sleb128 a-b
d = 5

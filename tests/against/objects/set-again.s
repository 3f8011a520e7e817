x=1
y=2
.long x
x=3
z=w
.long z
z=4
w=1
.long z

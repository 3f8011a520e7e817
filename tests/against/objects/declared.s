.globl u
.type v,@object
.size w,4
.hidden h
.weak wk
.local lo
.extern e
.long lo
.type x STT_FUNC
.type y,%object
.type z,"function"
.internal x, y
x: y: z:

.long 1, /* x
*/ 2
/* y
*/ .long 3 // z
l: # w
.byte ';', '"' ; "

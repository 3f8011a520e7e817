.section .s,"aMS",@progbits,1
.asciz "a"
.Lb: .asciz "b"
.data
.quad .Lb, .Lb+1
.base64 "AAEC", "/w=="

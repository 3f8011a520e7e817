target triple = "nvptx64-nvidia-cuda"
define ptx_kernel void @k(ptr addrspace(1) %p, ptr addrspace(1) %q, i32 %n, i64 %w, double %d, half %h, ptr addrspace(7) %c, ptr %gen) {
 %a = load <2 x bfloat>, ptr addrspace(1) %p
 %b = load <2 x bfloat>, ptr addrspace(1) %q
 %s = fadd <2 x bfloat> %a, %b
 %m = fmul <2 x bfloat> %s, <bfloat 2.0, bfloat 3.0>
 %f = call <2 x bfloat> @llvm.fma.v2bf16(<2 x bfloat> %m, <2 x bfloat> %a, <2 x bfloat> %b)
 %dv = fdiv <2 x bfloat> %f, %a
 store <2 x bfloat> %dv, ptr addrspace(1) %p
 %x = sitofp i32 %n to bfloat
 %y = uitofp i64 %w to bfloat
 %z = fptrunc double %d to bfloat
 %t = fsub bfloat %x, %y
 %l = fcmp olt bfloat %t, 1.0
 %u = select i1 %l, bfloat %t, bfloat %z
 %v = call bfloat @llvm.floor.bf16(bfloat %u)
 %v2 = call bfloat @llvm.maxnum.bf16(bfloat %v, bfloat %z)
 %v3 = fneg bfloat %v2
 %i = fptosi bfloat %v3 to i32
 store i32 %i, ptr addrspace(1) %q
 %e = fpext bfloat %v3 to double
 store double %e, ptr %gen
 ret void }

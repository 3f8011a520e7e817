target triple = "nvptx64-nvidia-cuda"
@s = addrspace(3) global [64 x i32] undef, align 16
define ptx_kernel void @k(ptr addrspace(1) %p, i32 %n) {
 %c = call ptr addrspace(7) @llvm.nvvm.mapa.shared.cluster(ptr addrspace(3) @s, i32 %n)
 %g = getelementptr i32, ptr addrspace(7) %c, i64 4
 %v = load i32, ptr addrspace(7) %g
 %v4 = load <4 x float>, ptr addrspace(7) %c
 store <4 x float> %v4, ptr addrspace(7) %g
 %b = load volatile i8, ptr addrspace(7) %c
 store i8 %b, ptr addrspace(7) %g
 %o = atomicrmw add ptr addrspace(7) %g, i32 %v monotonic
 %own = addrspacecast ptr addrspace(3) @s to ptr addrspace(7)
 call void @llvm.nvvm.cp.async.bulk.global.to.shared.cluster(ptr addrspace(7) %own, ptr addrspace(3) getelementptr (i8, ptr addrspace(3) @s, i64 128), ptr addrspace(1) %p, i32 16, i16 poison, i64 undef, i1 0, i1 0)
 call void @llvm.nvvm.mbarrier.init.shared(ptr addrspace(3) @s, i32 32)
 store i32 %o, ptr addrspace(1) %p
 ret void }

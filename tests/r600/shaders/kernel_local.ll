; The local data share, a barrier, and an array in registers that is indexed through AR.
@shared = internal addrspace(3) global [64 x i32] poison

define amdgpu_kernel void @local(ptr addrspace(1) %out, i32 %i, i32 %n, <4 x i32> %table) {
  %p = getelementptr [64 x i32], ptr addrspace(3) @shared, i32 0, i32 %i
  store volatile i32 %n, ptr addrspace(3) %p
  store volatile i8 7, ptr addrspace(3) %p
  call void @llvm.r600.group.barrier()
  %word = load volatile i32, ptr addrspace(3) %p
  %half = load volatile i16, ptr addrspace(3) %p
  %wide = zext i16 %half to i32
  %old = atomicrmw add ptr addrspace(3) %p, i32 %wide monotonic
  %unused = atomicrmw xor ptr addrspace(3) %p, i32 %word monotonic
  %pair = cmpxchg ptr addrspace(3) %p, i32 %old, i32 %n monotonic monotonic
  %seen = extractvalue { i32, i1 } %pair, 0
  %changed = insertelement <4 x i32> %table, i32 %seen, i32 %i
  %entry = extractelement <4 x i32> %changed, i32 %old
  %small = icmp slt i32 %n, 9
  br i1 %small, label %divide, label %done
divide:
  %root = mul i32 %entry, %n
  br label %done
done:
  %result = phi i32 [ %entry, %0 ], [ %root, %divide ]
  store i32 %result, ptr addrspace(1) %out
  ret void
}

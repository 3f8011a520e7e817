; Vertex fetches of each size, stores, and atomics in global memory.
define amdgpu_kernel void @memory(ptr addrspace(1) %out, ptr addrspace(1) %in, i32 %n) {
  %byte = load volatile i8, ptr addrspace(1) %in
  %p2 = getelementptr i8, ptr addrspace(1) %in, i32 34
  %half = load volatile i16, ptr addrspace(1) %p2
  %p4 = getelementptr i8, ptr addrspace(1) %in, i32 400
  %word = load volatile i32, ptr addrspace(1) %p4
  %pair = load volatile <2 x i32>, ptr addrspace(1) %in
  %quad = load volatile <4 x i32>, ptr addrspace(1) %in
  store volatile i8 %byte, ptr addrspace(1) %out
  store volatile i16 %half, ptr addrspace(1) %out
  store volatile <2 x i32> %pair, ptr addrspace(1) %out
  store volatile <4 x i32> %quad, ptr addrspace(1) %out
  %a = atomicrmw add ptr addrspace(1) %out, i32 %n monotonic
  %b = atomicrmw umax ptr addrspace(1) %out, i32 %n monotonic
  %c = atomicrmw xchg ptr addrspace(1) %out, i32 %n monotonic
  store volatile i32 %word, ptr addrspace(1) %out
  ret void
}

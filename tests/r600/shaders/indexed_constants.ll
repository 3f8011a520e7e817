; A constant whose index is not known comes by a vertex fetch.
define amdgpu_ps void @indexed(<4 x i32> inreg %r0) {
  %i = extractelement <4 x i32> %r0, i32 0
  %p = getelementptr <4 x float>, ptr addrspace(10) null, i32 %i
  %v = load <4 x float>, ptr addrspace(10) %p
  call void @llvm.r600.store.swizzle(<4 x float> %v, i32 0, i32 0)
  ret void
}

; Both constant-cache windows, literals and a kill.
define amdgpu_ps void @constants(<4 x float> inreg %r0, <4 x float> inreg %r1) {
  %near = load <4 x float>, ptr addrspace(8) getelementptr (<4 x float>, ptr addrspace(8) null, i32 5)
  %far = load <4 x float>, ptr addrspace(9) getelementptr (<4 x float>, ptr addrspace(9) null, i32 70)
  %third = load <4 x float>, ptr addrspace(11) getelementptr (<4 x float>, ptr addrspace(11) null, i32 287)
  %product = fmul <4 x float> %r1, %near
  %sum = fadd <4 x float> %product, %far
  %scaled = fmul <4 x float> %sum, <float 3.0, float 5.0, float -7.0, float 0x7FF0000000000000>
  %size = call <4 x float> @llvm.fabs.v4f32(<4 x float> %third)
  %less = fsub <4 x float> %scaled, %size
  %x = extractelement <4 x float> %less, i32 0
  call void @llvm.r600.kill(float %x)
  call void @llvm.r600.store.swizzle(<4 x float> %less, i32 0, i32 0)
  ret void
}

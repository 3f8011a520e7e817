; Both texture fetches that llc selects, with offsets, swizzles and both kinds of coordinate.
define amdgpu_ps void @textures(<4 x float> inreg %r0, <4 x float> inreg %t0) {
  %t1 = call <4 x float> @llvm.r600.tex(<4 x float> %t0, i32 0, i32 0, i32 0, i32 16, i32 0, i32 1, i32 1, i32 1, i32 1)
  %s1 = shufflevector <4 x float> %t1, <4 x float> <float 0.0, float 1.0, float 0.0, float 0.0>, <4 x i32> <i32 2, i32 4, i32 0, i32 5>
  %t2 = call <4 x float> @llvm.r600.texc(<4 x float> %s1, i32 0, i32 0, i32 0, i32 160, i32 17, i32 0, i32 0, i32 1, i32 1)
  %s2 = shufflevector <4 x float> %t2, <4 x float> poison, <4 x i32> <i32 1, i32 1, i32 poison, i32 poison>
  %t3 = call <4 x float> @llvm.r600.tex(<4 x float> %s2, i32 1, i32 -2, i32 15, i32 34, i32 2, i32 1, i32 0, i32 0, i32 1)
  %other = call <4 x float> @llvm.r600.tex(<4 x float> %r0, i32 0, i32 0, i32 0, i32 17, i32 1, i32 1, i32 1, i32 1, i32 0)
  call void @llvm.r600.store.swizzle(<4 x float> %t3, i32 0, i32 0)
  call void @llvm.r600.store.swizzle(<4 x float> %other, i32 1, i32 0)
  ret void
}

; Groups whose sources crowd one register bank, which makes llc choose bank swizzles.
define amdgpu_vs void @banks(<4 x float> inreg %r0, <4 x float> inreg %r1, <4 x float> inreg %r2, <4 x float> inreg %r3, <4 x float> inreg %r4) {
  %x1 = extractelement <4 x float> %r1, i32 0
  %y1 = extractelement <4 x float> %r1, i32 1
  %z1 = extractelement <4 x float> %r1, i32 2
  %w1 = extractelement <4 x float> %r1, i32 3
  %x2 = extractelement <4 x float> %r2, i32 0
  %y2 = extractelement <4 x float> %r2, i32 1
  %z2 = extractelement <4 x float> %r2, i32 2
  %w2 = extractelement <4 x float> %r2, i32 3
  %x3 = extractelement <4 x float> %r3, i32 0
  %y3 = extractelement <4 x float> %r3, i32 1
  %z3 = extractelement <4 x float> %r3, i32 2
  %w3 = extractelement <4 x float> %r3, i32 3
  %x4 = extractelement <4 x float> %r4, i32 0
  %y4 = extractelement <4 x float> %r4, i32 1
  %z4 = extractelement <4 x float> %r4, i32 2
  %w4 = extractelement <4 x float> %r4, i32 3
  %m0 = fadd float %z3, %w3
  %v0 = insertelement <4 x float> poison, float %m0, i32 0
  %m1 = call float @llvm.fmuladd.f32(float %y2, float %w1, float %x1)
  %v1 = insertelement <4 x float> %v0, float %m1, i32 1
  %m2 = call float @llvm.fmuladd.f32(float %y4, float %x4, float %z1)
  %v2 = insertelement <4 x float> %v1, float %m2, i32 2
  %m3 = fadd float %z2, %x2
  %v3 = insertelement <4 x float> %v2, float %m3, i32 3
  call void @llvm.r600.store.swizzle(<4 x float> %v3, i32 60, i32 1)
  %m4 = call float @llvm.fmuladd.f32(float %x4, float %x1, float %x4)
  %v4 = insertelement <4 x float> poison, float %m4, i32 0
  %m5 = call float @llvm.fmuladd.f32(float %x2, float %x1, float %x2)
  %v5 = insertelement <4 x float> %v4, float %m5, i32 1
  %m6 = fadd float %x2, %y3
  %v6 = insertelement <4 x float> %v5, float %m6, i32 2
  %m7 = call float @llvm.fmuladd.f32(float %x2, float %y3, float %x3)
  %v7 = insertelement <4 x float> %v6, float %m7, i32 3
  call void @llvm.r600.store.swizzle(<4 x float> %v7, i32 1, i32 2)
  %m8 = call float @llvm.fmuladd.f32(float %y2, float %x3, float %x3)
  %v8 = insertelement <4 x float> poison, float %m8, i32 0
  %m9 = fadd float %y1, %z3
  %v9 = insertelement <4 x float> %v8, float %m9, i32 1
  %m10 = call float @llvm.fmuladd.f32(float %y3, float %y3, float %x4)
  %v10 = insertelement <4 x float> %v9, float %m10, i32 2
  %m11 = call float @llvm.fmuladd.f32(float %y2, float %x3, float %x3)
  %v11 = insertelement <4 x float> %v10, float %m11, i32 3
  call void @llvm.r600.store.swizzle(<4 x float> %v11, i32 2, i32 2)
  %m12 = fadd float %y1, %z4
  %v12 = insertelement <4 x float> poison, float %m12, i32 0
  %m13 = call float @llvm.fmuladd.f32(float %z1, float %y1, float %w2)
  %v13 = insertelement <4 x float> %v12, float %m13, i32 1
  %m14 = call float @llvm.fmuladd.f32(float %z2, float %x2, float %y3)
  %v14 = insertelement <4 x float> %v13, float %m14, i32 2
  %m15 = fadd float %z3, %z3
  %v15 = insertelement <4 x float> %v14, float %m15, i32 3
  call void @llvm.r600.store.swizzle(<4 x float> %v15, i32 3, i32 2)
  ret void
}

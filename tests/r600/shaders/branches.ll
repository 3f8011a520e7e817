; A loop with a branch inside, a fetch on one side, and a stream output.
define amdgpu_vs void @branches(<4 x float> inreg %r0, <4 x float> inreg %r1) {
entry:
  %limit = extractelement <4 x float> %r1, i32 0
  br label %loop
loop:
  %v = phi <4 x float> [ %r1, %entry ], [ %next, %join ]
  %y = extractelement <4 x float> %v, i32 1
  %big = fcmp ogt float %y, 2.5
  br i1 %big, label %fetch, label %square
fetch:
  %texel = call <4 x float> @llvm.r600.tex(<4 x float> %v, i32 0, i32 0, i32 0, i32 16, i32 0, i32 1, i32 1, i32 1, i32 1)
  br label %join
square:
  %other = call <4 x float> @llvm.r600.texc(<4 x float> %v, i32 0, i32 0, i32 0, i32 17, i32 1, i32 1, i32 1, i32 1, i32 1)
  %squared = fmul <4 x float> %v, %other
  br label %join
join:
  %next = phi <4 x float> [ %texel, %fetch ], [ %squared, %square ]
  %x = extractelement <4 x float> %next, i32 0
  %again = fcmp olt float %x, %limit
  br i1 %again, label %loop, label %done
done:
  call void @llvm.r600.store.stream.output(<4 x float> %next, i32 4, i32 1, i32 7)
  call void @llvm.r600.store.swizzle(<4 x float> %next, i32 60, i32 1)
  ret void
}

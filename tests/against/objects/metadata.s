.amdhsa_code_object_version 5
.amdgpu_metadata
amdhsa.version: [1, 0x2]
amdhsa.kernels: []
x: [yes, 1.5, 010, -1, "5", ~, null, 0b1, 1e3, !str 7, 1_0, True, true, 70000,
  -200, 'a b', {b: 1, a: 2}] # c ; d
5: 1
.end_amdgpu_metadata

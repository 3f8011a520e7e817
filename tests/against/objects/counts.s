v_mov_b32 v9, s3
.long .amdgcn.next_free_vgpr, .amdgcn.next_free_sgpr
n = 4
.set .amdgcn.next_free_vgpr, 0
s_mov_b64 s[n*2+2:11], ttmp[12:13]
v_mov_b32 v[n], later
n = 20
.long .amdgcn.next_free_vgpr, .amdgcn.next_free_sgpr, UC_VERSION_GFX10 | UC_VERSION_W32_BIT

a0 = 1
v1 = 3
v = 2
s = 5
.long a0
v_mov_b32 v[v1], v1
v_mov_b32 v0, 1+v1
ds_read_b32 v0, v1 offset:v1
v_mov_b32 v [ v + 1 ], s
off = 1
glc = 2
buffer_load_dword v1, off, s[0:3], s offset:glc glc

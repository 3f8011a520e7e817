x = y + 1
y = 1
v_mov_b32 v[x], x

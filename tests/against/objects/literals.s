s_mov_b32 s0, ext
s_mov_b32 s0, l
l: s_mov_b32 s0, l@rel32@lo+4
s_mov_b32 s0, l@abs32@hi
s_mov_b32 s0, l@gotpcrel32@lo+4
s_mov_b32 s0, ext-.
s_mov_b32 s0, l+4
s_mov_b32 s0, ext-l
s_mov_b32 s0, l-4
s_mov_b32 s0, (e-l)/4
e:

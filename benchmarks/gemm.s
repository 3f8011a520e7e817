; The main loop of a tiled SGEMM for gfx900, unrolled STEPS times by macros. It is never run.
.ifndef STEPS
    STEPS = 8
.endif
TILE_M = 8
TILE_N = 16

.macro alloc kind:req, name:req, count=1, align=1
    \kind\()_next = (\kind\()_next + \align - 1) / \align * \align
    .set \name, \kind\()_next
    \kind\()_next = \kind\()_next + \count
    .if \kind\()_next > \kind\()_limit
        .error "out of registers"
    .endif
.endm

v_next = 0
v_limit = 256
s_next = 0
s_limit = 102
alloc s, s_args, 2
alloc s, s_buffer, count=4, align=4
alloc s, s_k
alloc v, v_lds
alloc v, v_global
alloc v, v_stage, 4, 4
alloc v, v_a, 2 * TILE_M, 4
alloc v, v_b, 2 * TILE_N, 4
alloc v, v_c, TILE_M * TILE_N, 4

.macro wait counter:req, left=0
    s_waitcnt \counter\()cnt(\left)
.endm

.macro lds_read first:req, words:req, at:req
    .if \words >= 4
        ds_read_b128 v[\first:\first + 3], v[v_lds] offset:\at
        lds_read (\first + 4), (\words - 4), (\at + 16)
    .elseif \words
        .error "a tile is a multiple of four words"
    .endif
.endm

.macro fetch modifiers:vararg
    buffer_load_dwordx4 v[v_stage:v_stage+3], v[v_global], s[s_buffer:s_buffer+3], s[s_k] \modifiers
.endm

.macro fma c:req, a:req, b:req
    v_mac_f32 v[\c], v[\a], v[\b]
.endm

.macro fma_4x4 c, a, b
    .irp j, 0, 1, 2, 3
        fma \c+\j*TILE_M+0, \a+0, \b+\j
        fma \c+\j*TILE_M+1, \a+1, \b+\j
        v_mac_f32 v[\c+\j*TILE_M+2], v[\a+2], v[\b+\j]
        v_mac_f32 v[\c+\j*TILE_M+3], v[\a+3], v[\b+\j]
    .endr
.endm

.macro step k:req
    side = \k & 1
    lds_read v_a + (1 - side) * TILE_M, TILE_M, (\k % 16) * 512
    lds_read v_b + (1 - side) * TILE_N, TILE_N, 8192 + (\k % 16) * 512
    .if (\k % 4) == 0
        fetch offen offset:(\k % 64) * 16
    .elseif (\k % 4) == 3
        wait vm
        ds_write_b128 v[v_lds], v[v_stage:v_stage+3] offset:16384 + side * 256
        s_barrier
    .endif
    wait lgkm, (TILE_M + TILE_N) / 4
    n = 0
    .rept TILE_N / 4
        m = 0
        .rept TILE_M / 4
            fma_4x4 v_c+n*TILE_M+m, v_a+side*TILE_M+m, v_b+side*TILE_N+n
            m = m + 4
        .endr
        n = n + 4
    .endr
    s_sub_u32 s[s_k], s[s_k], 4 * TILE_M
    s_cbranch_scc0 .Lgo_on\@
    s_endpgm
.Lgo_on\@:
.endm

.text
.globl sgemm
.p2align 8
sgemm:
    s_load_dwordx4 s[s_buffer:s_buffer+3], s[s_args:s_args+1], 0
    i = 0
    .rept TILE_M * TILE_N
        v_mov_b32 v[v_c + i], 0
        i = i + 1
    .endr
    k = 0
    .rept STEPS
        step k
        k = k + 1
    .endr
    s_endpgm

.rodata
.p2align 6
.amdhsa_kernel sgemm
    .amdhsa_user_sgpr_kernarg_segment_ptr 1
    .amdhsa_group_segment_fixed_size 32768
    .amdhsa_next_free_vgpr .amdgcn.next_free_vgpr
    .amdhsa_next_free_sgpr .amdgcn.next_free_sgpr
.end_amdhsa_kernel

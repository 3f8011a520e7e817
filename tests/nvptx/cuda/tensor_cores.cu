// C = A * B by wmma, with B's tiles brought in by cp.async. A is m by k, and B is k by n.
#include <cuda_fp16.h>
#include <mma.h>

using namespace nvcuda;

extern "C" __global__ void by_wmma(const half *a, const half *b, float *c, int n, int k) {
  __shared__ __align__(16) half tile[16][16];
  wmma::fragment<wmma::matrix_a, 16, 16, 16, half, wmma::row_major> x;
  wmma::fragment<wmma::matrix_b, 16, 16, 16, half, wmma::row_major> y;
  wmma::fragment<wmma::accumulator, 16, 16, 16, float> sum;
  wmma::fill_fragment(sum, 0.0f);
  const int row = blockIdx.y * 16, column = blockIdx.x * 16, t = threadIdx.x;
  for (int step = 0; step < k; step += 16) {
    unsigned to = __cvta_generic_to_shared(&tile[t / 2][t % 2 * 8]);
    const half *from = b + (step + t / 2) * n + column + t % 2 * 8;
    asm volatile("cp.async.cg.shared.global [%0], [%1], %2;" ::"r"(to), "l"(from), "n"(16));
    asm volatile("cp.async.commit_group;\n\tcp.async.wait_group 0;" ::: "memory");
    __syncwarp();
    wmma::load_matrix_sync(x, a + row * k + step, k);
    wmma::load_matrix_sync(y, &tile[0][0], 16);
    wmma::mma_sync(sum, x, y, sum);
    __syncwarp();
  }
  wmma::store_matrix_sync(c + row * n + column, sum, n, wmma::mem_row_major);
}

// The same by ldmatrix and mma, in inline PTX. A block has 16 rows and 16 columns.
extern "C" __global__ void by_mma(const half *a, const half *b, float *c, int n, int k) {
  __shared__ uint4 tiles[2][32];
  const int row = blockIdx.y * 16, column = blockIdx.x * 16, t = threadIdx.x;
  const unsigned own = __cvta_generic_to_shared(&tiles[0][t]);
  float sum[2][4] = {};
  for (int step = 0; step < k; step += 16) {
    tiles[0][t] = *(const uint4 *)(a + (row + t % 16) * k + step + t / 16 * 8);
    tiles[1][t] = *(const uint4 *)(b + (step + t % 16) * n + column + t / 16 * 8);
    __syncthreads();
    unsigned x[4], y[4];
    asm volatile("ldmatrix.sync.aligned.m8n8.x4.shared.b16 {%0, %1, %2, %3}, [%4];"
                 : "=r"(x[0]), "=r"(x[1]), "=r"(x[2]), "=r"(x[3]) : "r"(own) : "memory");
    asm volatile("ldmatrix.sync.aligned.x4.trans.m8n8.shared.b16 {%0, %1, %2, %3}, [%4+512];"
                 : "=r"(y[0]), "=r"(y[1]), "=r"(y[2]), "=r"(y[3]) : "r"(own) : "memory");
    for (int h = 0; h < 2; h++)
      asm("mma.sync.aligned.m16n8k16.row.col.f32.f16.f16.f32"
          " {%0, %1, %2, %3}, {%4, %5, %6, %7}, {%8, %9}, {%0, %1, %2, %3};"
          : "+f"(sum[h][0]), "+f"(sum[h][1]), "+f"(sum[h][2]), "+f"(sum[h][3])
          : "r"(x[0]), "r"(x[1]), "r"(x[2]), "r"(x[3]), "r"(y[2 * h]), "r"(y[2 * h + 1]));
    __syncthreads();
  }
  for (int h = 0; h < 2; h++)
    for (int i = 0; i < 4; i++)
      c[(row + t / 4 + i / 2 * 8) * n + column + h * 8 + t % 4 * 2 + i % 2] = sum[h][i];
}

// One step of a warpgroup's product. The emulator does not run it.
extern "C" __global__ void by_wgmma(unsigned long long a, unsigned long long b, float4 *c, int adds) {
  float4 d = c[threadIdx.x];
  asm volatile("wgmma.fence.sync.aligned;" ::: "memory");
  asm volatile("{\n.reg .pred p;\nsetp.ne.b32 p, %6, 0;\n"
               "wgmma.mma_async.sync.aligned.m64n8k16.f32.f16.f16"
               " {%0, %1, %2, %3}, %4, %5, p, 1, 1, 0, 0;\n}\n"
               : "+f"(d.x), "+f"(d.y), "+f"(d.z), "+f"(d.w) : "l"(a), "l"(b), "r"(adds));
  asm volatile("wgmma.commit_group.sync.aligned;\nwgmma.wait_group.sync.aligned %0;" ::"n"(0) : "memory");
  c[threadIdx.x] = d;
}

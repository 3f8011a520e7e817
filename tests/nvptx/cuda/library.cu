// Ten functions of x and y for each of 64 threads, from libdevice and from the headers of halves.
#include <cuda_fp16.h>

template <class T> __device__ void keep(T *out, const T (&results)[10]) {
  for (int n = 0; n < 10; n++)
    out[n * 64 + threadIdx.x] = results[n];
}

template <class T> __device__ void common(T x, T y, T *out) {
  keep(out, {sin(x), cos(x), exp(-y), log(x), pow(x, -y), atan2(x, y), fmod(x, y), tanh(y), cbrt(x),
             rsqrt(x)});
}

extern "C" __global__ void f4(const float *x, const float *y, float *out) {
  common(x[threadIdx.x], y[threadIdx.x], out);
}

extern "C" __global__ void f8(const double *x, const double *y, double *out) {
  common(x[threadIdx.x], y[threadIdx.x], out);
}

extern "C" __global__ void f2(const half *xs, const half *ys, half *out) {
  const half x = xs[threadIdx.x], y = ys[threadIdx.x];
  const half2 xy = __halves2half2(x, y), yx = __lowhigh2highlow(xy);
  keep(out, {__low2half(xy + yx), x / y, hsqrt(x), hexp(-y), hlog(x), hfloor(x), __hmul_sat(x, y),
             __low2half(__hlt2(xy, yx)), __int2half_rz(__half2int_rn(y)), __hmax(x, y)});
}

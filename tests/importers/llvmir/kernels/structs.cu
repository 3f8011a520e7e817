#include "cuda.h"

struct Particle {
  float position[3];
  int16_t charge;
  int8_t kind;
  bool alive;
  double mass;
};
struct __attribute__((packed)) Header {
  uint8_t tag;
  uint32_t length;
  uint64_t stamp;
  unsigned flags : 3, level : 21;
};
struct Table {
  int rows[5][7];
};

CALLED Particle step(Particle p, float dt) {
  for (float &x : p.position) x += dt * p.charge;
  p.alive = p.kind > 0;
  p.mass *= 0.5;
  return p;
}

CALLED int trace(const Table &table, int n) {
  int sum = 0;
  for (int i = 0; i < n % 6; i++) sum ^= table.rows[i][i + 1];
  return sum;
}

KERNEL structs(PARAMETERS) {
  START;
  Particle p = {{real(in[0]), real(in[1]), 1}, int16_t(in[2]), int8_t(in[3]), false, real(in[4])};
  Particle q = step(step(p, 0.25f), real(in[5]));
  put(out, q.position[n % 3]), put(out, q.mass), put(out, q.alive + q.kind + q.charge);
  auto header = (const Header *)((const char *)in + n);
  put(out, header->length + header->stamp + header->level * header->flags + header->tag);
  auto copy = (Header *)((char *)(out + 8) + 1);
  copy->stamp = header->stamp, copy->level = in[9], copy->length = in[10];
  Table table = *(const Table *)in;
  table.rows[t % 5][n % 7] = t;
  put(out, trace(table, n + t));
}

KERNEL by_value(Particle p, Table table, int8_t row, bool twice, _Float16 scale, double *out) {
  out[thread()] = table.rows[row][thread()] * p.mass * (twice ? 2 : 1) * double(scale);
}

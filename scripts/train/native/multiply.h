// Matrix products. Operands are packed into panels, as bfloat16 pairs where the CPU multiplies those
// (twice the speed of floats), and sums are always floats.
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#if defined(__AVX512F__)
enum { LANES = 16, TILE_ROWS = 8 };
#elif defined(__AVX__)
enum { LANES = 8, TILE_ROWS = 4 };
#else
enum { LANES = 4, TILE_ROWS = 4 };
#endif
enum { PANEL = 2 * LANES };

typedef float Floats __attribute__((vector_size(4 * LANES), aligned(4), may_alias));

// A Cell holds DEPTH neighbours along the dimension that is summed over.
#if defined(__AVX512BF16__)
#include <immintrin.h>
enum { DEPTH = 2 };
typedef uint32_t Cell;
static inline Cell cell(float first, float second) {
  union { float real[2]; uint32_t bits[2]; } both = {{first, second}};
  return (both.bits[0] + 0x8000) >> 16 | ((both.bits[1] + 0x8000) & 0xffff0000);
}
static inline Floats multiply_add(Floats sum, Cell a, const Cell *b) {
  return _mm512_dpbf16_ps(sum, (__m512bh)_mm512_set1_epi32(a), (__m512bh)_mm512_loadu_si512(b));
}
#else
enum { DEPTH = 1 };
typedef float Cell;
static inline Cell cell(float first, float second) { return first; }
static inline Floats multiply_add(Floats sum, Cell a, const Cell *b) { return sum + a * *(const Floats *)b; }
#endif

static inline int ceil_divide(int count, int size) { return (count + size - 1) / size; }
static inline int smaller(int a, int b) { return a < b ? a : b; }

// Memory that only grows, kept between calls.
typedef struct { void *data; size_t bytes; } Scratch;

static void *reserve(Scratch *scratch, size_t cells) {
  size_t bytes = (cells * 4 + 63) / 64 * 64;
  if (bytes > scratch->bytes) {
    free(scratch->data);
    *scratch = (Scratch){aligned_alloc(64, bytes), bytes};
    if (!scratch->data) abort();
    memset(scratch->data, 0, bytes);
  }
  return scratch->data;
}

static inline void pack_row(Cell *restrict out, const float *restrict row, int k) {
  for (int p = 0; p < k / DEPTH; p++) out[p] = cell(row[DEPTH * p], row[DEPTH * p + DEPTH - 1]);
  if (k % DEPTH) out[k / DEPTH] = cell(row[k - 1], 0);
}

// Panels [n / PANEL][k / DEPTH][PANEL] of a matrix stored as [k, n], or as [n, k] if transposed.
static Cell *pack_panels(Scratch *scratch, const float *source, size_t stride, int k, int n, int transposed) {
  int cells = ceil_divide(k, DEPTH);
  Cell *out = reserve(scratch, (size_t)ceil_divide(n, PANEL) * PANEL * cells);
  if (transposed) {
    Cell row[cells];
    for (int j = 0; j < n; j++) {
      pack_row(row, source + j * stride, k);
      Cell *column = out + (size_t)(j / PANEL) * PANEL * cells + j % PANEL;
      for (int p = 0; p < cells; p++) column[p * PANEL] = row[p];
    }
    return out;
  }
  for (int p = 0; p < cells; p++) {
    const float *first = source + DEPTH * p * stride, *second = first + (DEPTH - 1) * stride;
    int whole = DEPTH * (p + 1) <= k;
    for (int j = 0; j < n; j += PANEL) {
      Cell *restrict line = out + (size_t)j * cells + p * PANEL;
      if (whole && j + PANEL <= n) for (int i = 0; i < PANEL; i++) line[i] = cell(first[j + i], second[j + i]);
      else for (int i = 0; i < smaller(PANEL, n - j); i++) line[i] = cell(first[j + i], whole ? second[j + i] : 0);
    }
  }
  return out;
}

// One TILE_ROWS × PANEL tile of C, summed in registers. Only `rows` × `columns` of it are stored.
static inline __attribute__((always_inline)) void tile(float *c, size_t c_stride, int rows, int columns,
    const Cell *a, int a_row_step, int a_cell_step, const Cell *b, int cells, int add) {
  Floats sums[TILE_ROWS][2] = {0};
  _Pragma("GCC unroll 8") for (int r = 0; r < TILE_ROWS; r++) {
    __builtin_prefetch(c + r * c_stride, 1);
    __builtin_prefetch(c + r * c_stride + LANES, 1);
  }
  for (int p = 0; p < cells; p++, a += a_cell_step, b += PANEL) {
    _Pragma("GCC unroll 8") for (int r = 0; r < TILE_ROWS; r++) {
      sums[r][0] = multiply_add(sums[r][0], a[r * a_row_step], b);
      sums[r][1] = multiply_add(sums[r][1], a[r * a_row_step], b + LANES);
    }
  }
  _Pragma("GCC unroll 8") for (int r = 0; r < TILE_ROWS; r++, c += c_stride) {
    if (r >= rows) break;
    if (columns == PANEL) {
      Floats *out = (Floats *)c;
      if (add) out[0] += sums[r][0], out[1] += sums[r][1];
      else out[0] = sums[r][0], out[1] = sums[r][1];
    } else {
      Floats line[2] = {sums[r][0], sums[r][1]};
      for (int i = 0; i < columns; i++) c[i] = (add ? c[i] : 0) + ((float *)line)[i];
    }
  }
}

// C [m, n] = A [m, k] · B, or adds that to C, for a B that is already packed.
static void multiply_packed(float *c, size_t c_stride, const float *a, size_t a_stride, const Cell *b,
    int m, int n, int k, int add) {
  static _Thread_local Scratch scratch;
  int cells = ceil_divide(k, DEPTH);
  Cell *strip = reserve(&scratch, (size_t)TILE_ROWS * cells);
  for (int i = 0; i < m; i += TILE_ROWS) {
    int rows = smaller(TILE_ROWS, m - i);
    for (int r = 0; r < rows; r++) pack_row(strip + r * cells, a + (i + r) * a_stride, k);
    for (int j = 0; j < n; j += PANEL)
      tile(c + i * c_stride + j, c_stride, rows, smaller(PANEL, n - j), strip, cells, 1, b + (size_t)j * cells, cells, add);
  }
}

static void multiply(float *c, size_t c_stride, const float *a, size_t a_stride, int a_transposed,
    const float *b, size_t b_stride, int b_transposed, int m, int n, int k, int add) {
  static _Thread_local Scratch a_scratch, b_scratch;
  // A long sum goes in slices whose panels stay in the second-level cache.
  int slice = k <= 768 ? k : 256;
  for (int from = 0; from < k; from += slice, add = 1) {
    int length = smaller(slice, k - from), cells = ceil_divide(length, DEPTH);
    Cell *b_panels = pack_panels(&b_scratch, b + from * (b_transposed ? 1 : b_stride), b_stride, length, n, b_transposed);
    if (!a_transposed) {
      multiply_packed(c, c_stride, a + from, a_stride, b_panels, m, n, length, add);
      continue;
    }
    Cell *a_panels = pack_panels(&a_scratch, a + from * a_stride, a_stride, length, m, 0);
    for (int i = 0; i < m; i += TILE_ROWS) {
      const Cell *strip = a_panels + (size_t)(i / PANEL) * PANEL * cells + i % PANEL;
      for (int j = 0; j < n; j += PANEL)
        tile(c + i * c_stride + j, c_stride, smaller(TILE_ROWS, m - i), smaller(PANEL, n - j), strip, 1, PANEL,
             b_panels + (size_t)j * cells, cells, add);
    }
  }
}

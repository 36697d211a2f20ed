// One direction of one GRU layer through time, forwards and backwards. src/network/fitting/kernels.ts describes the
// arrays, and ../tagger/portable-kernels.ts is the same arithmetic in TypeScript.
#include "multiply.h"

typedef struct {
  int T, B, H, reverse;
  const float *recurrent, *carries;
  float *gates, *previous, *gated;
} Gru;

static inline float clamp(float value, float low, float high) {
  return value < low ? low : value > high ? high : value;
}
static inline float hard_sigmoid(float value) { return clamp(0.2f * value + 0.5f, 0, 1); }
static inline float hard_sigmoid_slope(float gate) { return gate > 0 && gate < 1 ? 0.2f : 0; }

// A Padé approximant, within 1e-4 of tanh, which the compiler can vectorise.
static inline float fast_tanh(float value) {
  float x = clamp(value, -4.97f, 4.97f), s = x * x;
  return x * (135135 + s * (17325 + s * (378 + s))) / (135135 + s * (62370 + s * (3150 + s * 28)));
}

#define EACH_UNIT _Pragma("GCC ivdep") for (int j = 0; j < H; j++)

static void gru_forward(Gru gru, const float *bias, float *output) {
  static _Thread_local Scratch gate_scratch, candidate_scratch, state_scratch;
  const int T = gru.T, B = gru.B, H = gru.H;
  Cell *gate_weights = pack_panels(&gate_scratch, gru.recurrent, H, H, 2 * H, 1);
  Cell *candidate_weights = pack_panels(&candidate_scratch, gru.recurrent + 2 * H * H, H, H, H, 1);
  float *state = memset(reserve(&state_scratch, B * H), 0, 4 * B * H);
  for (int step = 0; step < T; step++) {
    size_t row = (size_t)(gru.reverse ? T - 1 - step : step) * B;
    float *gates = gru.gates + row * 3 * H, *previous = gru.previous + row * H, *gated = gru.gated + row * H;
    for (int b = 0; b < B; b++) {
      float carry = gru.carries[row + b];
      EACH_UNIT previous[b * H + j] = state[b * H + j] * carry;
    }
    multiply_packed(gates, 3 * H, previous, H, gate_weights, B, 2 * H, H, 1);
    for (int b = 0; b < B; b++) {
      float *z = gates + b * 3 * H, *r = z + H;
      EACH_UNIT {
        z[j] = hard_sigmoid(z[j] + bias[j]);
        r[j] = hard_sigmoid(r[j] + bias[H + j]);
        gated[b * H + j] = r[j] * previous[b * H + j];
      }
    }
    multiply_packed(gates + 2 * H, 3 * H, gated, H, candidate_weights, B, H, H, 1);
    for (int b = 0; b < B; b++) {
      float *z = gates + b * 3 * H, *c = z + 2 * H, *out = output + (row + b) * 2 * H + gru.reverse * H;
      EACH_UNIT {
        c[j] = fast_tanh(c[j] + bias[2 * H + j]);
        out[j] += state[b * H + j] = c[j] + z[j] * (previous[b * H + j] - c[j]);
      }
    }
  }
}

static void gru_backward(Gru gru, float *d_bias, const float *d_output) {
  static _Thread_local Scratch gate_scratch, candidate_scratch, state_scratch;
  const int T = gru.T, B = gru.B, H = gru.H;
  Cell *gate_weights = pack_panels(&gate_scratch, gru.recurrent, H, 2 * H, H, 0);
  Cell *candidate_weights = pack_panels(&candidate_scratch, gru.recurrent + 2 * H * H, H, H, H, 0);
  float *d_state = memset(reserve(&state_scratch, 2 * B * H), 0, 4 * B * H), *d_gated = d_state + B * H;
  memset(d_bias, 0, 4 * 3 * H);
  for (int step = T - 1; step >= 0; step--) {
    size_t row = (size_t)(gru.reverse ? T - 1 - step : step) * B;
    float *gates = gru.gates + row * 3 * H, *previous = gru.previous + row * H;
    for (int b = 0; b < B; b++) {
      float *z = gates + b * 3 * H, *c = z + 2 * H;
      const float *d_out = d_output + (row + b) * 2 * H + gru.reverse * H;
      EACH_UNIT {
        float d_h = d_state[b * H + j] + d_out[j], update = z[j];
        d_state[b * H + j] = d_h * update;
        d_bias[j] += z[j] = d_h * (previous[b * H + j] - c[j]) * hard_sigmoid_slope(update);
        d_bias[2 * H + j] += c[j] = d_h * (1 - update) * (1 - c[j] * c[j]);
      }
    }
    multiply_packed(d_gated, H, gates + 2 * H, 3 * H, candidate_weights, B, H, H, 0);
    for (int b = 0; b < B; b++) {
      float *r = gates + b * 3 * H + H;
      EACH_UNIT {
        d_state[b * H + j] += d_gated[b * H + j] * r[j];
        d_bias[H + j] += r[j] = d_gated[b * H + j] * previous[b * H + j] * hard_sigmoid_slope(r[j]);
      }
    }
    multiply_packed(d_state, H, gates, 3 * H, gate_weights, B, H, 2 * H, 1);
    for (int b = 0; b < B; b++) {
      float carry = gru.carries[row + b];
      EACH_UNIT d_state[b * H + j] *= carry;
    }
  }
}

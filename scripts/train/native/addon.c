// The `Kernels` interface of src/network/fitting/kernels.ts, for Node. Its one caller sizes the arrays.
#include <node_api.h>
#include "gru.h"

static napi_value field(napi_env env, napi_value object, const char *name) {
  napi_value value;
  napi_get_named_property(env, object, name, &value);
  return value;
}

static float *floats(napi_env env, napi_value array) {
  void *data = NULL;
  napi_get_typedarray_info(env, array, NULL, NULL, &data, NULL, NULL);
  return data;
}

// A whole number, or a boolean as 0 or 1.
static int integer(napi_env env, napi_value value) {
  int32_t result = 0;
  napi_coerce_to_number(env, value, &value);
  napi_get_value_int32(env, value, &result);
  return result;
}

#define ARGUMENTS(count) napi_value args[count]; napi_get_cb_info(env, info, &(size_t){count}, args, NULL, NULL)
#define FLOATS(index, name) floats(env, field(env, args[index], name))
#define INTEGER(index, name) integer(env, field(env, args[index], name))
#define GRU (Gru){INTEGER(0, "T"), INTEGER(0, "B"), INTEGER(0, "H"), INTEGER(0, "reverse"), FLOATS(0, "recurrent"), \
    FLOATS(0, "carries"), FLOATS(0, "gates"), FLOATS(0, "previous"), FLOATS(0, "gated")}

static napi_value call_multiply(napi_env env, napi_callback_info info) {
  ARGUMENTS(4);
  multiply(FLOATS(0, "data"), INTEGER(0, "stride"),
           FLOATS(1, "data"), INTEGER(1, "stride"), INTEGER(1, "transposed"),
           FLOATS(2, "data"), INTEGER(2, "stride"), INTEGER(2, "transposed"),
           INTEGER(0, "rows"), INTEGER(0, "columns"), INTEGER(1, "columns"), integer(env, args[3]));
  return NULL;
}

static napi_value call_blend(napi_env env, napi_callback_info info) {
  ARGUMENTS(4);
  size_t length;
  float *target, *source = floats(env, args[2]);
  double keep, take;
  napi_get_typedarray_info(env, args[0], NULL, &length, (void **)&target, NULL, NULL);
  napi_get_value_double(env, args[1], &keep);
  napi_get_value_double(env, args[3], &take);
  for (size_t i = 0; i < length; i++) target[i] = (float)keep * target[i] + (float)take * source[i];
  return NULL;
}

static napi_value call_drop(napi_env env, napi_callback_info info) {
  ARGUMENTS(3);
  size_t length;
  float *values;
  double share;
  napi_get_typedarray_info(env, args[0], NULL, &length, (void **)&values, NULL, NULL);
  napi_get_value_double(env, args[1], &share);
  const uint32_t seed = integer(env, args[2]), limit = share * 65536;
  const float scale = 1 / (1 - share);
  for (size_t i = 0; i < length; i++) {
    uint32_t bits = ((uint32_t)i + seed) * 0x9e3779b1;
    bits = (bits ^ bits >> 15) * 0x85ebca6b;
    bits = (bits ^ bits >> 13) * 0xc2b2ae35;
    values[i] *= bits >> 16 < limit ? 0 : scale;
  }
  return NULL;
}

static napi_value call_gru_forward(napi_env env, napi_callback_info info) {
  ARGUMENTS(3);
  gru_forward(GRU, floats(env, args[1]), floats(env, args[2]));
  return NULL;
}

static napi_value call_gru_backward(napi_env env, napi_callback_info info) {
  ARGUMENTS(3);
  gru_backward(GRU, floats(env, args[1]), floats(env, args[2]));
  return NULL;
}

NAPI_MODULE_INIT() {
  napi_property_descriptor functions[] = {
    {.utf8name = "multiply", .method = call_multiply},
    {.utf8name = "blend", .method = call_blend},
    {.utf8name = "drop", .method = call_drop},
    {.utf8name = "gruForward", .method = call_gru_forward},
    {.utf8name = "gruBackward", .method = call_gru_backward},
  };
  napi_define_properties(env, exports, sizeof functions / sizeof *functions, functions);
  return exports;
}

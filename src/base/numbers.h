// Small arithmetic that libc lacks. The float helpers compile to one instruction; fminf is a call in wasm.
#pragma once

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof((array)[0])))
#define PI 3.14159265358979323846f

static inline int int_min(int a, int b) {
    return a < b ? a : b;
}

static inline int int_max(int a, int b) {
    return a > b ? a : b;
}

static inline int int_clamp(int value, int low, int high) {
    return int_min(int_max(value, low), high);
}

static inline float float_min(float a, float b) {
    return a < b ? a : b;
}

static inline float float_max(float a, float b) {
    return a > b ? a : b;
}

static inline float float_clamp(float value, float low, float high) {
    return float_min(float_max(value, low), high);
}

static inline float float_mix(float from, float to, float amount) {
    return from + (to - from) * amount;
}

// Eases from 0 at `low` to 1 at `high`.
static inline float smoothstep(float low, float high, float value) {
    float t = float_clamp((value - low) / (high - low), 0, 1);
    return t * t * (3 - 2 * t);
}

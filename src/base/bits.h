// Fields of any number of bits, on top of bytes.h. A byte fills from its lowest bit.
#pragma once

#include "base/bytes.h"

typedef struct {
    Writer *out;
    uint64_t bits; // those that do not fill a byte yet
    int count;
} BitWriter;

// Up to 32 of them.
void put_bits(BitWriter *writer, uint32_t value, int count);
// Exponential Golomb code, which takes one bit for 0, and two more each time that the value doubles.
void put_golomb(BitWriter *writer, uint32_t value);
// Fills the last byte with zeros.
void put_bits_end(BitWriter *writer);

// It takes no byte from the cursor before it needs it, so the next field of bytes follows.
typedef struct {
    Cursor *in;
    uint64_t bits;
    int count;
} BitReader;

uint32_t get_bits(BitReader *reader, int count);
uint32_t get_golomb(BitReader *reader);

// How many bits the value needs.
static inline int bit_width(uint64_t value) {
    return value ? 64 - __builtin_clzll(value) : 0;
}

// Numbers 0, -1, 1, -2 and so on from 0, so that a small one needs few bits whatever its sign.
static inline uint32_t zigzag(int32_t value) {
    return value < 0 ? 2 * ~(uint32_t)value + 1 : 2 * (uint32_t)value;
}

static inline int32_t unzigzag(uint32_t code) {
    return code % 2 ? -(int32_t)(code / 2) - 1 : (int32_t)(code / 2);
}

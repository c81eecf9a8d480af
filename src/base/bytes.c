#include "base/bytes.h"

#include <string.h>

void put_fixed(Writer *out, uint64_t value, int size) {
    for (int i = 0; i < size; i++, out->size++)
        if (out->bytes) out->bytes[out->size] = (uint8_t)(value >> 8 * i);
}

void put_number(Writer *out, int value) {
    for (; value >= 128; value >>= 7) put_fixed(out, (unsigned)value | 128, 1);
    put_fixed(out, (unsigned)value, 1);
}

void put_signed(Writer *out, int value) {
    put_number(out, value < 0 ? -2 * value - 1 : 2 * value);
}

void put_bytes(Writer *out, const void *bytes, size_t size) {
    if (out->bytes && size) memcpy(out->bytes + out->size, bytes, size);
    out->size += size;
}

void put_block(Writer *out, const void *bytes, size_t size) {
    put_number(out, (int)size);
    put_bytes(out, bytes, size);
}

uint64_t get_fixed(Cursor *in, int size) {
    in->faulty |= in->end - in->at < size;
    uint64_t value = 0;
    for (int i = 0; i < size && !in->faulty; i++) value |= (uint64_t)*in->at++ << 8 * i;
    return value;
}

int get_number(Cursor *in, int limit) {
    int value = 0, byte = 128;
    for (int shift = 0; shift < 28 && byte >= 128; shift += 7) {
        byte = (int)get_fixed(in, 1);
        value |= (byte & 127) << shift;
    }
    in->faulty |= byte >= 128 || value > limit;
    return in->faulty ? 0 : value;
}

int get_signed(Cursor *in, int limit) {
    int value = get_number(in, 2 * limit + 1);
    return value % 2 ? -(value / 2) - 1 : value / 2;
}

const uint8_t *get_block(Cursor *in, int limit, size_t *size) {
    int count = get_number(in, limit);
    in->faulty |= in->end - in->at < count;
    *size = in->faulty ? 0 : (size_t)count;
    in->at += *size;
    return in->at - *size;
}

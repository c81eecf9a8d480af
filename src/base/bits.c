#include "base/bits.h"

static uint64_t low_bits(uint64_t value, int count) {
    return value & (((uint64_t)1 << count) - 1);
}

void put_bits(BitWriter *writer, uint32_t value, int count) {
    writer->bits |= low_bits(value, count) << writer->count;
    for (writer->count += count; writer->count >= 8; writer->count -= 8, writer->bits >>= 8)
        put_fixed(writer->out, writer->bits, 1);
}

void put_golomb(BitWriter *writer, uint32_t value) {
    int width = bit_width(((uint64_t)value + 1) / 2);
    put_bits(writer, 0, width);
    put_bits(writer, 1, 1);
    put_bits(writer, (uint32_t)((uint64_t)value + 1), width);
}

void put_bits_end(BitWriter *writer) {
    put_bits(writer, 0, (8 - writer->count) % 8);
}

uint32_t get_bits(BitReader *reader, int count) {
    for (; reader->count < count; reader->count += 8)
        reader->bits |= get_fixed(reader->in, 1) << reader->count;
    uint32_t value = (uint32_t)low_bits(reader->bits, count);
    reader->bits >>= count;
    reader->count -= count;
    return value;
}

uint32_t get_golomb(BitReader *reader) {
    int width = 0;
    while (width <= 32 && !get_bits(reader, 1)) width++;
    uint64_t value = width > 32 ? UINT64_MAX : ((uint64_t)1 << width | get_bits(reader, width)) - 1;
    reader->in->faulty |= value > UINT32_MAX;
    return reader->in->faulty ? 0 : (uint32_t)value;
}

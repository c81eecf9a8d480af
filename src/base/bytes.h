// The fields of stored formats. Those of a fixed size are little-endian, a number is unsigned LEB128 of up to
// 28 bits, and a signed one is zigzag-coded first.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { NUMBER_LIMIT = (1 << 28) - 1 };

// Without `bytes` it only counts, so a first pass can measure what a second one writes.
typedef struct {
    uint8_t *bytes;
    size_t size;
} Writer;

void put_fixed(Writer *out, uint64_t value, int size);
void put_number(Writer *out, int value);
void put_signed(Writer *out, int value);
void put_bytes(Writer *out, const void *bytes, size_t size);
// Their count as a number, and then the bytes.
void put_block(Writer *out, const void *bytes, size_t size);

// After a fault it gives zeros, so that a run of reads needs one check.
typedef struct {
    const uint8_t *at, *end;
    bool faulty;
} Cursor;

uint64_t get_fixed(Cursor *in, int size);
// A value past the limit is a fault.
int get_number(Cursor *in, int limit);
int get_signed(Cursor *in, int limit);
// The bytes stay where they are.
const uint8_t *get_block(Cursor *in, int limit, size_t *size);

#include "files/ogg.h"

#include <stdint.h>
#include <string.h>

// Offsets in a page (RFC 3533). The lengths of its segments follow their count, and then the segments.
enum { GRANULE = 6, CHECKSUM = 22, SEGMENT_COUNT = 26, SEGMENT_LENGTHS = 27 };

static uint64_t little_endian(const uint8_t *at, int size) {
    uint64_t value = 0;
    while (size-- > 0) value = value << 8 | at[size];
    return value;
}

// A CRC-32, over the page with zeros in its own place.
static uint32_t checksum_of(const uint8_t *page, int size) {
    uint32_t sum = 0;
    for (int i = 0; i < size; i++) {
        if (i < CHECKSUM || i >= SEGMENT_COUNT) sum ^= (uint32_t)page[i] << 24;
        for (int bit = 0; bit < 8; bit++) sum = sum << 1 ^ (sum >> 31 ? 0x04c11db7 : 0);
    }
    return sum;
}

// 0 unless the bytes begin with a whole page.
static int page_size(const uint8_t *page, int room) {
    if (room < SEGMENT_LENGTHS || memcmp(page, "OggS", 4) != 0) return 0;
    int size = SEGMENT_LENGTHS + page[SEGMENT_COUNT];
    for (int i = 0; i < page[SEGMENT_COUNT] && size <= room; i++) size += page[SEGMENT_LENGTHS + i];
    return size <= room && checksum_of(page, size) == little_endian(page + CHECKSUM, 4) ? size : 0;
}

bool ogg_headers_are_whole(Span bytes) {
    for (int size; (size = page_size((const uint8_t *)bytes.at, bytes.length));
         bytes = span_skip(bytes, size))
        if ((int64_t)little_endian((const uint8_t *)bytes.at + GRANULE, 8) > 0) return true;
    return false;
}

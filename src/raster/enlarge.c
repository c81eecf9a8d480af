#include "raster/enlarge.h"

#include "raster/column.h"

enum { COLUMN_ROOM = FRAME_SIDE_LIMIT + LANES };

// Where the middle of pixel `index` lies among the middles of the source's pixels, in 256ths.
static int source_position(int index, int source_count, int count) {
    float position = ((float)index + 0.5f) * (float)source_count / (float)count - 0.5f;
    return int_clamp((int)(position * 256), 0, (source_count - 1) * 256);
}

// The same for every column. A share is in both halves of its word.
typedef struct {
    uint32_t rows[COLUMN_ROOM], shares[COLUMN_ROOM];
} RowTaps;

// The pixel after a column's last is read, with no share in the result.
static void enlarge_column(const Color *source, const RowTaps *taps, Color *column, int height) {
    for (int y = 0; y < height; y += LANES) {
        Pixels rows = pixels_load(taps->rows + y);
        pixels_store(column + y, pixels_mix(pixels_gather(source, rows), pixels_gather(source + 1, rows),
                                            (Halves)pixels_load(taps->shares + y)));
    }
}

// Each source column is stretched once, and the columns between two of them are mixes of those.
static void enlarge_smoothly(const Frame *from, Frame *to) {
    int height = to->height;
    RowTaps taps;
    for (int y = 0; y < height + LANES; y++) {
        uint32_t position = (uint32_t)source_position(y, from->height, height);
        taps.rows[y] = position >> 8;
        taps.shares[y] = (position & 255) * 0x10001;
    }
    Color columns[2][COLUMN_ROOM]; // by the parity of their x
    for (int x = 0, stretched = 0; x < to->width; x++) {
        int position = source_position(x, from->width, to->width), first = position >> 8,
            second = int_min(first + 1, from->width - 1);
        for (; stretched <= second; stretched++)
            enlarge_column(frame_column(from, stretched), &taps, columns[stretched % 2], height);
        const Color *left = columns[first % 2], *right = columns[second % 2];
        Color *out = frame_column(to, x);
        Halves share = (Halves){0} + (uint16_t)(position & 255);
        for (int y = 0; y < height; y += LANES)
            pixels_store(out + y, pixels_mix(pixels_load(left + y), pixels_load(right + y), share));
    }
}

void frame_enlarge(const Frame *from, Frame *to, bool smooth) {
    if (smooth) {
        enlarge_smoothly(from, to);
        return;
    }
    for (int x = 0; x < to->width; x++)
        column_stretch(frame_column(to, x), 0, to->height,
                       frame_column(from, (2 * x + 1) * from->width / (2 * to->width)), from->height,
                       (Extent){0, (float)to->height});
}

#include "raster/overlay_cache.h"

#include "base/hash.h"
#include "raster/column.h"

enum { RUN_HEADER = 2 };

static void draw(const OverlayCache *cache, const Overlay *overlay, Frame *frame) {
    for (const uint32_t *word = cache->words + overlay->first, *end = word + overlay->length; word < end;) {
        Color *out = frame->pixels + word[0], *run_end = out + word[1];
        for (word += RUN_HEADER; out < run_end; out += LANES, word += LANES)
            pixels_store(out, pixels_cover(pixels_load(out), pixels_load(word)));
    }
}

// An overlay is painted on the frame itself, cleared, while the picture waits at the end of `words`.
static uint32_t *saved_picture(OverlayCache *cache) {
    PixelBox area = cache->area;
    return cache->words + OVERLAY_WORDS - (ptrdiff_t)(area.right - area.left) * (area.bottom - area.top);
}

static bool begin_recording(OverlayCache *cache, Frame *frame, Box box) {
    PixelBox area = paint_pixels_of(frame, box, 1);
    int columns = area.right - area.left, rows = (area.bottom - area.top + LANES - 1) / LANES * LANES;
    // The runs may overwrite the saved picture as it is put back, given room for one header a column.
    if (rows > frame->height || columns * (rows + RUN_HEADER) > OVERLAY_WORDS - cache->words_used)
        return false;
    area.top = int_min(area.top, frame->height - rows);
    area.bottom = area.top + rows;
    cache->area = area;
    uint32_t *saved = saved_picture(cache);
    for (int x = area.left; x < area.right; x++)
        for (int y = area.top; y < area.bottom; y += LANES, saved += LANES) {
            pixels_store(saved, pixels_load(frame_column(frame, x) + y));
            pixels_store(frame_column(frame, x) + y, pixels_splat(OVERLAY_CLEAR));
        }
    return true;
}

bool overlay_begin(OverlayCache *cache, Frame *frame, Box box, uint64_t key) {
    if (cache->is_off) return true;
    key = HASH_ALL(key, frame->width, frame->height, float_bits(box.left), float_bits(box.top),
                   float_bits(box.right), float_bits(box.bottom));
    for (Overlay *overlay = cache->overlays; overlay < cache->overlays + cache->count; overlay++) {
        if (overlay->key != key) continue;
        overlay->is_used = true;
        if (overlay->length > 0) {
            paint_preload(frame, paint_pixels_of(frame, box, 0));
            draw(cache, overlay, frame);
            return false;
        }
        if (begin_recording(cache, frame, box)) cache->recording = overlay;
        return true;
    }
    // What moves or fades is never asked for again, and is not worth recording.
    if (cache->count < OVERLAY_LIMIT) cache->overlays[cache->count++] = (Overlay){key, .is_used = true};
    return true;
}

void overlay_end(OverlayCache *cache, Frame *frame) {
    Overlay *overlay = cache->recording;
    if (!overlay) return;
    const uint32_t *saved = saved_picture(cache);
    uint32_t *first = cache->words + cache->words_used, *out = first;
    for (int x = cache->area.left; x < cache->area.right; x++) {
        uint32_t *run = NULL;
        for (int y = cache->area.top; y < cache->area.bottom; y += LANES, saved += LANES) {
            Color *at = frame_column(frame, x) + y;
            Pixels painted = pixels_load(at);
            pixels_store(at, pixels_load(saved));
            if (!pixels_any(painted ^ OVERLAY_CLEAR)) {
                run = NULL;
                continue;
            }
            if (!run) {
                run = out;
                *out++ = (uint32_t)(at - frame->pixels);
                *out++ = 0;
            }
            run[1] += LANES;
            pixels_store(out, painted);
            out += LANES;
        }
    }
    overlay->first = cache->words_used;
    overlay->length = (int)(out - first);
    cache->words_used += overlay->length;
    cache->recording = NULL;
    draw(cache, overlay, frame);
}

static void remove_words(OverlayCache *cache, int first, int length) {
    cache->words_used -= length;
    memmove(cache->words + first, cache->words + first + length,
            (size_t)(cache->words_used - first) * sizeof *cache->words);
    for (int i = 0; i < cache->count; i++)
        if (cache->overlays[i].first > first) cache->overlays[i].first -= length;
}

void overlay_cache_sweep(OverlayCache *cache) {
    for (int i = cache->count - 1; i >= 0; i--) {
        Overlay overlay = cache->overlays[i];
        cache->overlays[i].is_used = false;
        if (overlay.is_used) continue;
        cache->overlays[i] = cache->overlays[--cache->count];
        if (overlay.length > 0) remove_words(cache, overlay.first, overlay.length);
    }
}

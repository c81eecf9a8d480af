#include "hud/panel.h"

#include "base/hash.h"

bool panel_begin(const Layout *layout, Box box, const char *words, uint64_t detail) {
    uint64_t key = hash_text(hash_mix(detail, float_bits(layout->unit)), words);
    return !layout->overlays || overlay_begin(layout->overlays, layout->frame, box, key);
}

bool panel_begin_chip(const Layout *layout, Vec2 at, float width, const char *words, uint64_t detail) {
    float half = CHIP_HEIGHT / 2 * layout->unit;
    Box box = {at.x, at.y - half, at.x + width, at.y + half};
    if (!panel_begin(layout, box, words, detail)) return false;
    paint_box(layout->frame, box, half, PANEL);
    return true;
}

void panel_end(const Layout *layout) {
    if (layout->overlays) overlay_end(layout->overlays, layout->frame);
}

void panel_draw_label(const Layout *layout, Vec2 at, const char *words, float opacity) {
    TextStyle text = layout_text(layout, 9.5f, paint_faded(WHITE, opacity), ALIGN_MIDDLE);
    Vec2 half = {layout_text_width(words, text) / 2 + text.size, 1.1f * text.size};
    Box box = {at.x - half.x, at.y - half.y, at.x + half.x, at.y + half.y};
    if (!panel_begin(layout, box, words, HASH_ALL(text.color, paint_faded(PANEL, opacity)))) return;
    paint_box(layout->frame, box, half.y, paint_faded(PANEL, opacity));
    text_draw(layout->frame, at, words, text);
    panel_end(layout);
}

void panel_draw_cross(Frame *frame, Vec2 middle, float reach, Color color) {
    paint_line(frame, (Vec2){middle.x - reach, middle.y}, (Vec2){middle.x + reach, middle.y}, 0.8f * reach,
               color);
    paint_line(frame, (Vec2){middle.x, middle.y - reach}, (Vec2){middle.x, middle.y + reach}, 0.8f * reach,
               color);
}

void panel_draw_bar(const Layout *layout, Vec2 at, float width, float share, Color color) {
    float half = 4 * layout->unit;
    paint_box(layout->frame, (Box){at.x, at.y - half, at.x + width, at.y + half}, half,
              RGBA(255, 255, 255, 44));
    paint_box(layout->frame, (Box){at.x, at.y - half, at.x + width * float_clamp(share, 0, 1), at.y + half},
              half, color);
}

#include "hud/intro.h"

#include "base/random.h"
#include "hud/story.h"
#include "raster/text.h"
#include "render/renderer_internal.h"

#include <stdio.h>

#define SMALLEST_CAPITAL 7.0f // pixels
#define TITLE_COLOR RGB(255, 214, 120)

// Bytes for the longest STORY; and the most cards that get a dot each.
enum { CARD_LIMIT = 4096, CARD_LINE_LIMIT = 64, DOT_LIMIT = 32, PARTICLES = 48 };

static Card story_end(Intro intro) {
    return story_card_at(intro.story, INFINITY);
}

float intro_length(Intro intro) {
    const Picture *picture = intro.picture;
    float frames = picture->file ? (float)(picture->frames - 1) / picture->fps + INTRO_STILL_SECONDS : 0;
    return float_max(frames, story_end(intro).start);
}

float intro_next_card(Intro intro, float seconds) {
    Card card = story_card_at(intro.story, seconds);
    return card.index + 1 < story_end(intro).index ? card.end : intro_length(intro);
}

void intro_end(const Renderer *renderer) {
    render_map_end_intro(renderer->render_map);
}

// The frames play once, and the last one stays.
static TextureFrame picture_at(const Renderer *renderer, Intro intro, float seconds) {
    if (!intro.picture->file) return (TextureFrame){0};
    int index = int_min((int)(seconds * intro.picture->fps), intro.picture->frames - 1);
    return render_map_intro_frame(renderer->render_map, index);
}

// What the picture's width and height must each be multiplied by to match the frame's.
static Vec2 scales_to_fit(const Texture *texture, const Frame *frame) {
    return (Vec2){(float)frame->width / (float)texture->levels[0].width,
                  (float)frame->height / (float)texture->levels[0].height};
}

// `pan` goes from 0, flush with the left edge, to 1.
static void draw_picture(const Renderer *renderer, TextureFrame picture, float scale, float pan,
                         float brightness, Frame *frame) {
    const Mip *whole = &picture.texture->levels[0];
    Vec2 size = {(float)whole->width * scale, (float)whole->height * scale};
    Placement placement = {
        ((float)frame->width - size.x) * pan, size.x, {((float)frame->height - size.y) / 2, size.y}};
    Shade shade = {color_mix(0, GAIN_NEUTRAL, (int)(256 * brightness)), 0};
    Billboard billboard = billboard_new(picture.texture, picture.frame, placement, shade, frame);
    for (int x = billboard.left; x < billboard.right; x++)
        billboard_draw_column(&billboard, &renderer->context->sprite_column, frame, x);
}

// Whole and undimmed, between black bars.
static void draw_picture_alone(const Renderer *renderer, TextureFrame picture, Frame *frame) {
    frame_fill(frame, RGB(0, 0, 0));
    if (!picture.texture) return;
    Vec2 fit = scales_to_fit(picture.texture, frame);
    draw_picture(renderer, picture, float_min(fit.x, fit.y), 0.5f, 1, frame);
}

// The picture covers the frame, and the view pushes slowly into it.
static void draw_backdrop(const Renderer *renderer, TextureFrame picture, float progress, float brightness,
                          Frame *frame) {
    Vec2 fit = scales_to_fit(picture.texture, frame);
    draw_picture(renderer, picture, float_max(fit.x, fit.y) * (1.02f + 0.16f * progress),
                 0.35f + 0.3f * progress, brightness, frame);
}

static void draw_particles(float seconds, float unit, Frame *frame) {
    Random random = {1};
    for (int i = 0; i < PARTICLES; i++) {
        float nearness = 0.3f + random_unit(&random),
              life = fmodf(random_unit(&random) + seconds * 0.05f * nearness, 1);
        Vec2 at = {(random_unit(&random) + 0.02f * sinf(seconds + (float)i)) * (float)frame->width,
                   (1 - life) * (float)frame->height};
        paint_disc(frame, at, 1.8f * nearness * unit,
                   paint_faded(RGBA(255, 226, 170, 150), 4 * life * (1 - life)));
    }
}

// Darkens smoothly from the row `top` down, so that words read on any picture.
static void draw_scrim(int top, Frame *frame) {
    int fade = int_max(frame->height / 2, 1);
    for (int x = 0; x < frame->width; x++) {
        Color *column = frame_column(frame, x);
        for (int y = frame->height - LANES; y > top && y >= 0; y -= LANES) {
            uint32_t share = (uint32_t)int_max(255 - 380 * (y - top) / fade, 48) * 0x01010101;
            pixels_store(column + y, pixels_fade(pixels_load(column + y), pixels_splat(share)));
        }
    }
}

// A long card takes smaller letters. Returns its height.
static float fit_text(const char *text, Vec2 room, TextStyle *style) {
    for (;; style->size *= 0.85f) {
        float height = text_wrapped_size(text, room.x, *style).y;
        if (height <= room.y || style->size < 1) return height;
    }
}

// Over a picture the words stand low, and a long card grows upward. Without one they stand in the middle.
static void draw_card(Card card, float seconds, bool calm, bool over_picture, float unit, Frame *frame) {
    char words[CARD_LIMIT];
    snprintf(words, sizeof words, "%.*s", SPAN_ARGS(card.text));
    float width = (float)frame->width, height = (float)frame->height, bottom = height - 72 * unit;
    float shown = seconds - card.start, arrival = calm ? 1 : smoothstep(-0.1f, 0.6f, shown);
    float opacity = arrival * smoothstep(card.end, card.end - 0.3f, seconds);
    TextStyle style = {.size = (card.is_title ? 46.0f : 19.0f) * unit,
                       .color = paint_faded(card.is_title ? TITLE_COLOR : RGB(250, 248, 242), opacity),
                       .alignment = ALIGN_MIDDLE,
                       .shadowed = true,
                       .spacing = card.is_title ? 0.24f : 0,
                       .line_limit = CARD_LINE_LIMIT};
    Vec2 room = {width * 0.88f, bottom - 40 * unit};
    float block = fit_text(words, room, &style), lowest = bottom - block;
    float top = float_min(over_picture ? height * 0.79f - style.size / 2 : (height - block) / 2, lowest);
    if (over_picture) draw_scrim((int)(top - 0.27f * height), frame);
    if (!calm) draw_particles(seconds, unit, frame);
    text_draw_wrapped(frame, (Vec2){width / 2, top + style.size / 2 + (1 - arrival) * 14 * unit}, room.x,
                      words, style);
}

static void draw_footnote(const char *text, Alignment alignment, float above, float unit, Frame *frame) {
    float width = (float)frame->width;
    Vec2 at = {alignment == ALIGN_RIGHT ? width - above * unit : width / 2,
               (float)frame->height - above * unit};
    text_draw(frame, at, text,
              (TextStyle){.size = float_max(10 * unit, SMALLEST_CAPITAL),
                          .color = RGB(200, 204, 216),
                          .alignment = alignment,
                          .shadowed = true});
}

static void draw_progress(int index, int cards, float unit, Frame *frame) {
    if (cards > DOT_LIMIT) {
        char count[32];
        snprintf(count, sizeof count, "%d / %d", int_min(index + 1, cards), cards);
        draw_footnote(count, ALIGN_MIDDLE, 56, unit, frame);
        return;
    }
    for (int i = 0; i < cards; i++) {
        float offset = ((float)i - (float)(cards - 1) / 2) * 14 * unit;
        paint_disc(frame, (Vec2){(float)frame->width / 2 + offset, (float)frame->height - 56 * unit},
                   3 * unit, RGBA(255, 255, 255, i == index ? 230 : 70));
    }
}

void intro_draw(const Renderer *renderer, Intro intro, float seconds, bool calm, const char *prompt,
                Frame *frame) {
    float unit = (float)int_min(frame->width, frame->height) / 620;
    TextureFrame picture = picture_at(renderer, intro, seconds);
    int cards = story_end(intro).index;
    if (cards == 0) {
        draw_picture_alone(renderer, picture, frame);
    } else {
        frame_fill(frame, RGB(8, 10, 20));
        if (picture.texture)
            draw_backdrop(renderer, picture, calm ? 0 : seconds / intro_length(intro),
                          calm ? 1 : smoothstep(-0.3f, 1, seconds), frame);
        Card card = story_card_at(intro.story, seconds);
        draw_card(card, seconds, calm, picture.texture != NULL, unit, frame);
        draw_progress(card.index, cards, unit, frame);
    }
    // In the corner, it keeps clear of a picture's own words.
    if (prompt) draw_footnote(prompt, cards ? ALIGN_MIDDLE : ALIGN_RIGHT, 30, unit, frame);
}

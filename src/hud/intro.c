#include "hud/intro.h"

#include "base/random.h"
#include "raster/text.h"
#include "render/renderer_internal.h"

#define SMALLEST_CAPITAL 7.0f // pixels

enum { CARD_LIMIT = 200, PARTICLES = 48 };

int intro_cards(const Map *map) {
    int cards = map->story != NULL;
    for (const char *at = map->story; at && *at; at++) cards += *at == '|';
    return cards;
}

static void copy_card(const char *story, int index, char card[CARD_LIMIT]) {
    for (; index > 0; index--) story = strchr(story, '|') + 1;
    story += strspn(story, " ");
    size_t length = strcspn(story, "|");
    while (length > 0 && (story[length - 1] == ' ' || length >= CARD_LIMIT)) length--;
    memcpy(card, story, length);
    card[length] = '\0';
}

// The picture covers the frame, and the view pushes slowly into it.
static void draw_backdrop(const Renderer *renderer, float progress, float brightness, Frame *frame) {
    const Texture *texture = renderer->render_map->intro.texture;
    frame_fill(frame, RGB(8, 10, 20));
    if (!texture) return;
    Vec2 size = {(float)texture->levels[0].width, (float)texture->levels[0].height},
         room = {(float)frame->width, (float)frame->height};
    size = vec_scale(size, float_max(room.x / size.x, room.y / size.y) * (1.02f + 0.16f * progress));
    Placement placement = {
        (room.x - size.x) * (0.35f + 0.3f * progress), size.x, {(room.y - size.y) / 2, size.y}};
    Billboard billboard = billboard_new(
        texture, 0, placement, (Shade){color_mix(0, GAIN_NEUTRAL, (int)(256 * brightness)), 0}, frame);
    for (int x = billboard.left; x < billboard.right; x++)
        billboard_draw_column(&billboard, &renderer->context->sprite_column, frame, x);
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

// Darkens the lower part smoothly, so that words read on any picture.
static void draw_scrim(Frame *frame) {
    for (int x = 0; x < frame->width; x++) {
        Color *column = frame_column(frame, x);
        int rows = frame->height / 2;
        for (int y = frame->height - LANES; y > rows; y -= LANES) {
            uint32_t share =
                (uint32_t)int_max(255 - 380 * (y - rows) / (frame->height - rows), 48) * 0x01010101;
            pixels_store(column + y, pixels_fade(pixels_load(column + y), pixels_splat(share)));
        }
    }
}

void intro_draw(const Renderer *renderer, const Map *map, float seconds, bool calm, const char *prompt,
                Frame *frame) {
    int cards = intro_cards(map);
    if (cards == 0) return;
    float width = (float)frame->width, height = (float)frame->height,
          unit = float_min(width / 620, height / 620);
    draw_backdrop(renderer, calm ? 0 : seconds / (INTRO_CARD_SECONDS * (float)cards),
                  calm ? 1 : smoothstep(-0.3f, 1, seconds), frame);
    draw_scrim(frame);
    if (!calm) draw_particles(seconds, unit, frame);

    int index = int_clamp((int)(seconds / INTRO_CARD_SECONDS), 0, cards - 1);
    char card[CARD_LIMIT];
    copy_card(map->story, index, card);
    float shown = seconds - (float)index * INTRO_CARD_SECONDS,
          arrival = calm ? 1 : smoothstep(-0.1f, 0.6f, shown);
    float opacity = arrival * smoothstep(INTRO_CARD_SECONDS, INTRO_CARD_SECONDS - 0.3f, shown);
    bool is_title = index == 0;
    TextStyle text = {.size = (is_title ? 46.0f : 19.0f) * unit,
                      .color = paint_faded(is_title ? RGB(255, 214, 120) : RGB(250, 248, 242), opacity),
                      .alignment = ALIGN_MIDDLE,
                      .shadowed = true,
                      .spacing = is_title ? 0.2f + (calm ? 0 : 0.02f * shown) : 0};
    text_draw_wrapped(frame, (Vec2){width / 2, height * 0.79f + (1 - arrival) * 14 * unit}, width * 0.88f,
                      card, text);

    for (int i = 0; i < cards; i++)
        paint_disc(frame,
                   (Vec2){width / 2 + ((float)i - (float)(cards - 1) / 2) * 14 * unit, height - 56 * unit},
                   3 * unit, RGBA(255, 255, 255, i == index ? 230 : 70));
    if (prompt)
        text_draw(frame, (Vec2){width / 2, height - 30 * unit}, prompt,
                  (TextStyle){.size = float_max(10 * unit, SMALLEST_CAPITAL),
                              .color = RGB(200, 204, 216),
                              .alignment = ALIGN_MIDDLE});
}

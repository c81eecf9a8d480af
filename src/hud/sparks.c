#include "hud/sparks.h"

#include "base/hash.h"
#include "game/enemies.h"

enum { SPARK_TICKS = 16, SPARKS_A_HIT = 7, SPARKS_A_DEFEAT = 14, SPARKS_A_FRAME = 56 };

// They slow down, and fall. `age` runs from 0 to 1.
static Vec2 spark_at(Vec2 middle, Vec2 flight, float reach, float age) {
    return vec_add(middle, vec_add(vec_scale(flight, age * (2 - age)), (Vec2){0, 0.4f * reach * age * age}));
}

static void draw_burst(Frame *frame, Vec2 middle, float reach, float age, int count, uint64_t seed) {
    Color color =
        paint_faded(color_mix(RGB(255, 250, 210), RGB(255, 140, 30), (int)(255 * age)), 3 - 3 * age);
    for (int i = 0; i < count; i++) {
        uint64_t bits = HASH_ALL(seed, i);
        Vec2 flight = vec_scale(angle_direction((Angle)((int)(bits >> 53) * 4 + i * ANGLE_TURN / count)),
                                reach * (0.4f + (float)(bits >> 40 & 255) / 400));
        paint_line(frame, spark_at(middle, flight, reach, age),
                   spark_at(middle, flight, reach, float_min(age + 0.12f, 1)), float_max(reach / 32, 2),
                   color);
    }
}

void sparks_draw(const Renderer *renderer, const World *world, const View *view, Frame *frame) {
    if (view->calm) return;
    const SpriteList *list = renderer->sprites;
    const Projection *projection = &renderer->context->projection;
    float scale = (float)frame->width / (float)projection->width;
    for (int i = list->count - 1, drawn = 0; i >= 0 && drawn < SPARKS_A_FRAME; i--) {
        const Sprite *sprite = &list->sprites[i];
        const Enemy *enemy = sprite->enemy;
        if (!enemy || !sprite->shows || !enemy->hit_at || world->tick - enemy->hit_at >= SPARK_TICKS)
            continue;
        Placement place = sprite->placement;
        Vec2 middle = {place.left + place.width / 2, place.extent.top + place.extent.height * 0.55f};
        float reach = float_min(0.8f * scale * projection->focal / sprite->depth, (float)frame->height / 6);
        int count = enemy_is_alive(enemy) ? SPARKS_A_HIT : SPARKS_A_DEFEAT;
        draw_burst(frame, vec_scale(middle, scale), enemy_is_alive(enemy) ? reach : 1.5f * reach,
                   ((float)(world->tick - enemy->hit_at) + view->blend) / SPARK_TICKS, count,
                   HASH_ALL(0, enemy->hit_at, enemy_index(world, enemy)));
        drawn += count;
    }
}

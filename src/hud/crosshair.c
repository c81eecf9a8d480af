#include "hud/crosshair.h"

#include "hud/panel.h"

#define SHADOW RGBA(0, 0, 0, 160)

enum { GLOW_TICKS = 18 };

// Each has a shape of its own, since colour alone would not do. Sizes are in points.
static const struct {
    float inner, outer, width; // a ring has no outer end
    Color color;
} MARKS[] = {
    [MARK_BLOCKED] = {.inner = 17, .width = 3.5f, .color = RGB(110, 200, 255)},
    [MARK_HIT] = {.inner = 8, .outer = 17, .width = 2.6f, .color = WHITE},
    [MARK_DEFEAT] = {.inner = 8, .outer = 26, .width = 4.5f, .color = RGB(255, 96, 56)},
};

static void draw_mark(const Layout *layout, HitMark mark, float growth, float outline, Color color) {
    float unit = layout->unit, width = (MARKS[mark].width + outline) * unit;
    float inner = (MARKS[mark].inner + growth) * unit, outer = (MARKS[mark].outer + growth) * unit;
    if (MARKS[mark].outer == 0) {
        paint_ring(layout->frame, layout->middle, inner, width, (Vec2){0, 0}, color);
        return;
    }
    Vec2 way = angle_direction(ANGLE_QUARTER / 2);
    for (int i = 0; i < 4; i++, way = vec_right(way))
        paint_line(layout->frame, vec_add(layout->middle, vec_scale(way, inner)),
                   vec_add(layout->middle, vec_scale(way, outer)), width, color);
}

void crosshair_draw(const Layout *layout, const Feedback *feedback, const View *view) {
    paint_disc(layout->frame, layout->middle, 3.2f * layout->unit, SHADOW);
    paint_disc(layout->frame, layout->middle, 2 * layout->unit, WHITE);
    if (feedback->mark == MARK_NONE) return;
    float left = (float)feedback->mark_left / MARK_TICKS, growth = view->calm ? 2 : 5 * (1 - left * left);
    draw_mark(layout, feedback->mark, growth, 3, paint_faded(SHADOW, 2 * left));
    draw_mark(layout, feedback->mark, growth, 0, paint_faded(MARKS[feedback->mark].color, 2 * left));
}

// `side` is -1 for the left and 1 for the right.
static void draw_glow(Frame *frame, int side, float opacity) {
    int width = frame->width / 20;
    for (int i = 0; i < width && opacity > 0; i++) {
        float nearness = 1 - (float)i / (float)width;
        paint_span(frame, side < 0 ? i : frame->width - 1 - i, 0, frame->height,
                   paint_faded(RGB(230, 24, 16), 0.7f * opacity * nearness * nearness));
    }
}

static void draw_damage(const Layout *layout, Vec2 heading, float opacity) {
    float unit = layout->unit;
    Color color = paint_faded(DANGER, opacity);
    Vec2 base = vec_add(layout->middle, vec_scale(heading, 112 * unit)),
         side = vec_scale(vec_right(heading), 13 * unit);
    paint_ring(layout->frame, layout->middle, 108 * unit, 10 * unit, heading, color);
    paint_triangle(layout->frame, vec_add(base, vec_scale(heading, 16 * unit)), vec_add(base, side),
                   vec_sub(base, side), color);
}

static void draw_sound(const Layout *layout, Vec2 heading, const char *sound, float opacity) {
    float radius = 132 * layout->unit;
    paint_ring(layout->frame, layout->middle, radius, 3 * layout->unit, heading, paint_faded(WHITE, opacity));
    panel_draw_label(layout, vec_add(layout->middle, vec_scale(heading, radius + 30 * layout->unit)), sound,
                     opacity);
}

void crosshair_draw_indicators(const Layout *layout, const Feedback *feedback, const View *view) {
    const Camera *camera = &view->camera;
    float left = 0, right = 0;
    for (const Indicator *indicator = feedback->indicators;
         indicator < feedback->indicators + INDICATOR_LIMIT; indicator++) {
        if (indicator->left == 0 || (indicator->sound && !layout->options->sound_cues)) continue;
        Vec2 heading =
            angle_direction((Angle)(angle_of(vec_sub(indicator->source, camera->position)) - camera->angle));
        float opacity = 2 * (float)indicator->left / INDICATOR_TICKS;
        if (indicator->sound) {
            draw_sound(layout, heading, indicator->sound, opacity);
            continue;
        }
        draw_damage(layout, heading, opacity);
        float glow = float_max(1 - (float)(INDICATOR_TICKS - indicator->left) / GLOW_TICKS, 0);
        left = float_max(left, glow * (0.55f - 0.75f * heading.x));
        right = float_max(right, glow * (0.55f + 0.75f * heading.x));
    }
    if (view->calm) return;
    draw_glow(layout->frame, -1, left);
    draw_glow(layout->frame, 1, right);
}

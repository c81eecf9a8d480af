#include "hud/crosshair.h"

void crosshair_draw(const Layout *layout) {
    paint_disc(layout->frame, layout->middle, 3.2f * layout->unit, RGBA(0, 0, 0, 110));
    paint_disc(layout->frame, layout->middle, 2 * layout->unit, WHITE);
}

void crosshair_draw_indicators(const Layout *layout, const Feedback *feedback, const Camera *camera) {
    for (const Indicator *indicator = feedback->indicators;
         indicator < feedback->indicators + INDICATOR_LIMIT; indicator++) {
        if (indicator->left == 0 || (indicator->sound && !layout->options->sound_cues)) continue;
        Vec2 heading =
            angle_direction((Angle)(angle_of(vec_sub(indicator->source, camera->position)) - camera->angle));
        float opacity = 2 * (float)indicator->left / INDICATOR_TICKS,
              radius = (indicator->sound ? 132.0f : 108.0f) * layout->unit;
        Color color = paint_faded(indicator->sound ? WHITE : DANGER, opacity);
        paint_ring(layout->frame, layout->middle, radius, (indicator->sound ? 3.0f : 10.0f) * layout->unit,
                   heading, color);
        if (indicator->sound)
            panel_draw_label(layout, vec_add(layout->middle, vec_scale(heading, radius + 30 * layout->unit)),
                             indicator->sound, opacity);
    }
}

#include "canvas.h"

#include <stdio.h>
#include <stdlib.h>

Canvas canvas_new(Arena *arena, int width, int height) {
    Canvas canvas = {width, height, ARENA_NEW(arena, Texel, (width * height))};
    if (!canvas.texels) {
        fputs("art: out of memory\n", stderr);
        exit(EXIT_FAILURE);
    }
    return canvas;
}

void canvas_paste(Canvas *canvas, const Canvas *from, int x, int y) {
    for (int row = int_max(0, -y); row < int_min(from->height, canvas->height - y); row++)
        for (int column = int_max(0, -x); column < int_min(from->width, canvas->width - x); column++) {
            Texel texel = *canvas_at(from, column, row);
            if (texel.alpha >= 0.5f) *canvas_at(canvas, x + column, y + row) = texel;
        }
}

Canvas canvas_shrink(Arena *arena, const Canvas *canvas, int factor) {
    Canvas small = canvas_new(arena, canvas->width / factor, canvas->height / factor);
    for (int y = 0; y < small.height; y++)
        for (int x = 0; x < small.width; x++) {
            Texel sum = {0};
            for (int i = 0; i < factor * factor; i++) {
                Texel texel = *canvas_at(canvas, x * factor + i % factor, y * factor + i / factor);
                sum.color = rgb_add(sum.color, rgb_scale(texel.color, texel.alpha));
                sum.alpha += texel.alpha;
            }
            if (sum.alpha > 0)
                *canvas_at(&small, x, y) =
                    (Texel){rgb_scale(sum.color, 1 / sum.alpha), sum.alpha / (float)(factor * factor)};
        }
    return small;
}

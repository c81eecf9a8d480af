#include "art.h"
#include "relief.h"

static const struct {
    const Surface *list;
    const Palette *palette;
} CATALOGUE[] = {
    {PLAIN_SURFACES, &PALETTE_COMMON},  {COMMON_SKIES, &PALETTE_OWN},       {CAMPUS_WALLS, &PALETTE_CAMPUS},
    {CAMPUS_MACHINES, &PALETTE_CAMPUS}, {CAMPUS_FITTINGS, &PALETTE_CAMPUS}, {CAMPUS_PLANES, &PALETTE_CAMPUS},
    {CAMPUS_SKIES, &PALETTE_OWN},       {MEDINA_WALLS, &PALETTE_MEDINA},    {MEDINA_SOUK, &PALETTE_MEDINA},
    {MEDINA_PLANES, &PALETTE_MEDINA},   {MEDINA_SKIES, &PALETTE_OWN},       {CAMPUS_STOREYS, &PALETTE_CAMPUS},
    {MEDINA_STOREYS, &PALETTE_MEDINA},  {TIDE_SHORE, &PALETTE_TIDE},        {TIDE_TOWN, &PALETTE_TIDE},
    {TIDE_WORKS, &PALETTE_TIDE},        {TIDE_FITTINGS, &PALETTE_TIDE},     {TIDE_PLANES, &PALETTE_TIDE},
    {TIDE_SKIES, &PALETTE_OWN},
};

static void make_surface(Art *art, const Surface *surface, const Palette *palette) {
    int frames = int_max(surface->frames, 1);
    Canvas strip = {0};
    for (int frame = 0; frame < frames; frame++) {
        Canvas picture = relief_render(&art->scratch, surface, frame);
        if (frame == 0) strip = canvas_new(&art->scratch, picture.width * frames, picture.height);
        canvas_paste(&strip, &picture, frame * picture.width, 0);
    }
    art_save(art, surface->name, &strip, palette, surface->colors);
}

void surfaces_make(Art *art) {
    for (int i = 0; i < COUNT_OF(CATALOGUE); i++)
        for (const Surface *surface = CATALOGUE[i].list; surface->name; surface++)
            if (art_wants(art, surface->name)) make_surface(art, surface, CATALOGUE[i].palette);
}

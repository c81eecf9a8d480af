#include "hud/player_name.h"

#include "raster/glyphs.h"
#include "render/player_colors.h"

#include <stdio.h>
#include <string.h>

// What the font has of a name, with no space at either end or after another.
typedef struct {
    char text[PLAYER_NAME_SIZE];
    int length, cut_length; // in bytes; the second is of what stays if it is cut
    int characters;
    int drawn, lost; // letters and digits
} DrawablePart;

// Combining accents, symbols and variation selectors are not.
static bool is_letter(unsigned code) {
    return code >= 0x180 && !(code >= 0x2b0 && code < 0x370) && !(code >= 0x2000 && code < 0x2c00) &&
           code >> 4 != 0xfe0;
}

static void append(DrawablePart *part, const char *character, int length) {
    memcpy(part->text + part->length, character, (size_t)length);
    part->length += length;
    if (++part->characters == SHOWN_NAME_LIMIT - 2) part->cut_length = part->length;
}

static DrawablePart drawable_part(const char *name) {
    DrawablePart part = {0};
    for (bool after_space = false; *name;) {
        const char *start = name;
        Glyph glyph = glyph_next(&name);
        part.lost += glyph.kind == GLYPH_MISSING && is_letter(glyph.code);
        part.drawn += glyph.kind >= GLYPH_DIGIT;
        after_space |= !*glyph.strokes && part.length > 0;
        if (glyph.kind == GLYPH_MISSING || !*glyph.strokes) continue;
        if (after_space) append(&part, " ", 1);
        append(&part, start, (int)(name - start));
        after_space = false;
    }
    return part;
}

PlayerName player_name_of(const Profile *profile) {
    const PlayerColor *color = profile_color(profile);
    char written[PLAYER_NAME_SIZE] = "";
    memcpy(written, profile->name, sizeof written - 1);
    DrawablePart part = drawable_part(written);
    bool is_legible = part.length > 0 && part.drawn >= part.lost;
    PlayerName name = {.color = color->color, .text_color = color_mix(color->color, RGB(255, 255, 255), 105)};
    if (is_legible && part.characters > SHOWN_NAME_LIMIT)
        snprintf(name.text, sizeof name.text, "%.*s..", part.cut_length, part.text);
    else
        snprintf(name.text, sizeof name.text, "%s", is_legible ? part.text : color->name);
    return name;
}

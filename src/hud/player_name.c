#include "hud/player_name.h"

#include "base/numbers.h"
#include "raster/glyphs.h"
#include "render/player_colors.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

// The small letters from U+03AC to U+03CE, and from U+0430 to U+045F.
static const char GREEK[][3] = {"a",  "e", "i", "i",  "y",  "a", "v", "g", "d", "e", "z", "i",
                                "th", "i", "k", "l",  "m",  "n", "x", "o", "p", "r", "s", "s",
                                "t",  "y", "f", "ch", "ps", "o", "i", "y", "o", "y", "o"};
static const char CYRILLIC[][3] = {"a",  "b",  "v", "g",  "d", "e",  "zh", "z",  "i", "y",  "k",  "l",
                                   "m",  "n",  "o", "p",  "r", "s",  "t",  "u",  "f", "kh", "ts", "ch",
                                   "sh", "sh", "",  "y",  "",  "e",  "yu", "ya", "e", "e",  "dj", "g",
                                   "ye", "dz", "i", "yi", "j", "lj", "nj", "c",  "k", "i",  "u",  "dz"};

// Each run of letters, and what its first is as a small one.
static const struct {
    unsigned first, last;
    const char (*latin)[3];
    bool is_capital;
} ALPHABETS[] = {
    {0x386, 0x386, GREEK, true},         {0x388, 0x38a, GREEK + 1, true}, {0x38c, 0x38c, GREEK + 32, true},
    {0x38e, 0x38f, GREEK + 33, true},    {0x391, 0x3ab, GREEK + 5, true}, {0x3ac, 0x3ce, GREEK, false},
    {0x400, 0x40f, CYRILLIC + 32, true}, {0x410, 0x42f, CYRILLIC, true},  {0x430, 0x45f, CYRILLIC, false},
};

typedef struct {
    char text[PLAYER_NAME_SIZE]; // no letter becomes longer than its UTF-8
    int length;
    int drawn, lost; // letters and digits
} Spelling;

static void append(Spelling *spelling, char character) {
    bool follows_space = spelling->length == 0 || spelling->text[spelling->length - 1] == ' ';
    if (character != ' ' || !follows_space) spelling->text[spelling->length++] = character;
    spelling->drawn += isalnum((unsigned char)character) != 0;
}

// 0 for bytes that are no character of two or three bytes. Those of four are emoji, as a rule.
static unsigned code_point(const char *text, ptrdiff_t length) {
    const unsigned char *bytes = (const unsigned char *)text;
    if (length == 2 && bytes[0] >> 5 == 6) return (bytes[0] & 31u) << 6 | (bytes[1] & 63u);
    if (length == 3 && bytes[0] >> 4 == 14)
        return (bytes[0] & 15u) << 12 | (bytes[1] & 63u) << 6 | (bytes[2] & 63u);
    return 0;
}

// Combining accents, symbols and variation selectors are not.
static bool is_letter(unsigned code) {
    return code >= 0x180 && !(code >= 0x2b0 && code < 0x370) && !(code >= 0x2000 && code < 0x2c00) &&
           code >> 4 != 0xfe0;
}

// The accented letters of Vietnamese and Romanian that the font's own table lacks; or 0.
static char unaccented(unsigned code) {
    // From U+1EA0, each as a capital and then as a small letter.
    static const char VIETNAMESE[] = "AAAAAAAAAAAAEEEEEEEEIIOOOOOOOOOOOOUUUUUUUYYYY";
    if (code >= 0x1ea0 && code <= 0x1ef9)
        return (char)(VIETNAMESE[(code - 0x1ea0) / 2] + (code % 2 ? 'a' - 'A' : 0));
    if (code >= 0x218 && code <= 0x21b) return "SsTt"[code - 0x218];
    if (code == 0x1a0 || code == 0x1a1) return "Oo"[code - 0x1a0];
    if (code == 0x1af || code == 0x1b0) return "Uu"[code - 0x1af];
    return '\0';
}

static void transliterate(Spelling *spelling, unsigned code) {
    for (int i = 0; i < COUNT_OF(ALPHABETS); i++) {
        if (code < ALPHABETS[i].first || code > ALPHABETS[i].last) continue;
        const char *latin = ALPHABETS[i].latin[code - ALPHABETS[i].first];
        for (const char *at = latin; *at; at++)
            append(spelling, (char)(ALPHABETS[i].is_capital && at == latin ? toupper(*at) : *at));
        return;
    }
    char plain = unaccented(code);
    if (plain)
        append(spelling, plain);
    else
        spelling->lost += is_letter(code);
}

static Spelling spell(const char *name) {
    Spelling spelling = {0};
    while (*name) {
        const char *start = name;
        char character = glyph_next(&name);
        if (character != '?' || *start == '?')
            append(&spelling, character);
        else
            transliterate(&spelling, code_point(start, name - start));
    }
    if (spelling.length > 0 && spelling.text[spelling.length - 1] == ' ')
        spelling.text[--spelling.length] = '\0';
    return spelling;
}

PlayerName player_name_of(const Profile *profile) {
    const PlayerColor *color = profile_color(profile);
    char written[PLAYER_NAME_SIZE] = "";
    memcpy(written, profile->name, sizeof written - 1);
    Spelling spelling = spell(written);
    bool is_legible = spelling.length > 0 && spelling.drawn >= spelling.lost;
    bool is_cut = is_legible && spelling.length > SHOWN_NAME_LIMIT;
    PlayerName name = {.color = color->color, .ink = color_mix(color->color, RGB(255, 255, 255), 105)};
    snprintf(name.text, sizeof name.text, "%.*s%s", SHOWN_NAME_LIMIT - 2 * is_cut,
             is_legible ? spelling.text : color->name, is_cut ? ".." : "");
    return name;
}

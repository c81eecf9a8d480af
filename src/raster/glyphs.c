#include "raster/glyphs.h"

#include <ctype.h>
#include <stdbool.h>
#include <stddef.h>

#define OVAL "30~000406~0a3a~6a6664~6030"
#define BOWL "33~030607~0a3a~6a6766~6333"
#define ARCH " 06~0333~63666a"

// NOLINTBEGIN(bugprone-suspicious-missing-comma): letters share parts
// clang-format off
static const char *const STROKES[128] = {
    [' '] = "",
    ['A'] = "0a306a 1757", ['B'] = "0a0030~6062~6535 0535~6567~6a3a0a", ['C'] = "62~5030~000406~0a3a~5a68",
    ['D'] = "000a2a~6a6664~602000", ['E'] = "50000a5a 0545", ['F'] = "50000a 0545",
    ['G'] = "62~5030~000406~0a3a~6a676535", ['H'] = "000a 606a 0565", ['I'] = "000a", ['J'] = "4047~4a2a~0a08",
    ['K'] = "000a 6006 246a", ['L'] = "000a5a", ['M'] = "0a0047808a", ['N'] = "0a006a60", ['O'] = OVAL,
    ['P'] = "0a0030~6063~663606", ['Q'] = OVAL " 476b", ['R'] = "0a0030~6063~663606 366a",
    ['S'] = "62~6030~0002~0435~6668~6a3a~0a08", ['T'] = "0060 303a", ['U'] = "0007~0a3a~6a6760", ['V'] = "003a60",
    ['W'] = "002a426a80", ['X'] = "006a 600a", ['Y'] = "003560 353a", ['Z'] = "00600a6a",

    ['a'] = BOWL " 636a", ['b'] = BOWL " 000a", ['c'] = "64~5333~030607~0a3a~5a69", ['d'] = BOWL " 606a",
    ['e'] = "0666~6333~030607~0a3a~5a69", ['f'] = "40~10131a 0343", ['g'] = BOWL " 636a~6d3d~1d0c",
    ['h'] = "000a" ARCH, ['i'] = "030a 0000", ['j'] = "232b~2d0d 2020", ['k'] = "000a 5307 265a",
    ['l'] = "0008~0a2a", ['m'] = "030a 05~0323~53555a 55~5373~a3a5aa", ['n'] = "030a" ARCH, ['o'] = BOWL,
    ['p'] = BOWL " 030d", ['q'] = BOWL " 636d", ['r'] = "030a 06~0343", ['s'] = "54~4323~0305~0636~5758~5a3a~1a09",
    ['t'] = "1118~1a4a 0343", ['u'] = "0307~0a3a~6a67 636a", ['v'] = "033a63", ['w'] = "032a548aa3",
    ['x'] = "036a 630a", ['y'] = "033a 632c~1d0d", ['z'] = "03630a6a",

    ['0'] = OVAL, ['1'] = "12404a", ['2'] = "02~0030~6063~64360a6a", ['3'] = "01~1030~6062~6535~6567~6a3a~1a09",
    ['4'] = "5a500767", ['5'] = "60100534~6467~6a3a~1a09", ['6'] = "50~0007~0a3a~6a67~6434~0407", ['7'] = "00602a",
    ['8'] = "35~0402~0030~6062~6435~0608~0a3a~6a68~6635", ['9'] = "1a~6a63~6030~0003~0636~6663",

    ['!'] = "0007 0a0a", ['"'] = "0002 2022", ['#'] = "201a 504a 0363 0767",
    ['$'] = "63~6131~0103~0435~6667~6939~0907 303b", ['%'] = "600a 1111 5959",
    ['&'] = "7a~1312~1030~5052~5335~0608~0a3a~6a75", ['\''] = "0002", ['('] = "20~0306~092c", [')'] = "00~2326~290c",
    ['*'] = "3238 0367 6307", ['+'] = "3339 0666", [','] = "1a0c", ['-'] = "0646", ['.'] = "0a0a", ['/'] = "400b",
    [':'] = "0404 0a0a", [';'] = "1414 1a0c", ['<'] = "520559", ['='] = "0464 0868", ['>'] = "025509",
    ['?'] = "02~0030~6062~6445~3637 3a3a", ['@'] = "64~6343~2325~2747~676367~8785~8040~0005~0a4a6a",
    ['['] = "20000c2c", ['\\'] = "004b", [']'] = "00202c0c", ['^'] = "033063", ['_'] = "0b6b", ['`'] = "0022",
    ['{'] = "30~101215061719~1c3c", ['|'] = "000c", ['}'] = "00~202225362729~2c0c", ['~'] = "06~1336~5966",
};

// In the next tables, one character stands for the ASCII letter that looks the same.
#define GAMMA "50000a"
#define PI_CAPITAL "0a00606a"
#define PHI_CAPITAL "404a 42~0205~0848~8885~8242"
#define OMEGA_CAPITAL "0a3a~0704~0040~8084~875a8a"
#define ALPHA "73~6a3a~0a06~0333~637a"
#define EPSILON "54~4323~0305~0636~0608~0a2a~4a59"
#define ETA "030a 06~0333~63666d"
#define IOTA "0308~0a2a"
#define UPSILON "0307~0a3a~6a6763"
#define PHI "404d 43~0306~0a4a~8a86~8343"
#define OMEGA "13~0407~0a2a~4a46~4a6a~8a87~8473"

enum { GREEK_FIRST = 0x386, GREEK_FIRST_SMALL = 0x3ac, GREEK_END = 0x3cf };
static const char *const GREEK[GREEK_END - GREEK_FIRST] = {
    "A", ".", "E", "H", "I", NULL, "O", NULL, "Y", OMEGA_CAPITAL, IOTA,
    "A", "B", GAMMA, "0a306a0a", "E", "Z", "H", OVAL " 1555", "I", "K", "0a306a", "M", "N", "0060 1555 0a6a", "O",
    PI_CAPITAL, "P", NULL, "6000350a6a", "T", "Y", PHI_CAPITAL, "X", "404a 0003~0747~878380", OMEGA_CAPITAL, "I", "Y",
    ALPHA, EPSILON, ETA, IOTA, UPSILON,
    ALPHA, "0d03~0030~5052~5535~6567~6a3a~1a08", "033a63 3a3d", BOWL " 431050", EPSILON, "1060~0407~0a3a~6a5d", ETA,
    "30~0005~0a3a~6a65~6030 0565", IOTA, "030a 5307 265a", "00~20336a 350a", "030d 07~0a3a~6a67 636a", "v",
    "50~1012~1545~0508~0a3a~6a5d", "o", "0373 232a 535a", BOWL " 060d", "63~0307~0a3a~6a4d", BOWL " 3383",
    "0363 3338~3a5a", UPSILON, PHI, "036d 630d", "434d 0306~0a4a~8a8683", OMEGA, IOTA, UPSILON, "o", UPSILON, OMEGA,
};

#define SOFT_SIGN "000a3a~6a67~643404"
#define CYRILLIC_I "000a606a"
#define CYRILLIC_U "0037 6029~1a0a"

// The capitals. The 16 letters that Russian lacks come first; among the small letters they come last.
enum { CYRILLIC_FIRST = 0x400, CYRILLIC_LETTERS = 48 };
static const char *const CYRILLIC[CYRILLIC_LETTERS] = {
    "E", "E", "0060 202a 25~7578~7a5a", GAMMA, "62~5030~000406~0a3a~5a68 0545", "S", "I", "I", "J",
    "0a~2a2620505a7a~aaa7~a47454", "000a 505a7a~aaa7~a47404", "0060 202a 25~75787a", "K", CYRILLIC_I, CYRILLIC_U,
    "000a6a60 3a3d",
    "A", SOFT_SIGN " 0050", "B", GAMMA, "0c0a8a8c 1a~262220707a", "E", "505a 00450a a065aa 4565",
    "01~1030~6062~6535~6567~6a3a~1a09", CYRILLIC_I, "020a626a 2040", "K", "0a~2a2620707a", "M", "H", "O", PI_CAPITAL,
    "P", "C", "T", CYRILLIC_U, PHI_CAPITAL, "X", "000a7a7c 606a", "0003~063666 606a", "000a8a80 404a",
    "000a9a9c 404a 808a", "00202a5a~8a87~845424", "000a2a~5a57~542404 808a", SOFT_SIGN,
    "02~1030~606466~6a3a~1a08 2565", "000a 0535 60~303436~3a6a~9a9694~9060", "6a6030~0003~063666 360a",
};

// In the order of the capitals. The rest are small capitals.
static const char *const CYRILLIC_SMALL[CYRILLIC_LETTERS] = {
    "e", "e", [6] = "i", "i", "j", [14] = "y", [16] = "a", BOWL " 06~0060", [21] = "e", [25] = "030a636a 10~3250",
    [32] = "p", [35] = "y", PHI,
};
// clang-format on
// NOLINTEND(bugprone-suspicious-missing-comma)

static unsigned read_code_point(const char **text) {
    const unsigned char *bytes = (const unsigned char *)*text;
    int length = 1;
    while ((bytes[length] & 0xc0) == 0x80) length++;
    // U+0300 to U+033F, the combining accents, begin with this byte.
    for (*text += length; (**text & 0xc0) == 0x80 || (unsigned char)**text == 0xcc;) ++*text;
    if (bytes[0] < 0x80) return bytes[0];
    if (length == 2 && bytes[0] >> 5 == 6) return (bytes[0] & 31u) << 6 | (bytes[1] & 63u);
    if (length == 3 && bytes[0] >> 4 == 14)
        return (bytes[0] & 15u) << 12 | (bytes[1] & 63u) << 6 | (bytes[2] & 63u);
    return 0;
}

// The ASCII character that stands in for another, or 0.
static int nearest_ascii(unsigned code) {
    // From U+00C0 to U+017F.
    static const char UNACCENTED[] = "AAAAAAACEEEEIIIIDNOOOOOxOUUUUYPsaaaaaaaceeeeiiiidnooooo/ouuuuypy"
                                     "AaAaAaCcCcCcCcDdDdEeEeEeEeEeGgGgGgGgHhHhIiIiIiIiIiJjJjKkkLlLlLlL"
                                     "lLlNnNnNnnNnOoOoOoOoRrRrRrSsSsSsSsTtTtTtUuUuUuUuUuUuWwYyYZzZzZzs";
    // From U+1EA0, each as a capital and then as a small letter.
    static const char VIETNAMESE[] = "AAAAAAAAAAAAEEEEEEEEIIOOOOOOOOOOOOUUUUUUUYYYY";
    if (code < 0x80) return (int)code;
    if (code >= 0xc0 && code < 0x180) return UNACCENTED[code - 0xc0];
    if (code >= 0x1ea0 && code <= 0x1ef9) return VIETNAMESE[(code - 0x1ea0) / 2] + (code % 2 ? 'a' - 'A' : 0);
    if (code == 0x1a0 || code == 0x1a1) return "Oo"[code - 0x1a0];
    if (code == 0x1af || code == 0x1b0) return "Uu"[code - 0x1af];
    if (code >= 0x218 && code <= 0x21b) return "SsTt"[code - 0x218]; // Romanian
    // The no-break space, the guillemets of French, the exclamation mark of Spanish, and an ellipsis.
    if (code == 0xa0) return ' ';
    if (code == 0xab || code == 0xbb) return '"';
    if (code == 0xa1) return '!';
    if (code == 0x2026) return '.';
    // The dashes and curly quotes that word processors type.
    if (code >= 0x2010 && code < 0x2020) return code < 0x2018 ? '-' : '\'';
    return 0;
}

static Glyph cyrillic_glyph(unsigned index) {
    if (index < CYRILLIC_LETTERS) return (Glyph){CYRILLIC[index], .kind = GLYPH_CAPITAL};
    index = (index + 16) % CYRILLIC_LETTERS;
    return CYRILLIC_SMALL[index] ? (Glyph){CYRILLIC_SMALL[index], .kind = GLYPH_SMALL}
                                 : (Glyph){CYRILLIC[index], .kind = GLYPH_SMALL_CAPITAL};
}

static Glyph glyph_of(unsigned code) {
    if (code == 0x490 || code == 0x491) code = code == 0x490 ? 0x413 : 0x433; // Ukrainian's ghe with upturn
    if (code >= CYRILLIC_FIRST && code < CYRILLIC_FIRST + 2 * CYRILLIC_LETTERS)
        return cyrillic_glyph(code - CYRILLIC_FIRST);
    if (code >= GREEK_FIRST && code < GREEK_END)
        return (Glyph){GREEK[code - GREEK_FIRST],
                       .kind = code < GREEK_FIRST_SMALL ? GLYPH_CAPITAL : GLYPH_SMALL};
    int ascii = nearest_ascii(code);
    return (Glyph){STROKES[ascii], .kind = islower(ascii)   ? GLYPH_SMALL
                                           : isupper(ascii) ? GLYPH_CAPITAL
                                           : isdigit(ascii) ? GLYPH_DIGIT
                                                            : GLYPH_SIGN};
}

Glyph glyph_next(const char **text) {
    unsigned code = read_code_point(text);
    Glyph glyph = glyph_of(code);
    if (!glyph.strokes) return (Glyph){STROKES['?'], GLYPH_MISSING, code};
    bool is_ascii_letter = glyph.strokes[0] && !glyph.strokes[1];
    return (Glyph){is_ascii_letter ? STROKES[(int)glyph.strokes[0]] : glyph.strokes, glyph.kind, code};
}

#include "raster/glyphs.h"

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
// clang-format on
// NOLINTEND(bugprone-suspicious-missing-comma)

const char *glyph_strokes(char character) {
    return STROKES[(int)character];
}

char glyph_next(const char **text) {
    // From U+00C0 to U+017F.
    static const char UNACCENTED[] = "AAAAAAACEEEEIIIIDNOOOOOxOUUUUYPsaaaaaaaceeeeiiiidnooooo/ouuuuypy"
                                     "AaAaAaCcCcCcCcDdDdEeEeEeEeEeGgGgGgGgHhHhIiIiIiIiIiJjJjKkkLlLlLlL"
                                     "lLlNnNnNnnNnOoOoOoOoRrRrRrSsSsSsSsTtTtTtUuUuUuUuUuUuWwYyYZzZzZzs";
    const unsigned char *bytes = (const unsigned char *)*text;
    do ++*text;
    while ((**text & 0xc0) == 0x80);
    if (bytes[0] >= 0xc3 && bytes[0] <= 0xc5) return UNACCENTED[(bytes[0] - 0xc3) * 64 + (bytes[1] & 63)];
    // The no-break space, the guillemets of French, the exclamation mark of Spanish, and an ellipsis.
    if (bytes[0] == 0xc2 && bytes[1] == 0xa0) return ' ';
    if (bytes[0] == 0xc2 && (bytes[1] == 0xab || bytes[1] == 0xbb)) return '"';
    if (bytes[0] == 0xc2 && bytes[1] == 0xa1) return '!';
    if (bytes[0] == 0xe2 && bytes[1] == 0x80 && bytes[2] == 0xa6) return '.';
    // The dashes and curly quotes that word processors type.
    if (bytes[0] == 0xe2 && bytes[1] == 0x80 && bytes[2] >= 0x90 && bytes[2] <= 0x9f)
        return bytes[2] < 0x98 ? '-' : '\'';
    return (char)(bytes[0] < 128 && STROKES[bytes[0]] ? bytes[0] : '?');
}

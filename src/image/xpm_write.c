#include "image/xpm_write.h"

#include "base/arena.h"

// MiniLibX finds comments and strings by plain search, so `/`, `"` and `\` stay out; `?` could form a
// trigraph, and a space would split a colour line.
static const char SYMBOLS[XPM_SYMBOL_COUNT + 1] =
    ".,:;-=+*#%@&$!'^_`|~<>()[]{}0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

// A key is a colour's 24 bits, or one more value for transparency.
enum { KEY_NONE = 1 << 24, SET_WORDS = KEY_NONE / 64 + 1, SYMBOLS_PER_PIXEL_LIMIT = 4 };

// The keys in use, as a bit set. A key's number is the count of those below it.
typedef struct {
    uint64_t *bits;
    int *before; // for each word of bits, how many are set in earlier words
    int count;
    int symbols_per_pixel;
} KeySet;

static uint32_t key_of(Color color) {
    return color_alpha(color) < 128 ? KEY_NONE : color & 0xffffff;
}

static void collect_keys(KeySet *set, const Image *image) {
    for (size_t i = 0; i < (size_t)image->width * (size_t)image->height; i++) {
        uint32_t key = key_of(image->pixels[i]);
        set->bits[key / 64] |= (uint64_t)1 << key % 64;
    }
    for (int word = 0; word < SET_WORDS; word++) {
        set->before[word] = set->count;
        set->count += __builtin_popcountll(set->bits[word]);
    }
    set->symbols_per_pixel = 1;
    for (int room = XPM_SYMBOL_COUNT; room < set->count; room *= XPM_SYMBOL_COUNT) set->symbols_per_pixel++;
}

static char *spell_key(const KeySet *set, uint32_t key, char *out) {
    uint64_t below = set->bits[key / 64] & (((uint64_t)1 << key % 64) - 1);
    int number = set->before[key / 64] + __builtin_popcountll(below);
    for (int i = 0; i < set->symbols_per_pixel; i++, number /= XPM_SYMBOL_COUNT)
        *out++ = SYMBOLS[number % XPM_SYMBOL_COUNT];
    return out;
}

static void write_color(FILE *file, const KeySet *set, uint32_t key) {
    char name[SYMBOLS_PER_PIXEL_LIMIT + 1] = {0};
    spell_key(set, key, name);
    if (key == KEY_NONE)
        fprintf(file, "\"%s c None\",\n", name);
    else
        fprintf(file, "\"%s c #%02X%02X%02X\",\n", name, color_red(key), color_green(key), color_blue(key));
}

static void write_text(FILE *file, const Image *image, const KeySet *set, char *row) {
    fprintf(file, "/* XPM */\nstatic char *picture[] = {\n\"%d %d %d %d\",\n", image->width, image->height,
            set->count, set->symbols_per_pixel);
    for (uint32_t word = 0; word < SET_WORDS; word++)
        for (uint64_t bits = set->bits[word]; bits; bits &= bits - 1)
            write_color(file, set, word * 64 + (uint32_t)__builtin_ctzll(bits));
    const Color *pixel = image->pixels;
    for (int y = 0; y < image->height; y++) {
        char *end = row;
        for (int x = 0; x < image->width; x++) end = spell_key(set, key_of(*pixel++), end);
        fprintf(file, "\"%.*s\"%s\n", (int)(end - row), row, y + 1 < image->height ? "," : "");
    }
    fputs("};\n", file);
}

bool xpm_write(FILE *file, const Image *image) {
    Arena arena = {0};
    KeySet set = {.bits = ARENA_NEW(&arena, uint64_t, SET_WORDS),
                  .before = ARENA_NEW(&arena, int, SET_WORDS)};
    char *row = ARENA_NEW(&arena, char, image->width *SYMBOLS_PER_PIXEL_LIMIT);
    bool ready = !arena.exhausted;
    if (ready) {
        collect_keys(&set, image);
        write_text(file, image, &set, row);
    }
    arena_free(&arena);
    return ready && fflush(file) == 0 && !ferror(file);
}

#include "image/xpm_write.h"

#include "image/color_set.h"

// MiniLibX finds comments and strings by plain search, so `/`, `"` and `\` stay out; `?` could form a
// trigraph, and a space would split a colour line.
static const char SYMBOLS[XPM_SYMBOL_COUNT + 1] =
    ".,:;-=+*#%@&$!'^_`|~<>()[]{}0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

enum { SYMBOLS_PER_PIXEL_LIMIT = 4, MEMORY_PAGE_BYTES = 4096 };

static char *spell(int number, int symbols_per_pixel, char *out) {
    for (int i = 0; i < symbols_per_pixel; i++, number /= XPM_SYMBOL_COUNT)
        *out++ = SYMBOLS[number % XPM_SYMBOL_COUNT];
    return out;
}

// Returns how many bytes that took.
static int write_color(FILE *file, const char *name, uint32_t key) {
    if (key == KEY_NONE) return fprintf(file, "\"%s c None\",\n", name);
    return fprintf(file, "\"%s c #%02X%02X%02X\",\n", name, color_red(key), color_green(key),
                   color_blue(key));
}

static void write_text(FILE *file, const Image *image, const ColorSet *set, char *row) {
    int symbols_per_pixel = 1;
    for (int room = XPM_SYMBOL_COUNT; room < set->count; room *= XPM_SYMBOL_COUNT) symbols_per_pixel++;
    int size = fprintf(file, "/* XPM */\nstatic char *picture[] = {\n\"%d %d %d %d\",\n", image->width,
                       image->height, set->count, symbols_per_pixel);
    for (int i = 0; i < set->count; i++) {
        char name[SYMBOLS_PER_PIXEL_LIMIT + 1] = {0};
        spell(i, symbols_per_pixel, name);
        size += write_color(file, name, set->keys[i]);
    }
    const Color *pixel = image->pixels;
    for (int y = 0; y < image->height; y++) {
        char *end = row;
        for (int x = 0; x < image->width; x++)
            end = spell(color_set_rank(set, key_of_color(*pixel++)), symbols_per_pixel, end);
        size += fprintf(file, "\"%.*s\"%s\n", (int)(end - row), row, y + 1 < image->height ? "," : "");
    }
    size += fprintf(file, "};\n");
    // MiniLibX maps the file and reads on to a zero byte, so one that fills its last page can crash it.
    if (size % MEMORY_PAGE_BYTES == 0) fputc('\n', file);
}

int xpm_write(FILE *file, const Image *image) {
    Arena arena = {0};
    ColorSet set;
    char *row = ARENA_NEW(&arena, char, (image->width * SYMBOLS_PER_PIXEL_LIMIT));
    bool ready = color_set_collect(&set, image, &arena) && row;
    if (ready) write_text(file, image, &set, row);
    arena_free(&arena);
    return ready && fflush(file) == 0 && !ferror(file) ? set.count : 0;
}

// Cases about the six keys: which there are, their layout, textures and colours.
#include "tester/parser/cases.h"

#include <string.h>

#define WITH_NORTH(line) .text = line "\n" SOUTH_LINE WEST_LINE EAST_LINE "\n" COLOR_LINES "\n" PLAIN_GRID
#define WITH_FLOOR(line) .text = TEXTURE_LINES "\n" line "\n" CEILING_LINE "\n" PLAIN_GRID
#define WITH_CEILING(line) .text = TEXTURE_LINES "\n" FLOOR_LINE line "\n\n" PLAIN_GRID
#define AMONG_KEYS(line) .text = TEXTURE_LINES line "\n" COLOR_LINES "\n" PLAIN_GRID
#define AFTER_KEYS(line) .text = TEXTURE_LINES "\n" COLOR_LINES line "\n\n" PLAIN_GRID

#define COUNTED "Six lines are counted, in place of checking each key."
#define BY_PREFIX "Only the start of the key is compared; compare the space after it too."
#define BY_SPLIT "ft_split drops empty fields; count the commas."
#define BY_ATOI "ft_atoi stops at the first character that is no digit; check that there is none."
#define NOT_SET "The colour 0 is taken for `not set yet`, but it is black."
#define WRAPS "The number overflows an int before its range is checked."

static const Case MISSING[] = {
    {"missing-textures", INVALID, .text = COLOR_LINES "\n" PLAIN_GRID},
    {"missing-colors", INVALID, .text = TEXTURE_LINES "\n" PLAIN_GRID},
    {"missing-all-but-one", INVALID, .text = NORTH_LINE},
    {"missing-but-in-game-file", INVALID, .text = TEXTURE_LINES "\n" CEILING_LINE "\n" PLAIN_GRID,
     .file = "project/missing-but-in-game-file.cub", .setup = SETUP_BESIDE_GAME_FILE},
    {"empty-north-with-spaces", INVALID, WITH_NORTH("NO    ")},
    {"empty-floor-with-spaces", INVALID, WITH_FLOOR("F    ")},
    {"empty-key-at-end-of-file", INVALID, .text = TEXTURE_LINES FLOOR_LINE "C"},
};

static const Case REPEATED[] = {
    {"repeated-with-other-texture", INVALID, AMONG_KEYS("NO {south}")},
    {"repeated-with-other-color", INVALID, .text = "C 1,2,3\n" PLAIN_MAP},
    {"repeated-black-floor", INVALID, .text = "F 0,0,0\n" PLAIN_MAP, .cause = NOT_SET},
    {"repeated-after-all-six", INVALID, AFTER_KEYS("WE {west}")},
    {"repeated-north-for-south", INVALID,
     .text = NORTH_LINE NORTH_LINE WEST_LINE EAST_LINE "\n" COLOR_LINES "\n" PLAIN_GRID, .cause = COUNTED},
    {"repeated-floor-for-ceiling", INVALID, WITH_CEILING("F 110,160,230"), .cause = COUNTED},
};

static const Case UNKNOWN[] = {
    {"unknown-key-first", INVALID, .text = "QZ 7\n" PLAIN_MAP},
    {"unknown-key-among-keys", INVALID, AMONG_KEYS("QZ {north}")},
    {"unknown-key-after-keys", INVALID, AFTER_KEYS("QZ 7")},
    {"unknown-text-among-keys", INVALID, AMONG_KEYS("what is this doing here?")},
    {"unknown-text-before-grid", INVALID, AFTER_KEYS("\nhello")},
    {"unknown-key-NOO", INVALID, WITH_NORTH("NOO {north}"), .cause = BY_PREFIX},
    {"unknown-key-N", INVALID, WITH_NORTH("N {north}"), .cause = BY_PREFIX},
    {"unknown-key-NQ", INVALID, WITH_NORTH("NQ {north}"), .cause = BY_PREFIX},
    {"unknown-key-QNO", INVALID, WITH_NORTH("QNO {north}"),
     .cause = "The key is searched for in the whole line."},
    {"unknown-key-N-space-O", INVALID, WITH_NORTH("N O {north}")},
    {"unknown-key-FF", INVALID, WITH_FLOOR("FF 120,90,60"), .cause = BY_PREFIX},
    {"unknown-key-CQ", INVALID, WITH_CEILING("CQ 110,160,230"), .cause = BY_PREFIX},
    {"unknown-value-without-key", INVALID, WITH_FLOOR("120,90,60")},
    {"key-in-lower-case", DISPUTED, WITH_NORTH("no {north}")},
    {"comment-among-keys", DISPUTED, AMONG_KEYS("# the colours")},
    {"comment-after-color", DISPUTED, WITH_FLOOR("F 120,90,60 # brown")},
    {"bonus-key-for-door", DISPUTED, AMONG_KEYS("DO {north}")},
    {"bonus-key-with-bad-value", DISPUTED, AMONG_KEYS("FOG thick")},
    {"bonus-key-with-heights", DISPUTED, AMONG_KEYS("LEVELS\n| . ? .")},
    {"old-key-for-resolution", DISPUTED, .text = "R 640 480\n" PLAIN_MAP},
};

static const Case LAYOUTS[] = {
    {"keys-colors-first", VALID, .text = COLOR_LINES "\n" TEXTURE_LINES "\n" PLAIN_GRID},
    {"keys-backwards", VALID,
     .text = CEILING_LINE FLOOR_LINE EAST_LINE WEST_LINE SOUTH_LINE NORTH_LINE "\n" PLAIN_GRID},
    {"keys-mixed", VALID,
     .text = WEST_LINE FLOOR_LINE NORTH_LINE EAST_LINE CEILING_LINE SOUTH_LINE "\n" PLAIN_GRID},
    {"keys-without-empty-lines", VALID, .text = TEXTURE_LINES COLOR_LINES PLAIN_GRID,
     .cause = "Keys may be separated by empty lines, but need not be."},
    {"keys-with-many-empty-lines", VALID,
     .text = NORTH_LINE "\n" SOUTH_LINE "\n\n" WEST_LINE "\n\n\n" EAST_LINE "\n" FLOOR_LINE
                        "\n\n" CEILING_LINE "\n\n\n\n\n" PLAIN_GRID},
    {"spaces-before-path", VALID, WITH_NORTH("NO      {north}"),
     .cause = "The path is taken from a fixed column; skip all the spaces."},
    {"spaces-before-color", VALID, WITH_FLOOR("F      120,90,60"),
     .cause = "The colour is taken from a fixed column; skip all the spaces."},
    {"empty-lines-first", DISPUTED, .text = "\n\n" PLAIN_MAP},
    {"line-of-spaces-among-keys", DISPUTED, AMONG_KEYS("    ")},
    {"spaces-before-key", DISPUTED, WITH_NORTH("   NO {north}")},
    {"spaces-after-path", DISPUTED, WITH_NORTH("NO {north}   ")},
    {"spaces-after-color", DISPUTED, WITH_FLOOR("F 120,90,60   ")},
    {"tab-after-key", DISPUTED, WITH_NORTH("NO\t{north}")},
    {"no-space-before-path", DISPUTED, WITH_NORTH("NO{north}")},
    {"no-space-before-color", DISPUTED, WITH_FLOOR("F120,90,60")},
};

static const Case TEXTURES[] = {
    {"texture-is-folder", INVALID, WITH_NORTH("NO {folder}"), .needs_library = true},
    {"texture-is-empty", INVALID, WITH_NORTH("NO {empty}"), .needs_library = true},
    {"texture-forbidden", INVALID, WITH_NORTH("NO {forbidden}"), .needs_library = true},
    {"texture-is-dangling-link", INVALID, WITH_NORTH("NO {dangling}"), .needs_library = true},
    {"texture-path-of-one-letter", INVALID, WITH_NORTH("NO q"), .needs_library = true},
    {"texture-path-lacks-ending", INVALID, WITH_NORTH("NO {south.}"), .needs_library = true},
    {"texture-path-and-a-word", INVALID, WITH_NORTH("NO {north} oops"), .needs_library = true,
     .cause = "What follows the path is not looked at."},
    {"texture-name-with-digits", VALID, WITH_NORTH("NO {wall_01}"),
     .cause = "Any line with a `0` or a `1` is taken for a row of the grid."},
    {"texture-is-cut-short", DISPUTED, WITH_NORTH("NO {cut}"), .library_may_crash = true},
    {"texture-is-a-disguised-tga", DISPUTED, WITH_NORTH("NO {disguised}"), .library_may_crash = true},
    {"texture-named-jpg", DISPUTED, WITH_NORTH("NO {renamed.jpg}")},
    {"texture-named-xpm-txt", DISPUTED, WITH_NORTH("NO {renamed.xpm.txt}")},
    {"texture-is-link", DISPUTED, WITH_NORTH("NO {link}")},
    {"texture-named-without-ending", DISPUTED, WITH_NORTH("NO {renamed.}")},
    {"texture-name-with-space", DISPUTED, WITH_NORTH("NO {with space}")},
    {"texture-path-in-quotes", DISPUTED, WITH_NORTH("NO \"{north}\"")},
    {"texture-path-absolute", DISPUTED, WITH_NORTH("NO {/north}")},
    {"texture-path-with-dot-slash", DISPUTED, WITH_NORTH("NO {./north}")},
    {"texture-path-without-dot-slash", DISPUTED, WITH_NORTH("NO {~north}")},
    {"texture-two-paths", DISPUTED, WITH_NORTH("NO {north} {south}")},
    {"texture-used-twice", DISPUTED, WITH_NORTH("NO {south}")},
};

static const Case COLORS[] = {
    {"color-black-floor", VALID, WITH_FLOOR("F 0,0,0"), .cause = NOT_SET},
    {"color-white", VALID, .text = TEXTURE_LINES "\nF 255,255,255\nC 255,255,254\n\n" PLAIN_GRID,
     .cause = "255 is within the range, and white with alpha is -1 as an int."},
    {"color-black-ceiling", VALID, WITH_CEILING("C 0,0,0"), .cause = NOT_SET},
    {"color-of-single-digits", VALID, WITH_FLOOR("F 1,2,3")},
    {"color-of-one-number", INVALID, WITH_FLOOR("F 120")},
    {"color-of-two-numbers", INVALID, WITH_FLOOR("F 120,90")},
    {"color-of-four-numbers", INVALID, WITH_FLOOR("F 120,90,60,30")},
    {"color-of-many-numbers", INVALID, WITH_CEILING("C 1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20")},
    {"color-of-commas", INVALID, WITH_FLOOR("F ,,")},
    {"color-of-words", INVALID, WITH_CEILING("C red,green,blue"), .cause = BY_ATOI},
    {"color-without-red", INVALID, WITH_FLOOR("F ,90,60")},
    {"color-without-red-but-spaced", INVALID, WITH_CEILING("C , 160, 230")},
    {"color-without-green", INVALID, WITH_FLOOR("F 120,,60")},
    {"color-without-blue", INVALID, WITH_FLOOR("F 120,90,"),
     .cause = "The newline after the last comma is taken for a number."},
    {"color-with-space-for-green", INVALID, WITH_CEILING("C 110, ,230"),
     .cause = "ft_atoi reads a space as 0."},
    {"color-with-comma-first", INVALID, WITH_FLOOR("F ,120,90,60"), .cause = BY_SPLIT},
    {"color-with-comma-last", INVALID, WITH_FLOOR("F 120,90,60,"), .cause = BY_SPLIT},
    {"color-with-comma-doubled", INVALID, WITH_FLOOR("F 120,,90,60"), .cause = BY_SPLIT},
    {"color-with-letter-first", INVALID, WITH_FLOOR("F q120,90,60"), .cause = BY_ATOI},
    {"color-with-letter-inside", INVALID, WITH_FLOOR("F 120,9q0,60"), .cause = BY_ATOI},
    {"color-with-letter-last", INVALID, WITH_CEILING("C 110,160,23q"), .cause = BY_ATOI},
    {"color-with-fraction", INVALID, WITH_FLOOR("F 120,9.5,60"), .cause = BY_ATOI},
    {"color-with-sum", INVALID, WITH_FLOOR("F 120,4+5,60"), .cause = BY_ATOI},
    {"color-with-lone-minus", INVALID, WITH_FLOOR("F 120,-,60"), .cause = BY_ATOI},
    {"color-with-space-in-number", INVALID, WITH_FLOOR("F 1 2,90,60"), .cause = BY_ATOI},
    {"color-and-a-number", INVALID, WITH_FLOOR("F 120,90,6 7"),
     .cause = "What follows the blue is not looked at."},
    {"color-and-a-word", INVALID, WITH_CEILING("C 110,160,230 sky"),
     .cause = "What follows the blue is not looked at."},
    {"color-with-dots", INVALID, WITH_CEILING("C 110.160.230")},
    {"color-with-semicolons", INVALID, WITH_FLOOR("F 120;90;60")},
    {"color-1000", INVALID, WITH_FLOOR("F 1000,90,60")},
    {"color-past-int", INVALID, WITH_FLOOR("F 2147483648,90,60"), .cause = WRAPS},
    {"color-wraps-32-bits", INVALID, WITH_FLOOR("F 4294967338,90,60"), .cause = WRAPS},
    {"color-wraps-64-bits", INVALID, WITH_CEILING("C 110,160,18446744073709551658"), .cause = WRAPS},
    {"color-with-spaces-after-commas", DISPUTED, WITH_FLOOR("F 120, 90, 60")},
    {"color-with-spaces-before-commas", DISPUTED, WITH_FLOOR("F 120 ,90 ,60")},
    {"color-with-spaces-for-commas", DISPUTED, WITH_FLOOR("F 120 90 60")},
    {"color-same-for-both", DISPUTED, WITH_FLOOR("F 110,160,230")},
    {"color-with-plus", DISPUTED, WITH_FLOOR("F +120,90,60")},
    {"color-with-minus-zero", DISPUTED, WITH_FLOOR("F 120,-0,60")},
    {"color-with-leading-zeros", DISPUTED, WITH_FLOOR("F 0120,090,060")},
    {"color-in-hexadecimal", DISPUTED, WITH_FLOOR("F #785a3c")},
    {"color-is-a-texture", DISPUTED, WITH_FLOOR("F {north}")},
};

// The plain map, with other lines in place of one key's.
static void add_changed(CaseList *list, Rule rule, const char *cause, const MapKey *key, Case added) {
    static const char PLAIN[] = PLAIN_MAP;
    const char *line = strstr(PLAIN, key->line);
    if (!added.text) return;
    added.text = arena_printf(&list->arena, "%.*s%s%s", (int)(line - PLAIN), PLAIN, added.text,
                              line + strlen(key->line));
    cases_add(list, rule, cause, &added, 1);
}

#define TEXT(...) arena_printf(&list->arena, __VA_ARGS__)

static void add_for_key(CaseList *list, const MapKey *key) {
    add_changed(list, RULE_KEY_MISSING, "Nothing checks that this key was seen.", key,
                (Case){TEXT("missing-%s", key->word), INVALID, .text = ""});
    add_changed(list, RULE_KEY_MISSING, "The second word of the line is used, and there is none.", key,
                (Case){TEXT("empty-%s", key->word), INVALID, .text = TEXT("%s\n", key->key)});
    add_changed(list, RULE_KEY_REPEATED, "The second line overwrites the first.", key,
                (Case){TEXT("repeated-%s", key->word), INVALID, .text = TEXT("%s%s", key->line, key->line)});
}

static void add_for_texture(CaseList *list, const MapKey *key) {
    static const char *const FAULTS[] = {"absent", "garbled"};
    for (int i = 0; i < COUNT_OF(FAULTS); i++)
        add_changed(list, RULE_TEXTURE, "The image that the library returns is not checked for NULL.", key,
                    (Case){TEXT("texture-%s-%s", FAULTS[i], key->word), INVALID,
                           .text = TEXT("%s {%s}\n", key->key, FAULTS[i]), .needs_library = true});
}

static void add_for_color(CaseList *list, const MapKey *key) {
    static const char *const CHANNELS[] = {"red", "green", "blue"};
    for (int channel = 0; channel < 3; channel++)
        for (int value = -1; value <= 256; value += 257) {
            int color[] = {120, 90, 60};
            color[channel] = value;
            const char *name =
                TEXT("color-%s-%s-%s", key->word, CHANNELS[channel], value < 0 ? "negative" : "256");
            add_changed(
                list, RULE_COLOR,
                "One end of the range is not checked, or not for each of the three numbers.", key,
                (Case){name, INVALID, .text = TEXT("%s %d,%d,%d\n", key->key, color[0], color[1], color[2])});
        }
}

static void add_long_lines(CaseList *list) {
    static const char CAUSE[] = "The line is copied into a buffer of a fixed size.";
    add_changed(
        list, RULE_TEXTURE, CAUSE, &MAP_KEYS[0],
        (Case){"texture-path-too-long", INVALID, .text = TEXT("NO {%05000d}\n", 0), .needs_library = true});
    add_changed(
        list, RULE_COLOR, CAUSE, &MAP_KEYS[TEXTURE_KEY_COUNT],
        (Case){"color-of-500-digits", INVALID, .text = TEXT("F 120,90,9%0499d\n", 999), .cause = WRAPS});
}

void cases_add_keys(CaseList *list) {
    for (int i = 0; i < MAP_KEY_COUNT; i++) {
        add_for_key(list, &MAP_KEYS[i]);
        (i < TEXTURE_KEY_COUNT ? add_for_texture : add_for_color)(list, &MAP_KEYS[i]);
    }
    CASES_ADD(list, RULE_KEY_MISSING, "A value that was never read is used.", MISSING);
    CASES_ADD(list, RULE_KEY_REPEATED, "The second line overwrites the first, or is skipped.", REPEATED);
    CASES_ADD(list, RULE_KEY_UNKNOWN, "A line that is no key is skipped, where it should be refused.",
              UNKNOWN);
    CASES_ADD(list, RULE_KEY_LAYOUT, "The keys are expected on fixed lines.", LAYOUTS);
    CASES_ADD(list, RULE_TEXTURE, "The image that the library returns is not checked for NULL.", TEXTURES);
    CASES_ADD(list, RULE_COLOR, "Count the fields before you read them.", COLORS);
    add_long_lines(list);
}

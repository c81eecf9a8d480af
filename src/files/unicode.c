#include "files/unicode.h"

#include "base/numbers.h"

#include <stdint.h>
#include <string.h>

// Each letter of `composed` is the letter at the same index of `bases`, followed by the combining mark.
static const struct {
    int mark;
    const uint16_t *composed, *bases;
} ACCENTS[] = {
    {.mark = 0x0300, .composed = u"ÀÈÌÒÙàèìòùЀЍѐѝ", .bases = u"AEIOUaeiouЕИеи"},
    {.mark = 0x0301, .composed = u"ÁÉÍÓÚÝáéíóúýĆćĹĺŃńŔŕŚśŹźЃЌѓќ", .bases = u"AEIOUYaeiouyCcLlNnRrSsZzГКгк"},
    {.mark = 0x0302, .composed = u"ÂÊÎÔÛâêîôûĈĉĜĝĤĥĴĵŜŝŴŵŶŷ", .bases = u"AEIOUaeiouCcGgHhJjSsWwYy"},
    {.mark = 0x0303, .composed = u"ÃÑÕãñõĨĩŨũ", .bases = u"ANOanoIiUu"},
    {.mark = 0x0304, .composed = u"ĀāĒēĪīŌōŪū", .bases = u"AaEeIiOoUu"},
    {.mark = 0x0306, .composed = u"ĂăĔĕĞğĬĭŎŏŬŭЎЙйў", .bases = u"AaEeGgIiOoUuУИиу"},
    {.mark = 0x0307, .composed = u"ĊċĖėĠġİŻż", .bases = u"CcEeGgIZz"},
    {.mark = 0x0308, .composed = u"ÄËÏÖÜäëïöüÿŸЁЇёї", .bases = u"AEIOUaeiouyYЕІеі"},
    {.mark = 0x030a, .composed = u"ÅåŮů", .bases = u"AaUu"},
    {.mark = 0x030b, .composed = u"ŐőŰű", .bases = u"OoUu"},
    {.mark = 0x030c, .composed = u"ČčĎďĚěĽľŇňŘřŠšŤťŽž", .bases = u"CcDdEeLlNnRrSsTtZz"},
    {.mark = 0x0326, .composed = u"ȘșȚț", .bases = u"SsTt"},
    {.mark = 0x0327, .composed = u"ÇçĢģĶķĻļŅņŖŗŞşŢţ", .bases = u"CcGgKkLlNnRrSsTt"},
    {.mark = 0x0328, .composed = u"ĄąĘęĮįŲų", .bases = u"AaEeIiUu"},
    {.mark = 0x3099,
     .composed = u"がぎぐげござじずぜぞだぢづでどばびぶべぼガ",
     .bases = u"かきくけこさしすせそたちつてとはひふへほカ"},
    {.mark = 0x3099,
     .composed = u"ギグゲゴザジズゼゾダヂヅデドバビブベボヴ",
     .bases = u"キクケコサシスセソタチツテトハヒフヘホウ"},
    {.mark = 0x309a, .composed = u"ぱぴぷぺぽパピプペポ", .bases = u"はひふへほハヒフヘホ"},
};

// Hangul needs no table: a syllable's number is made of its leading consonant, its vowel and its trailing
// one.
enum { FIRST_SYLLABLE = 0xac00, FIRST_LEADING = 0x1100, FIRST_VOWEL = 0x1161, NO_TRAILING = 0x11a7 };
enum { LEADINGS = 19, VOWELS = 21, TRAILINGS = 28, SYLLABLES = LEADINGS * VOWELS * TRAILINGS };

static bool is_among(int code, int first, int count) {
    return code >= first && code < first + count;
}

static int index_in(const uint16_t *letters, int code) {
    for (int i = 0; letters[i]; i++)
        if (letters[i] == code) return i;
    return -1;
}

// Returns how many parts the character has.
static int decompose(int code, int parts[3]) {
    parts[0] = code;
    if (is_among(code, FIRST_SYLLABLE, SYLLABLES)) {
        int number = code - FIRST_SYLLABLE;
        parts[0] = FIRST_LEADING + number / TRAILINGS / VOWELS;
        parts[1] = FIRST_VOWEL + number / TRAILINGS % VOWELS;
        parts[2] = NO_TRAILING + number % TRAILINGS;
        return parts[2] == NO_TRAILING ? 2 : 3;
    }
    for (int i = 0; code >= 0x80 && i < COUNT_OF(ACCENTS); i++) {
        int index = index_in(ACCENTS[i].composed, code);
        if (index < 0) continue;
        parts[0] = ACCENTS[i].bases[index];
        parts[1] = ACCENTS[i].mark;
        return 2;
    }
    return 1;
}

// 0 if the two do not make one character.
static int compose(int base, int mark) {
    if (mark < 0x80) return 0;
    if (is_among(base, FIRST_LEADING, LEADINGS) && is_among(mark, FIRST_VOWEL, VOWELS))
        return FIRST_SYLLABLE + ((base - FIRST_LEADING) * VOWELS + mark - FIRST_VOWEL) * TRAILINGS;
    if (is_among(base, FIRST_SYLLABLE, SYLLABLES) && (base - FIRST_SYLLABLE) % TRAILINGS == 0 &&
        is_among(mark, NO_TRAILING + 1, TRAILINGS - 1))
        return base + mark - NO_TRAILING;
    for (int i = 0; i < COUNT_OF(ACCENTS); i++) {
        int index = ACCENTS[i].mark == mark ? index_in(ACCENTS[i].bases, base) : -1;
        if (index >= 0) return ACCENTS[i].composed[index];
    }
    return 0;
}

// Of ASCII, Latin-1 and Cyrillic.
static int lower_case(int code) {
    if (is_among(code, 'A', 26) || (is_among(code, u'À', 31) && code != u'×') || is_among(code, u'А', 32))
        return code + 0x20;
    return is_among(code, u'Ѐ', 16) ? code + 0x50 : code;
}

// Takes a character of up to three bytes. Any other byte is taken alone, and comes back negated.
static int take_code(Span *rest) {
    const unsigned char *bytes = (const unsigned char *)rest->at;
    int length = span_character_length(*rest);
    *rest = span_skip(*rest, length == 2 || length == 3 ? length : 1);
    if (length == 2) return (bytes[0] & 0x1f) << 6 | (bytes[1] & 0x3f);
    if (length == 3) return (bytes[0] & 0x0f) << 12 | (bytes[1] & 0x3f) << 6 | (bytes[2] & 0x3f);
    return length == 1 ? bytes[0] : -bytes[0];
}

static int take_composed(Span *rest) {
    int code = take_code(rest);
    for (Span after = *rest; after.length > 0; *rest = after) {
        int composed = compose(code, take_code(&after));
        if (!composed) break;
        code = composed;
    }
    return code;
}

static char *put_code(char *out, int code) {
    if (code < 0x80) {
        *out++ = (char)(code < 0 ? -code : code);
        return out;
    }
    if (code >= 0x800) *out++ = (char)(0xe0 | code >> 12);
    *out++ = (char)(code >= 0x800 ? 0x80 | (code >> 6 & 0x3f) : 0xc0 | code >> 6);
    *out++ = (char)(0x80 | (code & 0x3f));
    return out;
}

bool unicode_normalize(Path *result, const char *text, UnicodeForm form) {
    enum { LONGEST_DECOMPOSITION = 9 }; // in bytes
    char *out = result->text;
    Span rest = span_of(text);
    while (rest.length > 0 && out - result->text < PATH_LIMIT - LONGEST_DECOMPOSITION) {
        if (form == FORM_NFC) {
            out = put_code(out, take_composed(&rest));
            continue;
        }
        int parts[3], count = decompose(take_code(&rest), parts);
        for (int i = 0; i < count; i++)
            out = put_code(out, form == FORM_FOLDED ? lower_case(parts[i]) : parts[i]);
    }
    *out = '\0';
    return rest.length == 0;
}

// Reads the game's own keys. Whatever is wrong with one is a warning, so that the levels still open.
#include "map/reader/manifest.h"

#include "map/reader/reader.h"
#include "map/syntax/diagnostic_kinds.h"
#include "map/syntax/value.h"

#include <string.h>

const Word GAME_WORDS[] = {
    {.name = "ABOUT", .value = GAME_ABOUT, .help = "One line for the title screen", .takes = "text"},
    {.name = "COVER", .value = GAME_COVER, .help = "The title screen's picture", .takes = "PICTURE"},
    {.name = "LEVEL", .value = GAME_LEVEL, .help = "The next level", .takes = "the path of a map"},
    {.name = "CREDITS", .value = GAME_CREDITS, .help = "The cards after the ending", .takes = "text"},
    {.name = "CARRY",
     .value = GAME_CARRY,
     .help = "What the player keeps between levels",
     .takes = "`health`, `weapons` or `ammo`",
     .choices = CARRY_WORDS},
    {0},
};

const Word LEVEL_WORDS[] = {
    {.name = "story", .value = LEVEL_STORY, .help = "The cards before this level", .takes = "text"},
    {.name = "secret", .value = LEVEL_SECRET, .help = "Only an exit's next= leads to it"},
    {0},
};

const Word CARRY_WORDS[] = {
    {.name = "health", .value = CARRY_HEALTH, .help = "Health"},
    {.name = "weapons", .value = CARRY_WEAPONS, .help = "The weapons that were found"},
    {.name = "ammo", .value = CARRY_AMMO, .help = "Their ammunition"},
    {0},
};

const Level *manifest_level(const Manifest *manifest, const char *file) {
    for (int i = 0; file && i < manifest->level_count; i++)
        if (manifest->levels[i].file && strcmp(manifest->levels[i].file, file) == 0)
            return &manifest->levels[i];
    return NULL;
}

const Level *manifest_level_after(const Manifest *manifest, const Level *level) {
    for (int i = level ? (int)(level - manifest->levels) + 1 : 0; i < manifest->level_count; i++)
        if (manifest->levels[i].file && !manifest->levels[i].secret) return &manifest->levels[i];
    return NULL;
}

static void reject(Reader *reader, const Line *line, Span word, const char *why) {
    diagnose(diagnostics_of(reader, line), &BAD_VALUE, line_location(line, word), "`%.*s` %s", QUOTED(word),
             why);
}

// Takes a story off `rest`. It runs to the last of its kind of quote, so the cards may hold quotes too.
static Span take_story(Reader *reader, const Line *line, Span *rest) {
    Span story = *rest;
    bool is_quoted = *story.at == '"' || *story.at == '\'';
    while (is_quoted && story.length > 1 && span_end(story)[-1] != *story.at) story.length--;
    if (!is_quoted || story.length == 1) {
        reject(reader, line, *rest, "needs a quote at each end; the rest of the line is taken for the story");
        story = span_skip(*rest, is_quoted);
    }
    *rest = span_between(span_end(story), span_end(*rest));
    return story;
}

static void read_level_options(Reader *reader, Level *level, Span rest) {
    const Line *line = &level->line;
    for (Span word; (word = span_take_word(&rest)).length > 0;) {
        const char *equals = span_find(word, "=");
        Span name = equals ? span_between(word.at, equals) : word;
        int option;
        if (span_ends_with(word, ".cub")) {
            reject(reader, line, word,
                   "is skipped; a line names one level, and a path with spaces needs quotes");
        } else if (!read_choice(reader, line, name, LEVEL_WORDS, &option)) {
            rest = span_between(word.at, span_end(line->value));
            value_take(&rest);
        } else if (option == LEVEL_SECRET) {
            if (equals) reject(reader, line, name, "takes no value, so it is skipped");
            level->secret |= !equals;
        } else if (!equals || equals + 1 == span_end(word)) {
            reject(reader, line, name, "needs `=` and its cards in quotes, with no space between");
            return;
        } else {
            rest = span_between(equals + 1, span_end(line->value));
            level->story = read_text(reader, line, take_story(reader, line, &rest), name, STORY_LIMIT);
        }
    }
}

static void read_level(Reader *reader, Manifest *manifest, const Line *line) {
    if (manifest->level_count == GAME_LEVEL_LIMIT) {
        diagnose(diagnostics_of(reader, line), &BAD_VALUE, line_location(line, line->name),
                 "the game passes the limit of %d levels, so this one is skipped", GAME_LEVEL_LIMIT);
        return;
    }
    Level *levels = ARENA_GROW(&reader->map->arena, Level, manifest->levels, manifest->level_count);
    if (!levels) return;
    manifest->levels = levels;
    Level *level = &levels[manifest->level_count++];
    Span rest = line->value;
    *level = (Level){.line = *line, .written = value_take(&rest)};
    read_level_options(reader, level, rest);
}

static unsigned read_carry(Reader *reader, const Line *line) {
    unsigned carry = 0;
    int choice;
    for (Span rest = line->value, word; (word = span_take_word(&rest)).length > 0;) {
        word.length -= word.length > 1 && span_ends_with(word, ",");
        if (read_choice(reader, line, word, CARRY_WORDS, &choice)) carry |= (unsigned)choice;
    }
    return carry;
}

// Reads each level, and keeps the line that counts for each other key.
static void collect_lines(Reader *reader, Manifest *manifest, Line keys[GAME_KEYS]) {
    Diagnostics *diagnostics = &reader->loaded->game_diagnostics;
    LineReader lines = line_reader(reader->loaded->game->text);
    for (Line line; header_line_read(&lines, ORIGIN_GAME, &line);) {
        const Word *key = game_word_of(&line);
        if (!key) continue;
        if (line.value.length == 0) {
            report_empty_key(&line, key->takes, diagnostics);
        } else if (key->value == GAME_LEVEL) {
            read_level(reader, manifest, &line);
        } else {
            if (keys[key->value].number) report_repeated_key(&keys[key->value], &line, diagnostics);
            keys[key->value] = line;
        }
    }
}

static void read_game_file(Reader *reader, Manifest *manifest, const Source *source) {
    Line keys[GAME_KEYS] = {0};
    collect_lines(reader, manifest, keys);
    manifest->name = read_key_text(reader, &source->keys[HEADER_NAME], NAME_LIMIT);
    manifest->opening = read_key_text(reader, &source->keys[HEADER_STORY], STORY_LIMIT);
    manifest->about = read_key_text(reader, &keys[GAME_ABOUT], HINT_LIMIT);
    manifest->ending = read_key_text(reader, &source->keys[HEADER_ENDING], STORY_LIMIT);
    manifest->credits = read_key_text(reader, &keys[GAME_CREDITS], STORY_LIMIT);
    manifest->cover = keys[GAME_COVER];
    manifest->carry_line = keys[GAME_CARRY];
    manifest->carry = read_carry(reader, &keys[GAME_CARRY]);
}

void manifest_read(Reader *reader) {
    Manifest *manifest = &reader->loaded->manifest;
    if (reader->loaded->game) read_game_file(reader, manifest, reader->loaded->game);
    const char *ending = read_key_text(reader, &reader->source->keys[HEADER_ENDING], STORY_LIMIT);
    if (!ending) ending = manifest->ending;
    if (ending || manifest->credits)
        manifest->closing = arena_printf(&reader->map->arena, "%s\n|%s", ending ? ending : "",
                                         manifest->credits ? manifest->credits : "");
}

#include "cub3d/parser.h"

#include "cub3d/habits.h"
#include "cub3d/switches.h"

#include <ctype.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { FLOOR = COMPASS_POINTS, CEILING, KEY_COUNT, EVERY_KEY = (1 << KEY_COUNT) - 1 };

static const char *const KEYS[KEY_COUNT] = {"NO", "EA", "SO", "WE", "F", "C"};
static const char PLAYERS[] = "NESW";

typedef struct {
    Scene *scene;
    int keys_seen; // a bit each
    int old_keys;
    bool map_ended;
} Parser;

// Each step returns why the file is refused, or NULL.

static const char *parse_color(const char *text, uint32_t *color) {
    for (int i = 0; i < 3; i++) {
        text += strspn(text, " ");
        if (!isdigit((unsigned char)*text)) return "a colour is three numbers";
        char *end;
        unsigned long channel = strtoul(text, &end, 10);
        if (channel > (switched("takes-256") ? 256 : 255)) return "a colour's numbers go up to 255";
        *color = *color << 8 | (uint32_t)channel;
        text = end + strspn(end, " ");
        if (*text++ != (i < 2 ? ',' : '\0')) return "a colour is three numbers with commas between them";
    }
    return *color == 0 && switched("refuses-black") ? "a colour is not set" : NULL;
}

static const char *parse_path(const char *text, char **path) {
    size_t length = strlen(text);
    while (length > 0 && text[length - 1] == ' ') length--;
    *path = strndup(text, length);
    if (switched("dotted-paths") && strncmp(text, "./", 2) != 0) return "a path starts with ./";
    return length > 0 ? NULL : "a texture has no path";
}

static const char *parse_key(Parser *parser, const char *line) {
    line += strspn(line, " ");
    size_t length = strcspn(line, " ");
    if (length == 0) return NULL;
    if (switched("digits-make-rows") && !strchr("FC", *line) && strpbrk(line, "01"))
        return "the map must come last";
    int key = 0;
    while (key < KEY_COUNT && (strlen(KEYS[key]) != length || strncmp(KEYS[key], line, length) != 0)) key++;
    if (key == KEY_COUNT && switched("old-subject") && length == 1 && strchr("RS", *line)) {
        parser->old_keys++;
        return NULL;
    }
    if (key == KEY_COUNT) return "a key is unknown or missing";
    if (parser->keys_seen & 1 << key) return switched("no-message") ? "" : "a key comes twice";
    parser->keys_seen |= 1 << key;
    const char *value = line + length + strspn(line + length, " ");
    Scene *scene = parser->scene;
    if (key < FLOOR) return parse_path(value, &scene->texture_paths[key]);
    return parse_color(value, key == FLOOR ? &scene->floor : &scene->ceiling);
}

static const char *parse_row(Parser *parser, const char *line) {
    Scene *scene = parser->scene;
    if (!*line) {
        parser->map_ended = scene->row_count > 0;
        return NULL;
    }
    if (parser->map_ended) return "the map has an empty line";
    if (line[strspn(line, switched("bonus-symbols") ? " 01NESW2DX" : " 01NESW")])
        return "the map has an unknown character";
    char **rows = (char **)realloc((void *)scene->rows, sizeof *rows * (size_t)(scene->row_count + 1));
    if (!rows) return "memory ran out";
    scene->rows = rows;
    rows[scene->row_count++] = strdup(line);
    return NULL;
}

static const char *parse_file(const char *path, Scene *scene) {
    FILE *file = fopen(path, "r");
    if (!file) return "the file cannot be opened";
    Parser parser = {.scene = scene};
    const char *reason = NULL;
    char *line = NULL;
    size_t capacity = 0;
    for (ssize_t length; !reason && (length = getline(&line, &capacity, file)) > 0;) {
        if (line[length - 1] == '\n') line[--length] = '\0';
        if (strlen(line) != (size_t)length)
            reason = "the file is not text";
        else
            reason = parser.keys_seen == EVERY_KEY ? parse_row(&parser, line) : parse_key(&parser, line);
    }
    if (ferror(file) && switched("folder-hangs")) hang();
    if (!reason && switched("old-subject") && parser.old_keys != 2) reason = "R or S is missing";
    free(line);
    fclose(file);
    return reason;
}

static const char *check_map(Scene *scene) {
    if (scene->row_count == 0) return "there is no map";
    int players = 0;
    for (int y = 0; y < scene->row_count; y++) {
        for (int x = 0; scene->rows[y][x]; x++) {
            char symbol = scene->rows[y][x];
            if (symbol == '1' || symbol == ' ') continue;
            for (Compass way = NORTH; way < COMPASS_POINTS; way++)
                if (scene_cell(scene, cell_toward((Cell){x, y}, way)) == ' ') return "the map is not closed";
            if (!strchr(PLAYERS, symbol)) continue;
            players++;
            scene->start = (Cell){x, y};
            scene->facing = (Compass)(strchr(PLAYERS, symbol) - PLAYERS);
        }
    }
    if (players == 0 && switched("no-start-crashes")) raise(SIGSEGV);
    if (players > 1 && switched("second-start-leaks")) scene->texture_paths[NORTH] = NULL;
    if (players == 0 && switched("no-start-reads-past-row"))
        players = -!!*(volatile char *)(strchr(scene->rows[0], '\0') + 1);
    return players == 1 ? NULL : "the map needs exactly one player";
}

void parse_arguments(int count, char **arguments, Scene *scene) {
    if (!take_on_habits()) refuse(scene, "the game's own art is not in this folder");
    if (count != 2) refuse(scene, "usage: cub3D MAP.cub");
    const char *ending = strrchr(arguments[1], '.');
    if (!ending || strcmp(ending, ".cub") != 0) refuse(scene, "the file's name must end in .cub");
    if (switched("maps-folder") && (strncmp(arguments[1], "Maps/", 5) != 0 || strchr(arguments[1], '-')))
        refuse(scene, "usage: cub3D Maps/map_name.cub");
    const char *reason =
        parse_file(switched("scratch-file") ? copy_to_scratch(arguments[1]) : arguments[1], scene);
    if (!reason) reason = check_map(scene);
    if (reason) refuse(scene, reason);
}

void refuse(Scene *scene, const char *reason) {
    if (switched("colored-errors"))
        printf("\033[1;31mErr\033[0;31mor: \033[0m%s\n", reason);
    else
        fprintf(stderr, "Error\n%s\n", reason);
    scene_free(scene);
    exit(1);
}

// What a map or an image is, as JSON: the same for `cubcast check --json` and for the page.
//
//     file, name, playable, strict, width, height, floor, ceiling, spawn: {line, facing, x, y} or null,
//     textures: {NO, SO, WE, EA}, files: [path], missing: [path as written], root, next: path or null, par,
//     symbols: {symbol: {kind, picture, guess}}, sky, weapon, intro, music, game: path or null,
//     game_diagnostics: as diagnostics, of the game's file,
//     unknown: [{symbol, count, line}], leak: {line, column, path: [[x, y]]} or null,
//     diagnostics: [{severity, kind, strict, line, column, length, message, source, source_column}]
//
// A leak's path holds the cells where it starts, turns and ends; the last is the first cell outside.
// In a diagnostic, `strict` says that it breaks the strict rules, and `source` starts at `source_column`.
#pragma once

#include "base/json.h"
#include "map/load.h"

typedef enum {
    REPORT_PLAYABLE, // errors and warnings
    REPORT_STRICT,   // also notes, and all that breaks the strict rules is an error
    REPORT_ALL,      // also notes, with severity "note": what matters only under the strict rules
} ReportDetail;

// These write members into an object that the caller has opened, and may add to.
void report_map(Json *json, const char *file, const LoadedMap *loaded, ReportDetail detail);
// name, about, cover, first, carry: [word], levels: [{file, line, secret}]
void report_game(Json *json, const Manifest *manifest);
void report_diagnostics(Json *json, const char *key, const Diagnostics *diagnostics, ReportDetail detail);

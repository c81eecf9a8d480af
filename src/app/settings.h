// What a player can adjust. Each setting has one name and one range, whether it comes from the page, from the
// desktop's settings file or from a flag, and all three spell it as a line: `fov = 90`.
#pragma once

#include "app/bindings.h"

#include <stddef.h>
#include <stdio.h>

enum { SETTINGS_VERSION = 1 };

typedef struct {
    float fov;        // horizontal degrees in a 16:9 window
    float resolution; // the share of the window's pixels a side; 0 is automatic
    bool smooth, minimap, frame_time;
    float music_volume, effects_volume;
    bool muted, sound_cues;
    bool calm; // reduced motion
    float sensitivity;
    bool invert, raw_mouse;
    Bindings bindings;
} Settings;

Settings settings_default(void);

// Takes one line; a blank one or a `#` comment is fine. A number beyond its range is clamped.
// Returns what is wrong with the line, having changed nothing, or NULL.
const char *settings_apply(Settings *settings, Span line);

// Whether this line says that its file is from a later cubcast.
bool settings_are_newer(Span line);

// As lines that settings_apply takes.
void settings_print(const Settings *settings, FILE *out);

// The horizontal field of view for a picture of this width over height.
float settings_fov(const Settings *settings, float aspect);

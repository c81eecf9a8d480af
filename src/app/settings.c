#include "app/settings.h"

#include "base/numbers.h"

#include <math.h>
#include <stdlib.h>

// A setting without a range is a switch.
typedef struct {
    const char *name;
    size_t offset;
    float low, high;
} Field;

static const Field FIELDS[] = {
    {.name = "fov", .offset = offsetof(Settings, fov), .low = 50, .high = 110},
    {.name = "resolution", .offset = offsetof(Settings, resolution), .low = 0, .high = 1},
    {.name = "smooth", .offset = offsetof(Settings, smooth)},
    {.name = "minimap", .offset = offsetof(Settings, minimap)},
    {.name = "frameTime", .offset = offsetof(Settings, frame_time)},
    {.name = "musicVolume", .offset = offsetof(Settings, music_volume), .low = 0, .high = 1},
    {.name = "effectsVolume", .offset = offsetof(Settings, effects_volume), .low = 0, .high = 1},
    {.name = "muted", .offset = offsetof(Settings, muted)},
    {.name = "soundCues", .offset = offsetof(Settings, sound_cues)},
    {.name = "calm", .offset = offsetof(Settings, calm)},
    {.name = "sensitivity", .offset = offsetof(Settings, sensitivity), .low = 0.1f, .high = 5},
    {.name = "invert", .offset = offsetof(Settings, invert)},
    {.name = "rawMouse", .offset = offsetof(Settings, raw_mouse)},
};

#define LOWEST_RESOLUTION 0.25f
#define WIDEST_FOV 120.0f

static bool is_switch(const Field *field) {
    return field->high == 0;
}

static bool switch_of(const Settings *settings, const Field *field) {
    return *(const bool *)((const char *)settings + field->offset);
}

static float number_of(const Settings *settings, const Field *field) {
    return *(const float *)((const char *)settings + field->offset);
}

Settings settings_default(void) {
    return (Settings){
        .fov = 78,
        .smooth = true,
        .minimap = true,
        .music_volume = 0.6f,
        .effects_volume = 0.8f,
        .sensitivity = 1,
        .raw_mouse = true,
        .bindings = DEFAULT_BINDINGS,
    };
}

static bool read_number(Span text, float *number) {
    char digits[32];
    char *end = digits;
    snprintf(digits, sizeof digits, "%.*s", SPAN_ARGS(text));
    *number = strtof(digits, &end);
    return text.length > 0 && end - digits == text.length && isfinite(*number);
}

static const char *set_field(Settings *settings, const Field *field, Span value) {
    void *place = (char *)settings + field->offset;
    if (is_switch(field)) {
        if (!span_is(value, "true") && !span_is(value, "false")) return "the value must be true or false";
        *(bool *)place = span_is(value, "true");
        return NULL;
    }
    float number = 0;
    if (!read_number(value, &number)) return "the value must be a number";
    *(float *)place = float_clamp(number, field->low, field->high);
    if (settings->resolution > 0) settings->resolution = float_max(settings->resolution, LOWEST_RESOLUTION);
    return NULL;
}

static bool split(Span line, Span *name, Span *value) {
    const char *equals = span_find(line, "=");
    if (!equals) return false;
    *name = span_trim(span_between(line.at, equals));
    *value = span_trim(span_between(equals + 1, span_end(line)));
    return true;
}

bool settings_are_newer(Span line) {
    Span name, value;
    float version = 0;
    return split(line, &name, &value) && span_is(name, "version") && read_number(value, &version) &&
           version > SETTINGS_VERSION;
}

const char *settings_apply(Settings *settings, Span line) {
    line = span_trim(line);
    if (!line.length || line.at[0] == '#') return NULL;
    Span name, value;
    if (!split(line, &name, &value)) return "a setting is written as name = value";
    if (span_is(name, "version")) return NULL;
    for (int i = 0; i < COUNT_OF(FIELDS); i++)
        if (span_is(name, FIELDS[i].name)) return set_field(settings, &FIELDS[i], value);
    for (Action action = 0; action < ACTION_COUNT; action++)
        if (span_is(name, ACTION_NAMES[action])) return bindings_set(&settings->bindings, action, value);
    return "there is no setting of this name";
}

void settings_print(const Settings *settings, FILE *out) {
    fprintf(out, "version = %d\n", SETTINGS_VERSION);
    for (const Field *field = FIELDS; field < FIELDS + COUNT_OF(FIELDS); field++) {
        if (is_switch(field))
            fprintf(out, "%s = %s\n", field->name, switch_of(settings, field) ? "true" : "false");
        else
            fprintf(out, "%s = %g\n", field->name, number_of(settings, field));
    }
    for (Action action = 0; action < ACTION_COUNT; action++) {
        const char(*keys)[KEY_NAME_SIZE] = settings->bindings.keys[action];
        fprintf(out, "%s = %s%s%s\n", ACTION_NAMES[action], keys[0], keys[1][0] ? " " : "", keys[1]);
    }
}

// A wider window shows more to the sides. A narrower one gives up only some of the sides and gains the rest
// in height, so that a phone held upright is neither a keyhole nor a view from the far end of a tunnel.
float settings_fov(const Settings *settings, float aspect) {
    float shape = aspect / (16.0f / 9);
    float half_width = tanf(settings->fov * PI / 360) * (shape < 1 ? powf(shape, 0.4f) : shape);
    return float_min(atanf(half_width) * 360 / PI, WIDEST_FOV);
}

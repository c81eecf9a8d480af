#include "replay/recording.h"

#include "base/bytes.h"
#include "base/numbers.h"
#include "replay/match_log.h"

#include <stdlib.h>
#include <string.h>

const char NO_MEMORY_FOR_RECORDING[] = "there is not enough memory for this recording";

static const uint8_t MAGIC[] = {'C', 'U', 'B', 'R', 'E', 'C'};

enum { FIRST_VERSION = 1, VERSION_WITH_SAVE = 2, MATCH_VERSION = 3 };
enum { FIRST_CAPACITY = 600 * TICKS_A_SECOND, CHECKSUM_SIZE = 4, LONG_RUN = 15 };
enum {
    FLAG_EASY = 1,
    FLAG_WEAPON = 2,
    FLAG_SKY = 4,
    FLAG_MUSIC = 8,
    FLAG_GUESSES = 16,
    FLAG_HARD = 32,
    FLAG_PICKS = 64,
    FLAGS_ALL = 127
};
enum { NEW_FORWARD = 16, NEW_RIGHT = 32, NEW_TURN = 64, NEW_BUTTONS = 128 };

static bool reserve(Recording *recording, int capacity) {
    Command *commands = realloc(recording->commands, ((size_t)capacity + 1) * sizeof *commands);
    if (!commands) return false;
    recording->commands = commands;
    Waypoint *path = realloc(recording->path, ((size_t)waypoint_index(capacity) + 1) * sizeof *path);
    if (!path) return false;
    recording->path = path;
    recording->capacity = capacity;
    return true;
}

bool recording_start(Recording *recording, Vec2 position, Angle angle) {
    if (!reserve(recording, FIRST_CAPACITY)) return false;
    recording->ticks = 0;
    recording->path[0] = waypoint_at(position, angle);
    return true;
}

bool recording_add(Recording *recording, Command command, Vec2 position) {
    if (recording->ticks == RECORDING_TICK_LIMIT || !recording->path) return false;
    int doubled = int_clamp(2 * recording->capacity, FIRST_CAPACITY, RECORDING_TICK_LIMIT);
    if (recording->ticks == recording->capacity && !reserve(recording, doubled)) return false;
    Angle angle = (Angle)(recording->path[waypoint_index(recording->ticks)].angle + command.turn);
    recording->commands[recording->ticks++] = command;
    recording->path[waypoint_index(recording->ticks)] = waypoint_at(position, angle);
    return true;
}

void recording_free(Recording *recording) {
    free(recording->commands);
    free(recording->path);
    match_log_free(recording->log);
    save_free(&recording->start);
    *recording = (Recording){0};
}

// FNV-1a, which notices any change to one byte.
static uint32_t checksum(const uint8_t *bytes, size_t size) {
    uint32_t sum = 2166136261u;
    for (size_t i = 0; i < size; i++) sum = (sum ^ bytes[i]) * 16777619u;
    return sum;
}

static unsigned changes_between(Command a, Command b) {
    return (a.forward != b.forward ? NEW_FORWARD : 0u) | (a.right != b.right ? NEW_RIGHT : 0u) |
           (a.turn != b.turn ? NEW_TURN : 0u) |
           (a.buttons != b.buttons || a.pick != b.pick ? NEW_BUTTONS : 0u);
}

static bool picks_weapons(const Recording *recording) {
    for (int i = 0; i < recording->ticks; i++)
        if (recording->commands[i].pick) return true;
    return false;
}

static void put_commands(Writer *out, const Command *commands, int count, bool has_picks) {
    Command last = {0};
    for (int i = 0; i < count; i++) {
        unsigned changes = changes_between(last, commands[i]);
        last = commands[i];
        int repeats = 0;
        for (; i + 1 < count && !changes_between(last, commands[i + 1]); i++) repeats++;
        put_fixed(out, changes | (unsigned)int_min(repeats, LONG_RUN), 1);
        if (repeats >= LONG_RUN) put_number(out, repeats - LONG_RUN);
        if (changes & NEW_FORWARD) put_fixed(out, (uint8_t)last.forward, 1);
        if (changes & NEW_RIGHT) put_fixed(out, (uint8_t)last.right, 1);
        if (changes & NEW_TURN) put_signed(out, last.turn);
        if (changes & NEW_BUTTONS) put_fixed(out, last.buttons, 1);
        if (changes & NEW_BUTTONS && has_picks) put_number(out, last.pick);
    }
}

static void put_header(Writer *out, const Recording *recording, int version, bool has_picks) {
    for (size_t i = 0; i < sizeof MAGIC; i++) put_fixed(out, MAGIC[i], 1);
    put_fixed(out, (unsigned)version, 1);
    put_number(out, recording->rules);
    put_fixed(out, strlen(recording->map_name), 1);
    for (const char *c = recording->map_name; *c; c++) put_fixed(out, (uint8_t)*c, 1);
    put_fixed(out, recording->map_hash, 8);
    Extras extras = recording->extras;
    put_number(out, (recording->difficulty == DIFFICULTY_EASY) * FLAG_EASY |
                        (recording->difficulty == DIFFICULTY_HARD) * FLAG_HARD | has_picks * FLAG_PICKS |
                        extras.weapon * FLAG_WEAPON | extras.sky * FLAG_SKY | extras.music * FLAG_MUSIC |
                        !extras.literal * FLAG_GUESSES);
    put_number(out, (int)recording->outcome);
    put_fixed(out, recording->hash, 8);
    put_number(out, recording->ticks);
}

static void put_run_alone(Writer *out, const Recording *recording) {
    // Any other run stays readable by the first release.
    bool has_picks = picks_weapons(recording);
    bool has_save = recording->start.size || recording->difficulty == DIFFICULTY_HARD || has_picks;
    put_header(out, recording, has_save ? VERSION_WITH_SAVE : FIRST_VERSION, has_picks);
    if (has_save) put_block(out, recording->start.bytes, recording->start.size);
    put_fixed(out, recording->path[0].angle, 2);
    put_commands(out, recording->commands, recording->ticks, has_picks);
    for (int i = 0; i <= waypoint_index(recording->ticks); i++) {
        Waypoint expected = waypoint_expected(recording->path, i);
        put_signed(out, recording->path[i].x - expected.x);
        put_signed(out, recording->path[i].y - expected.y);
    }
}

static void put_recording(Writer *out, const Recording *recording) {
    if (recording->log) {
        put_header(out, recording, MATCH_VERSION, false);
        match_log_put(out, recording->log);
    } else {
        put_run_alone(out, recording);
    }
}

uint8_t *recording_encode(const Recording *recording, size_t *size) {
    if (recording_is_empty(recording)) return NULL;
    Writer measure = {0};
    put_recording(&measure, recording);
    Writer out = {malloc(measure.size + CHECKSUM_SIZE), 0};
    if (!out.bytes) return NULL;
    put_recording(&out, recording);
    put_fixed(&out, checksum(out.bytes, out.size), CHECKSUM_SIZE);
    *size = out.size;
    return out.bytes;
}

static void get_commands(Cursor *in, Recording *recording, bool has_picks) {
    Command command = {0};
    for (int tick = 0; tick < recording->ticks && !in->faulty;) {
        unsigned tag = (unsigned)get_fixed(in, 1);
        int repeats = (int)(tag & LONG_RUN);
        if (repeats == LONG_RUN) repeats += get_number(in, RECORDING_TICK_LIMIT);
        if (tag & NEW_FORWARD) command.forward = (int8_t)get_fixed(in, 1);
        if (tag & NEW_RIGHT) command.right = (int8_t)get_fixed(in, 1);
        if (tag & NEW_TURN) command.turn = (int16_t)get_signed(in, INT16_MAX);
        if (tag & NEW_BUTTONS) command.buttons = (uint8_t)get_fixed(in, 1);
        if (tag & NEW_BUTTONS && has_picks) command.pick = (uint8_t)get_number(in, PICK_PREVIOUS);
        in->faulty |= repeats >= recording->ticks - tick;
        for (; repeats >= 0 && !in->faulty; repeats--) recording->commands[tick++] = command;
    }
}

// The file has no headings but the first, since the commands' turns add up to the rest.
static void get_path(Cursor *in, Recording *recording, Angle angle) {
    for (int i = 0, tick = 0; i <= waypoint_index(recording->ticks) && !in->faulty; i++) {
        for (; tick < int_min(i * WAYPOINT_TICKS, recording->ticks); tick++)
            angle = (Angle)(angle + recording->commands[tick].turn);
        Waypoint point = waypoint_expected(recording->path, i);
        point.x += get_signed(in, 2 * WAYPOINT_LIMIT);
        point.y += get_signed(in, 2 * WAYPOINT_LIMIT);
        point.angle = angle;
        in->faulty |= (unsigned)point.x > WAYPOINT_LIMIT || (unsigned)point.y > WAYPOINT_LIMIT;
        recording->path[i] = point;
    }
}

// Returns the flags.
static int get_header(Cursor *in, Recording *recording) {
    recording->rules = get_number(in, INT32_MAX);
    int name_length = (int)get_fixed(in, 1);
    for (int i = 0; i < name_length; i++) recording->map_name[i] = (char)get_fixed(in, 1);
    // A bare name, which cannot lead a reader to another folder.
    in->faulty |= (int)strcspn(recording->map_name, "/") != name_length;
    recording->map_hash = get_fixed(in, 8);
    int flags = get_number(in, FLAGS_ALL);
    recording->difficulty = flags & FLAG_HARD   ? DIFFICULTY_HARD
                            : flags & FLAG_EASY ? DIFFICULTY_EASY
                                                : DIFFICULTY_NORMAL;
    recording->extras = (Extras){flags & FLAG_WEAPON, flags & FLAG_SKY, flags & FLAG_MUSIC,
                                 .literal = !(flags & FLAG_GUESSES)};
    recording->outcome = (Outcome)get_number(in, OUTCOME_LOST);
    recording->hash = get_fixed(in, 8);
    recording->ticks = get_number(in, RECORDING_TICK_LIMIT);
    return flags;
}

// False when memory runs out.
static bool get_save(Cursor *in, Recording *recording) {
    Save save;
    save.bytes = (uint8_t *)get_block(in, SAVE_LIMIT, &save.size);
    recording->start = save_copy(save);
    return recording->start.size == save.size;
}

// The same.
static bool get_run_alone(Cursor *in, Recording *recording, int version, int flags) {
    if (version == VERSION_WITH_SAVE && !get_save(in, recording)) return false;
    Angle angle = (Angle)get_fixed(in, 2);
    if (!reserve(recording, recording->ticks)) return false;
    get_commands(in, recording, flags & FLAG_PICKS);
    get_path(in, recording, angle);
    return true;
}

static const char *envelope_problem(const uint8_t *bytes, size_t size) {
    if (size < sizeof MAGIC || memcmp(bytes, MAGIC, sizeof MAGIC) != 0)
        return "this is not a cubcast recording";
    if (size > sizeof MAGIC && bytes[sizeof MAGIC] > RECORDING_VERSION)
        return "this recording comes from a newer version of cubcast; update to play it";
    if (size > RECORDING_FILE_LIMIT) return "this recording is larger than the limit of 8 MiB";
    if (size <= sizeof MAGIC + CHECKSUM_SIZE) return "this recording is cut short";
    Cursor tail = {bytes + size - CHECKSUM_SIZE, bytes + size, false};
    if (get_fixed(&tail, CHECKSUM_SIZE) != checksum(bytes, size - CHECKSUM_SIZE))
        return "this recording is damaged or cut short: its checksum does not match";
    return NULL;
}

const char *recording_decode(Recording *recording, const uint8_t *bytes, size_t size) {
    *recording = (Recording){0};
    const char *problem = envelope_problem(bytes, size);
    if (problem) return problem;
    Cursor in = {bytes + sizeof MAGIC, bytes + size - CHECKSUM_SIZE, false};
    int version = (int)get_fixed(&in, 1);
    int flags = get_header(&in, recording);
    if (version == MATCH_VERSION)
        problem = match_log_get(&in, recording);
    else if (!get_run_alone(&in, recording, version, flags))
        problem = NO_MEMORY_FOR_RECORDING;
    if (!problem && (version < FIRST_VERSION || in.faulty || in.at != in.end))
        problem = "this recording is damaged: its contents do not add up";
    if (problem) recording_free(recording);
    return problem;
}

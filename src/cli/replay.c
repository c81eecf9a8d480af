// cubcast replay: plays recordings without a window, and checks that each ends as it did.
#include "replay/replay.h"
#include "base/json.h"
#include "base/numbers.h"
#include "cli/arguments.h"
#include "cli/commands.h"
#include "files/file.h"
#include "files/path.h"
#include "guess/guess.h"
#include "replay/match_playback.h"

#include <inttypes.h>

static const char USAGE[] =
    "usage: cubcast replay [--json] [--map MAP] FILE...\n"
    "Without --map, a recording's map is looked for beside it, then among the built-in maps.\n";

static const DiagnosticKind BAD_RECORDING = {"recording", SEVERITY_ERROR, true, 1};
static const char *const OUTCOMES[] = {"unfinished", "won", "lost"};
static const char *const MODES[] = {"alone", "together", "versus"};

typedef struct {
    const char *file, *map_path;
    LoadOptions options;
    Arena arena;
    Diagnostics diagnostics;
    Recording recording;
    bool played, reproduced;
    Ticks ticks;
    Outcome outcome;
    char hash[17];
} Job;

static void refuse(Job *job, const char *message) {
    diagnose(&job->diagnostics, &BAD_RECORDING, (TextLocation){0}, "%s", message ? message : "out of memory");
}

static void play_on(Job *job, const Map *map) {
    const Recording *recording = &job->recording;
    const MatchLog *log = recording->log;
    const char *problem = NULL;
    World *world = log ? match_playback_world(recording, map) : replay_world(recording, map, &problem);
    if (!world) {
        refuse(job, problem);
        return;
    }
    job->played = true;
    job->reproduced = log ? match_playback_run(recording, world) : replay_run(recording, world);
    bool as_stored = job->reproduced || replay_has_other_rules(recording);
    if (!as_stored) refuse(job, "the run does not end as it was recorded");
    job->ticks = !as_stored ? world->tick : log ? log->time : recording->ticks;
    job->outcome = as_stored ? recording->outcome : world->outcome;
    snprintf(job->hash, sizeof job->hash, "%016" PRIx64,
             as_stored ? recording->hash : world_recording_hash(world));
    world_free(world);
}

// Plays on the map at this path, or says why not.
static const char *try_map(Job *job, const char *path) {
    LoadedMap *loaded = guess_and_load(path, &job->options);
    if (!loaded) return "out of memory";
    const char *obstacle = loaded->playable ? replay_obstacle(&job->recording, &loaded->map)
                                            : diagnostics_first_error(&loaded->diagnostics);
    const char *problem = obstacle ? arena_printf(&job->arena, "%s (the map is `%s`)", obstacle, path) : NULL;
    if (!obstacle) play_on(job, &loaded->map);
    map_unload(loaded);
    return problem;
}

static const char *try_usual_places(Job *job) {
    const char *name = job->recording.map_name, *first_problem = NULL;
    const char *paths[] = {
        arena_printf(&job->arena, "%.*s%s", (int)(path_name(job->file) - job->file), job->file, name),
        arena_printf(&job->arena, "%s/maps/%s", cli_data_folder(), name),
    };
    for (int i = 0; i < COUNT_OF(paths); i++) {
        if (!paths[i] || file_problem(paths[i])) continue;
        const char *problem = try_map(job, paths[i]);
        if (!problem) return NULL;
        if (!first_problem) first_problem = problem;
    }
    if (first_problem) return first_problem;
    return arena_printf(&job->arena, "its map `%s` is neither beside it nor built in; name it with --map",
                        name);
}

static void run_job(Job *job) {
    Span bytes;
    if (!file_read(job->file, RECORDING_FILE_LIMIT, "a recording", &job->arena, &bytes, &job->diagnostics))
        return;
    const char *problem = recording_decode(&job->recording, (const uint8_t *)bytes.at, (size_t)bytes.length);
    job->options.extras.weapon = job->recording.extras.weapon;
    job->options.extras.literal = job->recording.extras.literal;
    job->options.extras.mode = job->recording.extras.mode;
    char built_in[PATH_MAX];
    if (!problem)
        problem = job->map_path ? try_map(job, cli_find_map(job->map_path, built_in)) : try_usual_places(job);
    if (problem || job->arena.exhausted) refuse(job, problem);
}

static const char *winner_name(const MatchLog *log) {
    return log->winner == NO_PLAYER ? NULL : log->profiles[log->winner].name;
}

static void add_match(Json *json, const MatchLog *log) {
    json_string(json, "mode", MODES[log->match.mode]);
    json_array(json, "players");
    for (unsigned rest = log->named; rest;) json_string(json, NULL, log->profiles[slots_take(&rest)].name);
    json_end(json);
    json_string(json, "winner", winner_name(log));
}

static void print_match(const Recording *recording) {
    const MatchLog *log = recording->log;
    bool is_versus = log->match.mode == MODE_VERSUS;
    printf("  %s:", is_versus ? "against each other" : "together");
    for (unsigned rest = log->named; rest;) {
        putchar(' ');
        print_plain(log->profiles[slots_take(&rest)].name, stdout);
        if (rest) putchar(',');
    }
    if (is_versus && recording->outcome == OUTCOME_WON) {
        fputs(winner_name(log) ? "; won by " : "; a draw", stdout);
        if (winner_name(log)) print_plain(winner_name(log), stdout);
    }
    putchar('\n');
}

static void print_json(const Job *job) {
    Json json = {0};
    json_object(&json, NULL);
    json_string(&json, "file", job->file);
    json_string(&json, "map", recording_is_empty(&job->recording) ? NULL : job->recording.map_name);
    if (job->played)
        json_integer(&json, "ticks", job->ticks);
    else
        json_null(&json, "ticks");
    json_string(&json, "outcome", job->played ? OUTCOMES[job->outcome] : NULL);
    json_string(&json, "hash", job->played ? job->hash : NULL);
    json_bool(&json, "reproduced", job->reproduced);
    if (job->recording.log) add_match(&json, job->recording.log);
    if (job->diagnostics.refused) json_string(&json, "error", diagnostics_first_error(&job->diagnostics));
    json_end(&json);
    json_print(&json, stdout);
}

static void print_text(const Job *job) {
    int seconds = job->ticks / TICKS_A_SECOND;
    print_plain(job->file, stdout);
    printf(": %s after %d:%02d (%d ticks) on ", OUTCOMES[job->outcome], seconds / 60, seconds % 60,
           job->ticks);
    print_plain(job->recording.map_name, stdout);
    if (job->reproduced)
        printf(", hash %s\n", job->hash);
    else
        printf(", as stored; not reproduced, since it was played under version %d of the rules and this is "
               "version %d\n",
               job->recording.rules, RULES_VERSION);
    if (job->recording.log) print_match(&job->recording);
}

static bool replay_file(const char *file, const char *map_path, LoadOptions options, bool json) {
    Job job = {.file = file, .map_path = map_path, .options = options};
    run_job(&job);
    bool fine = !job.diagnostics.refused;
    diagnostics_print(&job.diagnostics, file, (PrintStyle){.color = cli_wants_color(stderr)}, stderr);
    if (json)
        print_json(&job);
    else if (fine)
        print_text(&job);
    recording_free(&job.recording);
    diagnostics_free(&job.diagnostics);
    arena_free(&job.arena);
    return fine;
}

int replay_main(int argc, char **argv) {
    static const struct option OPTIONS[] = {
        {"json", no_argument, NULL, 'j'},
        {"map", required_argument, NULL, 'm'},
        {"help", no_argument, NULL, 'h'},
        {0},
    };
    bool json = false;
    const char *map_path = NULL;
    for (int option; (option = argument_next_option(argc, argv, ":h", OPTIONS)) != -1;) {
        if (option == 'h') return argument_help(USAGE);
        if (option == '?') return argument_refuse(USAGE, NULL);
        if (option == 'j') json = true;
        if (option == 'm') map_path = optarg;
    }
    if (optind == argc) return argument_refuse(USAGE, "name a recording to replay");
    LoadOptions options;
    if (!cli_loader_open(&options)) return EXIT_REFUSED;
    options.names_only = true; // pictures never bear on play
    bool fine = true;
    for (int i = optind; i < argc; i++) fine &= replay_file(argv[i], map_path, options, json);
    cli_loader_close(&options);
    return fine ? EXIT_FINE : EXIT_REFUSED;
}

// cubcast bench: times the renderer on its own scenes, or on the maps given.

#include "bench/bench.h"
#include "base/numbers.h"
#include "bench/scenes.h"
#include "cli/arguments.h"
#include "cli/commands.h"
#include "raster/frame.h"

#include <string.h>

static const char USAGE[] = "usage: cubcast bench [--json] [--quick] [--size WxH] [--scene NAME] [MAP...]\n";

typedef struct {
    bool json, quick;
    int width, height;
    const char *scene; // NULL for all
} Request;

static void print_quick_heading(const Request *request) {
    printf("Milliseconds a frame at %dx%d: medians, and the 99th percentile as the worst.\n", request->width,
           request->height);
    printf("%-24s %7s %7s %7s %7s %6s %6s %8s\n", "map", "draw", "mean", "worst", "/draw", "hud", "weapon",
           "sprites");
}

static void print_name(const char *name, int width) {
    print_plain(name, stdout);
    printf("%*s", int_max(width - span_character_count(span_of(name)), 0), "");
}

static void print_quick_row(const BenchCase *bench, const BenchResult *result) {
    print_name(bench->name, 24);
    printf(" %7.3f %7.3f %7.3f %6.2fx %6.3f %6.3f %8d\n", result->draw, result->mean, result->worst,
           result->worst / result->draw, result->hud, result->weapon, result->sprites);
}

static void print_heading(const Request *request) {
    printf(
        "Milliseconds a frame at %dx%d: medians, and the 99th percentile as the worst.\n"
        "\"no GPU\" also turns the frame upright. The ratios are the textbook renderer's time over each.\n",
        request->width, request->height);
    printf("%-16s %-8s %7s %7s %7s %9s %7s %7s %6s %6s %6s %8s\n", "map", "look", "draw", "worst", "no GPU",
           "textbook", "/draw", "/no GPU", "fill", "hud", "tick", "sprites");
}

static void print_row(const BenchCase *bench, const BenchResult *result) {
    print_name(bench->name, 16);
    printf(" %-8s %7.3f %7.3f %7.3f %9.3f %6.1fx %6.1fx %6.3f %6.3f %6.3f %8d\n",
           bench->classic ? "classic" : "full", result->draw, result->worst, result->without_gpu,
           result->textbook, result->textbook / result->draw, result->textbook / result->without_gpu,
           result->fill, result->hud, result->tick, result->sprites);
}

static bool run_looks(const Request *request, const char *name, const Map *map, BenchPath path) {
    for (int full = request->quick; full < 2; full++) {
        BenchCase bench = {name, map, request->width, request->height, !full, request->quick, path};
        BenchResult result;
        Json json = {0};
        if (!bench_run(&bench, &result)) {
            cli_out_of_memory();
            return false;
        }
        if (request->json) {
            bench_report(&json, &bench, &result);
            json_print(&json, stdout);
        } else {
            (request->quick ? print_quick_row : print_row)(&bench, &result);
        }
        fflush(stdout);
    }
    return true;
}

static bool run_scenes(const Request *request, const LoadOptions *options) {
    bool fine = true;
    for (int i = 0; i < scene_count() && fine; i++) {
        const Scene *scene = scene_at(i);
        if (request->scene && strcmp(request->scene, scene->name) != 0) continue;
        LoadedMap *loaded = scene_load(scene, options);
        if (!loaded)
            cli_refuse_file(scene->name, "the built-in art is missing from %s, or memory ran out",
                            cli_data_folder());
        fine = loaded && run_looks(request, scene->name, &loaded->map, scene->path);
        map_unload(loaded);
    }
    return fine;
}

static bool run_maps(const Request *request, char **paths, int count, const LoadOptions *options) {
    bool fine = true;
    for (int i = 0; i < count; i++) {
        char built_in[PATH_MAX];
        LoadedMap *loaded = cli_load_map(cli_find_map(paths[i], built_in), options);
        fine &= loaded && run_looks(request, paths[i], &loaded->map, BENCH_TOUR);
        map_unload(loaded);
    }
    return fine;
}

static bool is_scene(const char *name) {
    for (int i = 0; i < scene_count(); i++)
        if (strcmp(scene_at(i)->name, name) == 0) return true;
    return false;
}

int bench_main(int argc, char **argv) {
    static const struct option OPTIONS[] = {
        {"json", no_argument, NULL, 'j'},       {"quick", no_argument, NULL, 'q'},
        {"size", required_argument, NULL, 's'}, {"scene", required_argument, NULL, 'n'},
        {"help", no_argument, NULL, 'h'},       {0},
    };
    Request request = {.width = 1920, .height = 1080};
    for (int option; (option = argument_next_option(argc, argv, ":h", OPTIONS)) != -1;) {
        if (option == 'h') return argument_help(USAGE);
        if (option == '?') return argument_refuse(USAGE, NULL);
        if (option == 'j') request.json = true;
        if (option == 'q') request.quick = true;
        if (option == 'n' && !is_scene(request.scene = optarg))
            return argument_refuse(USAGE, "there is no scene \"%s\"; without --scene, all are run", optarg);
        if (option == 's' &&
            argument_take_size(USAGE, optarg, FRAME_SIDE_LIMIT, &request.width, &request.height))
            return EXIT_USAGE;
    }
    LoadOptions options;
    if (!cli_loader_open(&options)) return EXIT_REFUSED;
    if (!request.json) (request.quick ? print_quick_heading : print_heading)(&request);
    bool fine = optind < argc ? run_maps(&request, argv + optind, argc - optind, &options)
                              : run_scenes(&request, &options);
    cli_loader_close(&options);
    return fine ? EXIT_FINE : EXIT_REFUSED;
}

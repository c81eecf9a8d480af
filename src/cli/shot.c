// cubcast shot: draws one view of a map to an image file.

#include "cli/arguments.h"
#include "cli/commands.h"
#include "cli/save_picture.h"
#include "hud/hud.h"

static const char USAGE[] =
    "usage: cubcast shot MAP -o OUT.png [--size WxH] [--at X,Y,DEGREES] [--fov DEGREES] [--classic]\n"
    "                        [--hud] [--no-title] [--quality PERCENT]\n"
    "Draws one view of a map, as a PNG, or as a JPEG if the name ends in .jpg.\n"
    "  -o OUT             replaces only a picture; - is standard output\n"
    "  --size WxH         1280x720 by default\n"
    "  --at X,Y,DEGREES   cells from the top left corner, and the angle from north; the start by default\n"
    "  --fov DEGREES      the horizontal field of view\n"
    "  --classic          the 42 subject's mandatory picture alone\n"
    "  --hud              add the weapon, the minimap and the rest of the overlay\n"
    "  --no-title         leave the level's title and hint out of that\n"
    "  --quality PERCENT  of a JPEG\n";

typedef struct {
    const char *output;
    int width, height;
    bool has_position, classic, hud, hides_title;
    float at[3], fov, quality;
} Request;

static bool place_camera(const Request *request, const World *world, Camera *camera) {
    *camera = (Camera){.position = world->players[0].position,
                       .angle = world->players[0].angle,
                       .fov = request->fov,
                       .level = world->players[0].level};
    if (!request->has_position) return true;
    camera->position = (Vec2){request->at[0], request->at[1]};
    camera->angle = angle_from_degrees(request->at[2]);
    bool on_grid = fabsf(camera->position.x) <= MAP_SIDE_LIMIT && fabsf(camera->position.y) <= MAP_SIDE_LIMIT;
    if (!on_grid) return false;
    Heights heights = terrain_heights(&world->terrain, cell_of(camera->position));
    camera->level = heights.floor;
    return !tile_is_wall(map_tile(world->map, cell_of(camera->position))) &&
           heights.floor + EYE_HEIGHT < heights.roof;
}

static int draw(const Request *request, const World *world) {
    View view = {.blend = 1, .classic = request->classic};
    if (!place_camera(request, world, &view.camera))
        return argument_refuse(
            USAGE,
            "--at %g,%g is in a wall, under too low a roof, or outside the map, which is %d by %d cells",
            request->at[0], request->at[1], world->map->width, world->map->height);
    Renderer *renderer = renderer_new();
    Hud *hud = hud_new(world);
    Frame frame = {0};
    int status = EXIT_FINE;
    if (renderer && hud && renderer_load(renderer, world->map) &&
        frame_resize(&frame, request->width, request->height)) {
        renderer_draw(renderer, world, &view, &frame);
        HudOptions options = {
            .scale = 1, .minimap = true, .hides_title = request->hides_title, .use_key = "SPACE"};
        hud_look_round(hud, world, &view.camera);
        if (request->hud) hud_draw(hud, renderer, world, &view, &options, &frame);
        const char *error = save_picture(&frame, request->output, (int)request->quality);
        if (error) status = cli_refuse_file(request->output, "cannot write the picture: %s", error);
    } else {
        status = cli_out_of_memory();
    }
    frame_free(&frame);
    hud_free(hud);
    renderer_free(renderer);
    return status;
}

static int load_and_draw(const Request *request, const char *path) {
    LoadOptions options;
    if (!cli_loader_open(&options)) return EXIT_REFUSED;
    options.extras.literal = request->classic;
    LoadedMap *loaded = cli_load_map(path, &options);
    World *world = loaded ? world_new(&loaded->map, DIFFICULTY_NORMAL) : NULL;
    if (loaded && !world) cli_out_of_memory();
    int status = world ? draw(request, world) : EXIT_REFUSED;
    world_free(world);
    map_unload(loaded);
    cli_loader_close(&options);
    return status;
}

static bool read_between(const char *text, float low, float high, float *number) {
    return argument_numbers(text, number, 1) && *number >= low && *number <= high;
}

static int require(bool valid, const char *rule) {
    return valid ? EXIT_FINE : argument_refuse(USAGE, "%s, not \"%s\"", rule, optarg);
}

static int take_option(Request *request, int option) {
    switch (option) {
    case 'o':
        request->output = optarg;
        return require(save_picture_accepts(optarg), "-o takes a name that ends in .png or .jpg");
    case 'c': request->classic = true; return EXIT_FINE;
    case 'u': request->hud = true; return EXIT_FINE;
    case 't': request->hides_title = true; return EXIT_FINE;
    case 's': return argument_take_size(USAGE, optarg, FRAME_SIDE_LIMIT, &request->width, &request->height);
    case 'a':
        request->has_position = true;
        return require(argument_numbers(optarg, request->at, 3), "--at takes X,Y,DEGREES");
    case 'f':
        return require(read_between(optarg, 1, 170, &request->fov), "--fov takes degrees from 1 to 170");
    case 'q':
        return require(read_between(optarg, 1, 100, &request->quality),
                       "--quality takes a number from 1 to 100");
    default: return argument_refuse(USAGE, NULL);
    }
}

int shot_main(int argc, char **argv) {
    static const struct option OPTIONS[] = {
        {"output", required_argument, NULL, 'o'},  {"size", required_argument, NULL, 's'},
        {"at", required_argument, NULL, 'a'},      {"fov", required_argument, NULL, 'f'},
        {"quality", required_argument, NULL, 'q'}, {"classic", no_argument, NULL, 'c'},
        {"hud", no_argument, NULL, 'u'},           {"no-title", no_argument, NULL, 't'},
        {"help", no_argument, NULL, 'h'},          {0},
    };
    Request request = {.width = 1280, .height = 720, .fov = DEFAULT_FOV, .quality = 85};
    for (int option; (option = argument_next_option(argc, argv, ":o:h", OPTIONS)) != -1;) {
        if (option == 'h') return argument_help(USAGE);
        if (take_option(&request, option) != EXIT_FINE) return EXIT_USAGE;
    }
    if (argc - optind != 1) return argument_refuse(USAGE, "shot takes one map");
    if (!request.output) return argument_refuse(USAGE, "shot needs -o and the file to write");
    char built_in[PATH_MAX];
    return load_and_draw(&request, cli_find_map(argv[optind], built_in));
}

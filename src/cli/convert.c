// cubcast convert: makes images into XPMs that MiniLibX loads at once.

#include "convert/convert.h"

#include "cli/arguments.h"
#include "cli/commands.h"
#include "cli/file_id.h"
#include "cli/save_file.h"
#include "convert/formats.h"
#include "convert/names.h"
#include "files/file.h"
#include "files/path.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

static const char USAGE[] =
    "usage: cubcast convert IMAGE... -o OUT [--size N|WxH] [--square] [--colors N] [--force]\n"
    "Makes PNG, JPEG, GIF, BMP, TGA or XPM images into XPMs that MiniLibX loads at once.\n"
    "  -o OUT        a name that ends in .xpm, - for standard output, or else a folder\n"
    "  --size N|WxH  the longer side, or both; by default the image's own, up to 2048\n"
    "  --square      first crop to the square in the middle\n"
    "  --colors N    at most so many, from 2 to 8100, which is the default\n"
    "  --force       replace files that exist\n";

typedef struct {
    const char *output;
    ConvertOptions options;
    bool force, to_folder;
    const char *const *inputs;
    FileId *input_ids; // sorted
    int input_count;
} Request;

static bool is_another_input(const Request *request, const char *output, const char *input) {
    FileId id = file_id(output), own = file_id(input);
    return id.inode && file_id_compare(&id, &own) != 0 &&
           bsearch(&id, request->input_ids, (size_t)request->input_count, sizeof id, file_id_compare);
}

static const char *keep_always(Span start) {
    (void)start;
    return "the file exists; --force replaces it";
}

static const char *keep_never(Span start) {
    (void)start;
    return NULL;
}

// With the folders above it. A failure shows, with its cause, when the file is written.
static void make_folder(const char *folder) {
    char path[PATH_MAX];
    snprintf(path, sizeof path, "%s/", folder);
    for (char *slash = path; (slash = strchr(slash + 1, '/')); *slash = '/') {
        *slash = '\0';
        mkdir(path, 0777);
    }
}

// Prints what is wrong with the file.
static bool read_image(const char *path, Image *image) {
    Arena arena = {0};
    Diagnostics diagnostics = {0};
    Span bytes;
    bool decoded = file_read(path, IMAGE_FILE_LIMIT, "an image", &arena, &bytes, &diagnostics) &&
                   convert_decode(bytes, image, &diagnostics);
    diagnostics_finish(&diagnostics);
    diagnostics_print(&diagnostics, path, (PrintStyle){.color = cli_wants_color(stderr)}, stderr);
    diagnostics_free(&diagnostics);
    arena_free(&arena);
    return decoded;
}

static void print_result(const char *input, const Image *source, const char *output,
                         const Conversion *result) {
    print_plain(input, stderr);
    fprintf(stderr, " (%dx%d) -> ", source->width, source->height);
    print_plain(output, stderr);
    fprintf(stderr, " (%dx%d, %d colour%s)\n", result->image.width, result->image.height, result->colors,
            result->colors == 1 ? "" : "s");
}

static int convert_file(const Request *request, const char *input, const char *output) {
    KeepRule *keep = request->force ? keep_never : keep_always;
    const char *error = is_another_input(request, output, input)
                            ? "the file is another of the images to convert"
                            : save_file_objection(output, keep);
    Image source = {0};
    Conversion result = {0};
    if (!error && !read_image(input, &source)) return EXIT_REFUSED;
    if (!error && !convert_image(&source, request->options, &result)) error = strerror(ENOMEM);
    if (!error && request->to_folder) make_folder(request->output);
    if (!error) error = save_file(output, (Span){result.xpm, (int)result.xpm_size}, keep);
    if (!error) print_result(input, &source, output, &result);
    conversion_free(&result);
    free(source.pixels);
    return error ? cli_refuse_file(output, "cannot write the XPM of %s: %s", input, error) : EXIT_FINE;
}

// A file that is refused holds up no other.
static int convert_files(Request *request, Arena *arena) {
    int count = request->input_count, status = EXIT_FINE;
    const char **names = convert_names(request->inputs, count, arena);
    if (!names || !(request->input_ids = ARENA_NEW(arena, FileId, count))) return cli_out_of_memory();
    for (int i = 0; i < count; i++) request->input_ids[i] = file_id(request->inputs[i]);
    qsort(request->input_ids, (size_t)count, sizeof(FileId), file_id_compare);
    const char *slash = span_ends_with(span_of(request->output), "/") ? "" : "/";
    for (int i = 0; i < count; i++) {
        const char *output = request->to_folder
                                 ? arena_printf(arena, "%s%s%s", request->output, slash, names[i])
                                 : request->output;
        if (!output) return cli_out_of_memory();
        if (convert_file(request, request->inputs[i], output) != EXIT_FINE) status = EXIT_REFUSED;
    }
    return status;
}

// Decides whether the output is a folder. What exists is taken for what it is, and a new name by its ending.
static int examine_output(Request *request) {
    const char *output = request->output;
    struct stat status;
    bool is_dash = strcmp(output, "-") == 0, exists = !is_dash && stat(output, &status) == 0;
    bool names_xpm = span_ends_with(span_of(output), ".xpm");
    request->to_folder = exists ? S_ISDIR(status.st_mode) : !is_dash && !names_xpm;
    if (!names_xpm && path_is_image(span_of(output)) && !(exists && request->to_folder))
        return argument_refuse(USAGE, "convert writes only XPM, so -o cannot be \"%s\"", output);
    if (!request->to_folder && request->input_count > 1)
        return argument_refuse(USAGE, "for several images -o takes a folder, not \"%s\"", output);
    return EXIT_FINE;
}

static int require(const char *option, const char *rule) {
    return rule ? argument_refuse(USAGE, "%s takes %s, not \"%s\"", option, rule, optarg) : EXIT_FINE;
}

static int take_option(Request *request, int option) {
    switch (option) {
    case 'o': request->output = optarg; return require("-o", *optarg ? NULL : "a file or a folder");
    case 'q': request->options.square = true; return EXIT_FINE;
    case 'f': request->force = true; return EXIT_FINE;
    case 's': return require("--size", convert_read_size(optarg, &request->options));
    case 'c': return require("--colors", convert_read_colors(optarg, &request->options));
    default: return argument_refuse(USAGE, NULL);
    }
}

int convert_main(int argc, char **argv) {
    static const struct option OPTIONS[] = {
        {"output", required_argument, NULL, 'o'}, {"size", required_argument, NULL, 's'},
        {"colors", required_argument, NULL, 'c'}, {"colours", required_argument, NULL, 'c'},
        {"square", no_argument, NULL, 'q'},       {"force", no_argument, NULL, 'f'},
        {"help", no_argument, NULL, 'h'},         {0},
    };
    Request request = {0};
    for (int option; (option = argument_next_option(argc, argv, ":o:fh", OPTIONS)) != -1;) {
        if (option == 'h') return argument_help(USAGE);
        if (take_option(&request, option) != EXIT_FINE) return EXIT_USAGE;
    }
    request.inputs = (const char *const *)argv + optind;
    request.input_count = argc - optind;
    if (request.input_count == 0) return argument_refuse(USAGE, "convert needs an image");
    if (!request.output) return argument_refuse(USAGE, "convert needs -o and the file or folder to write");
    if (examine_output(&request) != EXIT_FINE) return EXIT_USAGE;
    Arena arena = {0};
    int status = convert_files(&request, &arena);
    arena_free(&arena);
    return status;
}

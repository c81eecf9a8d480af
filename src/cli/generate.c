// cubcast generate: writes a map made from a seed to standard output.
#include "cli/arguments.h"
#include "cli/commands.h"
#include "generator/generator.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

static const char USAGE[] =
    "usage: cubcast generate --seed N [--size WxH] [--theme campus|medina|maze|tide]\n"
    "       cubcast generate --day YYYY-MM-DD|today\n"
    "The size is 32x32 and the theme campus unless you say otherwise.\n"
    "A maze passes `cubcast check --strict`. --day gives the level of the day, by UTC.\n";

static bool read_seed(const char *text, uint32_t *seed) {
    char *end;
    unsigned long long value = strtoull(text, &end, 10);
    *seed = (uint32_t)value;
    return isdigit((unsigned char)*text) && !*end && value <= UINT32_MAX;
}

static Theme theme_named(const char *name) {
    Theme theme = THEME_CAMPUS;
    while (theme < THEMES && strcmp(name, THEME_NAMES[theme]) != 0) theme++;
    return theme;
}

static int print_map(char *text) {
    if (!text) return cli_out_of_memory();
    fputs(text, stdout);
    free(text);
    return EXIT_FINE;
}

static int print_day(const char *date) {
    char today[sizeof "YYYY-MM-DD"];
    time_t now = time(NULL);
    if (strcmp(date, "today") == 0 && strftime(today, sizeof today, "%Y-%m-%d", gmtime(&now))) date = today;
    if (!day_seed(date))
        return argument_refuse(USAGE, "--day takes a real date such as 2027-01-03, or today, not \"%s\"",
                               date);
    return print_map(generate_day(date));
}

int generate_main(int argc, char **argv) {
    static const struct option OPTIONS[] = {
        {"seed", required_argument, NULL, 'n'},  {"size", required_argument, NULL, 's'},
        {"theme", required_argument, NULL, 't'}, {"day", required_argument, NULL, 'd'},
        {"help", no_argument, NULL, 'h'},        {0},
    };
    GeneratorOptions options = {.width = GENERATE_SIDE_USUAL, .height = GENERATE_SIDE_USUAL};
    bool seeded = false, chosen = false;
    const char *date = NULL;
    for (int option; (option = argument_next_option(argc, argv, ":h", OPTIONS)) != -1;) {
        if (option == 'h') return argument_help(USAGE);
        if (option == '?') return argument_refuse(USAGE, NULL);
        if (option == 'd') date = optarg;
        chosen |= option != 'd';
        if (option == 't') options.theme = theme_named(optarg);
        if (option == 'n' && !(seeded = read_seed(optarg, &options.seed)))
            return argument_refuse(USAGE, "--seed takes a whole number from 0 to 4294967295, not \"%s\"",
                                   optarg);
        if (option == 's' &&
            argument_take_size(USAGE, optarg, GENERATE_SIDE_MOST, &options.width, &options.height))
            return EXIT_USAGE;
    }
    if (optind < argc)
        return argument_refuse(USAGE, "\"%s\" is no option; the map goes to standard output", argv[optind]);
    if (date && chosen)
        return argument_refuse(USAGE, "a day has its own seed, size and theme, so give --day alone");
    if (date) return print_day(date);
    if (!seeded) return argument_refuse(USAGE, "give a seed, such as --seed 1");
    if (generate_problem(options)) return argument_refuse(USAGE, "%s", generate_problem(options));
    return print_map(generate_map(options));
}

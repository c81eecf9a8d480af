// Maps made from a seed.

#include "generator/generator.h"
#include "platform/web/exports.h"

#include <string.h>

// Answers with why such a map cannot be made, or with nothing.
WEB_EXPORT const char *web_generate_problem(int width, int height, Theme theme) {
    const char *problem = generate_problem((GeneratorOptions){0, width, height, theme});
    return reply_text(strdup(problem ? problem : ""));
}

WEB_EXPORT const char *web_generate(uint32_t seed, int width, int height, Theme theme) {
    return reply_text(generate_map((GeneratorOptions){seed, width, height, theme}));
}

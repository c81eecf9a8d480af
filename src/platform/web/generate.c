#include "platform/web/web.h"

const char *web_generate(GeneratorOptions options) {
    if (generate_problem(options)) return "";
    char *text = generate_map(options);
    reply_adopt(text, 0);
    return text;
}

const char *web_generate_day(const char *date) {
    if (!day_seed(date)) return "";
    char *text = generate_day(date);
    reply_adopt(text, 0);
    return text;
}

#include "convert/convert.h"

#include "convert/formats.h"
#include "convert/names.h"
#include "convert/resize.h"
#include "platform/web/web.h"

#include <stdlib.h>

enum { PREVIEW_SIDE = 256 };

// Returns what is wrong with the choices, or NULL.
static const char *read_choices(ConvertChoices choices, ConvertOptions *options) {
    *options = (ConvertOptions){.square = choices.square};
    const char *rule = *choices.size ? convert_read_size(choices.size, options) : NULL;
    if (rule) return arena_printf(&reply_arena, "Size takes %s.", rule);
    rule = *choices.colors ? convert_read_colors(choices.colors, options) : NULL;
    return rule ? arena_printf(&reply_arena, "Colours takes %s.", rule) : NULL;
}

OptionalString web_convert_objection(ConvertChoices choices) {
    ConvertOptions options;
    return read_choices(choices, &options);
}

static Preview preview_of(const Image *image) {
    Region whole = region_of(image);
    Preview preview = {.size = size_within(whole.size, PREVIEW_SIDE)};
    Image small;
    if (reply_require(resize(whole, preview.size, &small))) {
        size_t bytes = (size_t)(small.width * small.height) * sizeof(Color);
        preview.pixels = (ByteList){reply_copy(small.pixels, bytes), (int)bytes};
    }
    free(small.pixels);
    return preview;
}

static ConvertedImage converted(const Image *source, ConvertOptions options) {
    ConvertedImage reply = {.source = {source->width, source->height}};
    Conversion result;
    if (reply_require(convert_image(source, options, &result))) {
        reply.size = (ImageSize){result.image.width, result.image.height};
        reply.colors = result.colors;
        reply.preview = preview_of(&result.image);
        reply.xpm = reply_adopt(result.xpm, result.xpm_size);
        result.xpm = NULL;
    }
    conversion_free(&result);
    return reply;
}

static ConvertedImage refused(const Diagnostics *diagnostics) {
    const char *message = diagnostics_first_error(diagnostics);
    if (!reply_require(message)) return (ConvertedImage){0};
    return (ConvertedImage){.problem = reply_span(span_of(message)),
                            .browser_may_decode =
                                diagnostics->count > 0 && diagnostics->items[0].kind == &UNSUPPORTED_FORMAT};
}

ConvertedImage web_convert(ByteList file, ConvertChoices choices) {
    ConvertOptions options;
    const char *objection = read_choices(choices, &options);
    if (objection) return (ConvertedImage){.problem = objection};
    Diagnostics diagnostics = {0};
    Image source;
    bool decoded = convert_decode(bytes_span(file), &source, &diagnostics);
    ConvertedImage reply = decoded ? converted(&source, options) : refused(&diagnostics);
    diagnostics_free(&diagnostics);
    free(source.pixels);
    return reply;
}

StringList web_convert_names(StringList paths) {
    const char **names = convert_names(paths.items, paths.count, &reply_arena);
    return (StringList){names, names ? paths.count : 0};
}

// Images to XPM. These calls are not in the engine, but in a module of their own, which runs in a worker.
#pragma once

#include "convert/resize.h"
#include "platform/web/api/reply.h"

typedef struct {
    const char *size, *colors; // as typed for `cubcast convert`; empty for the default
    bool square;
} ConvertChoices;

typedef struct {
    ImageSize size;
    ByteList pixels; // RGBA
} Preview;

typedef struct {
    OptionalString problem;  // if set, there is no result
    bool browser_may_decode; // the problem is a format such as WebP
    ImageSize source, size;
    int colors;
    ByteList xpm;
    Preview preview;
} ConvertedImage;

// What is wrong with the choices, or null.
OptionalString web_convert_objection(ConvertChoices choices);
ConvertedImage web_convert(ByteList file, ConvertChoices choices);
// A name for each file's XPM. No two are the same.
StringList web_convert_names(StringList paths);

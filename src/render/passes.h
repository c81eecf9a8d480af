// A frame's two passes, in one width of vector.
#pragma once

#include "render/masked_pass.h"
#include "render/opaque_pass.h"

typedef struct {
    void (*opaque)(DrawContext *context);
    void (*masked)(DrawContext *context, SpriteList *list);
} Passes;

// NULL in a build without them. Only for a processor with AVX2.
extern const Passes *const WIDE_PASSES;

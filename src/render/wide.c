// The two passes once more, from the same source, with AVX2's eight lanes. The make rules give this file
// alone that instruction set; without it, there is nothing here.

#ifdef __AVX2__
#define WIDE

#define billboard_draw billboard_draw_wide
#define billboard_draw_column billboard_draw_column_wide
#define billboard_new billboard_new_wide
#define billboard_prepare_column billboard_prepare_column_wide
#define face_storey face_storey_wide
#define masked_column_draw masked_column_draw_wide
#define masked_column_draw_rows masked_column_draw_rows_wide
#define masked_column_prepare masked_column_prepare_wide
#define masked_pass masked_pass_wide
#define mirror_set mirror_set_wide
#define opaque_pass opaque_pass_wide
#define plane_light plane_light_wide
#define planes_draw planes_draw_wide
#define planes_prepare planes_prepare_wide
#define planes_reflect planes_reflect_wide
#define sky_column sky_column_wide
#define sky_draw sky_draw_wide
#define sky_draw_column sky_draw_column_wide
#define stretch_draw stretch_draw_wide
#define storey_weights storey_weights_wide
#define wall_light_texels wall_light_texels_wide
#define walls_draw walls_draw_wide
#define walls_draw_plain walls_draw_plain_wide

// NOLINTBEGIN(bugprone-suspicious-include)
#include "raster/column.c"
#include "render/masked_column.c"
#include "render/masked_pass.c"
#include "render/opaque_pass.c"
#include "render/passes.h"
#include "render/plane_light.c"
#include "render/planes.c"
#include "render/sky.c"
#include "render/wall_light.c"
#include "render/walls.c"
// NOLINTEND(bugprone-suspicious-include)
const Passes *const WIDE_PASSES = &(const Passes){opaque_pass, masked_pass};
#else
#include "render/passes.h"

const Passes *const WIDE_PASSES = NULL;
#endif

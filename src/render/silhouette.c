#include "render/silhouette.h"

// Shape needs no more texels than this, whatever the picture has.
enum { MEASURED_HEIGHT = 128 };

// Of texels that are at least half opaque. `right` and `bottom` are one past the last.
typedef struct {
    int left, right, top, bottom, count;
} Bounds;

static Bounds bounds_in(const Mip *mip, int frame, Bounds area) {
    Bounds found = {.left = mip->width, .top = mip->height};
    Color room[2 * MEASURED_HEIGHT + FRAME_SPILL];
    for (int x = area.left; x < area.right; x++) {
        const Color *column = sprite_column(mip, frame, x, room);
        for (int y = area.top; y < area.bottom; y++) {
            if (!texel_is_mostly_opaque(column[y])) continue;
            found = (Bounds){int_min(found.left, x), x + 1, int_min(found.top, y),
                             int_max(found.bottom, y + 1), found.count + 1};
        }
    }
    return found;
}

static float middle_of_rows(const Mip *mip, int frame, int top, int bottom) {
    Bounds band = bounds_in(mip, frame, (Bounds){.right = mip->width, .top = top, .bottom = bottom});
    return (float)(band.left + band.right) / 2 / (float)mip->width;
}

static float cover_of_column(const Mip *mip, int frame, int x) {
    Bounds column = bounds_in(mip, frame, (Bounds){.left = x, .right = x + 1, .bottom = mip->height});
    return (float)column.count / (float)mip->height;
}

Silhouette silhouette_of(const Texture *texture, int frame) {
    const Mip *mip = texture_level(texture, MEASURED_HEIGHT);
    Bounds all = bounds_in(mip, frame, (Bounds){.right = mip->width, .bottom = mip->height});
    if (all.count == 0) return (Silhouette){.box = {0, 0, 1, 1}, .top_x = 0.5f, .bottom_x = 0.5f};
    float width = (float)mip->width, height = (float)mip->height;
    int eighth = (all.bottom - all.top + 7) / 8;
    float bottom_x = middle_of_rows(mip, frame, all.bottom - eighth, all.bottom);
    int gap = mip_column_at(mip, bottom_x);
    return (Silhouette){
        .box = {(float)all.left / width, (float)all.top / height, (float)all.right / width,
                (float)all.bottom / height},
        .area = (float)all.count / (width * height),
        .top_x = middle_of_rows(mip, frame, all.top, all.top + eighth),
        .bottom_x = bottom_x,
        .left_cut = cover_of_column(mip, frame, 0),
        .right_cut = cover_of_column(mip, frame, mip->width - 1),
        .is_parted =
            bounds_in(mip, frame, (Bounds){gap, gap + 1, all.bottom - eighth, .bottom = all.bottom}).count ==
            0,
    };
}

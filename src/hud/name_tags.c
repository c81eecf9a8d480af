#include "hud/name_tags.h"

#include "hud/panel.h"
#include "render/renderer_internal.h"

// In points.
#define TAG_HEIGHT 19.0f
#define TAG_PADDING 8.0f
#define POINTER 5.0f
#define BADGE 15.0f

// Above the feet, in cells.
#define STANDING_TOP (0.97f * FIGURE_SIZE)
#define SITTING_TOP (0.78f * FIGURE_SIZE)
#define FACE (0.62f * FIGURE_SIZE)

#define NEAREST 0.45f
#define RIVAL_RANGE 16.0f
#define BEHIND_WALL_OPACITY 0.75f
#define DOWN_PANEL RGBA(190, 28, 30, 230)

// A sprite hides a face by a mipmap level this coarse, so that a name does not flicker behind leaves.
enum { COVER_TEXELS = 16 };

typedef struct {
    int slot;
    float distance, opacity;
    Vec2 at; // its middle
    float width;
    Vec2 pointer; // the way to the player, a unit vector
} Tag;

static bool sprite_covers(const Sprite *sprite, float column, float row) {
    Placement place = sprite->placement;
    float across = (column - place.left) / place.width, down = (row - place.extent.top) / place.extent.height;
    if (!(across >= 0 && across < 1 && down >= 0 && down < 1)) return false;
    const Mip *mip = texture_level(sprite->texture, COVER_TEXELS);
    Color room[2 * COVER_TEXELS + FRAME_SPILL];
    const Color *texels = sprite_column(mip, sprite->frame, mip_column_at(mip, across), room);
    return texel_is_mostly_opaque(texels[column_texel((int)row, mip->height, place.extent)]);
}

static bool face_shows(const Renderer *renderer, float column, float row, float depth) {
    const SpriteList *list = renderer->sprites;
    for (const Sprite *sprite = list->sprites; sprite < list->sprites + list->count; sprite++)
        if (sprite->tile && sprite->depth < depth && sprite_covers(sprite, column, row)) return false;
    const DrawContext *context = renderer->context;
    const Projection *projection = &context->projection;
    int x = int_clamp((int)column, 0, projection->width - 1),
        y = (int)float_clamp(row, 0, (float)projection->height - 1);
    RowRange runs[SPAN_LIMIT];
    return context->occlusion.farthest[x] > depth &&
           occlusion_visible_rows(&context->occlusion, projection, x, depth, (RowRange){y, y + 1}, runs) > 0;
}

// It fades out before the fog hides the rival.
static float rival_opacity(const Map *map, float distance) {
    float range = map->fog_distance > 0 ? float_min(0.8f * map->fog_distance, RIVAL_RANGE) : RIVAL_RANGE;
    return smoothstep(range, 0.75f * range, distance);
}

// Its opacity is 0 if it does not show.
static Tag place_tag(const Layout *layout, const View *view, int slot, float width) {
    const World *world = layout->world;
    const DrawContext *context = layout->renderer->context;
    const Projection *projection = &context->projection;
    const Figure *figure = &view->figures[slot];
    bool is_down = world->players[slot].down;
    Vec2 offset = vec_sub(figure_position(figure, view), projection->eye);
    Tag tag = {slot, vec_length(offset), .width = width, .pointer = {0, 1}};
    float depth = vec_dot(offset, projection->forward),
          column = depth > 0.1f ? projection_column(projection, offset, depth) : -1;
    if (tag.distance < NEAREST || (is_down && world_is_versus(world))) return tag;
    if (column < 0 || column >= (float)projection->width) {
        tag.pointer = (Vec2){copysignf(1, vec_dot(offset, projection->right)), 0};
        // A phone has its buttons at the edges.
        float room = layout->middle.x - layout->safe.left - width / 2;
        tag.at =
            vec_add(layout->middle,
                    vec_scale(tag.pointer,
                              layout->options->touch ? float_min(room, 0.55f * layout->middle.x) : room));
        tag.opacity = is_down;
        return tag;
    }
    float feet = (context->has_heights ? figure_level(figure, view) - view->camera.level : 0) - EYE_HEIGHT;
    float scale = (float)layout->frame->width / (float)projection->width, unit = layout->unit;
    float top = scale * projection_row(projection, feet + (is_down ? SITTING_TOP : STANDING_TOP), 1 / depth);
    tag.at = (Vec2){
        float_clamp(scale * column, width / 2, (float)layout->frame->width - width / 2),
        float_clamp(top - (TAG_HEIGHT / 2 + POINTER + 2) * unit, layout->safe.top, layout->safe.bottom)};
    bool shows =
        face_shows(layout->renderer, column, projection_row(projection, feet + FACE, 1 / depth), depth);
    if (world_is_versus(world))
        tag.opacity = shows ? rival_opacity(world->map, tag.distance) : 0;
    else
        tag.opacity = shows || is_down ? 1 : BEHIND_WALL_OPACITY;
    return tag;
}

static bool needs_help(const World *world, int slot) {
    return world->players[slot].down && !world_is_versus(world);
}

static TextStyle tag_text(const Layout *layout, Color color) {
    return layout_text(layout, 9, color, ALIGN_MIDDLE);
}

// A tag moves in nearly every frame, so it is never kept as an overlay.
static void draw_tag(const Layout *layout, const Tag *tag, const PlayerName *name) {
    Frame *frame = layout->frame;
    bool is_calling = needs_help(layout->world, tag->slot);
    float unit = layout->unit;
    Vec2 at = tag->at, half = {tag->width / 2, TAG_HEIGHT / 2 * unit};
    paint_box(frame, (Box){at.x - half.x, at.y - half.y, at.x + half.x, at.y + half.y}, half.y,
              paint_faded(is_calling ? DOWN_PANEL : PANEL, tag->opacity));
    Vec2 base = {at.x + tag->pointer.x * (half.x + unit), at.y + tag->pointer.y * (half.y + unit)};
    Vec2 ahead = vec_scale(tag->pointer, (tag->pointer.y > 0 ? 1 : 1.6f) * POINTER * unit),
         side = vec_right(ahead);
    paint_triangle(frame, vec_add(base, ahead), vec_add(base, side), vec_sub(base, side),
                   paint_faded(name->color, tag->opacity));
    if (is_calling) panel_draw_cross(frame, (Vec2){at.x - half.x + 12 * unit, at.y}, 3.8f * unit, WHITE);
    text_draw(frame, (Vec2){at.x + (is_calling ? BADGE / 2 * unit : 0), at.y}, name->text,
              tag_text(layout, paint_faded(is_calling ? WHITE : name->text_color, tag->opacity)));
}

// It moves up until it is clear of the nearer tags.
static void make_room(const Layout *layout, Tag *tag, const Tag *nearer, int count) {
    float pitch = (TAG_HEIGHT + POINTER) * layout->unit;
    for (int i = 0; i < count; i++) {
        Vec2 apart = vec_sub(tag->at, nearer[i].at);
        if (fabsf(apart.x) >= (tag->width + nearer[i].width) / 2 || fabsf(apart.y) >= pitch - 1) continue;
        tag->at.y = nearer[i].at.y - pitch;
        i = -1;
    }
}

void name_tags_draw(const Layout *layout, const View *view, const PlayerName *names) {
    Tag tags[PLAYER_LIMIT]; // the nearest first
    int count = 0;
    for (int slot = 0; view->figures && slot < PLAYER_LIMIT; slot++) {
        if (!view->figures[slot].present) continue;
        float spare = 2 * TAG_PADDING + (needs_help(layout->world, slot) ? BADGE : 0);
        Tag tag =
            place_tag(layout, view, slot,
                      layout_text_width(names[slot].text, tag_text(layout, WHITE)) + spare * layout->unit);
        if (tag.opacity <= 0) continue;
        int place = count++;
        for (; place > 0 && tags[place - 1].distance > tag.distance; place--) tags[place] = tags[place - 1];
        tags[place] = tag;
    }
    for (int i = 0; i < count; i++) {
        make_room(layout, &tags[i], tags, i);
        draw_tag(layout, &tags[i], &names[tags[i].slot]);
    }
}

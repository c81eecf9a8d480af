#include "tester/picture/survey.h"

#include "base/numbers.h"

#include <stdlib.h>

enum { WALL_LIMIT = 64, LEAST_SLICES = 5, BACKDROP_ROWS = 6, SAMPLE_STRIDE = 97 };

#define HEIGHT_JUMP 0.12f   // between two slices, parts two walls
#define STEP_RATIO 1.3f     // of the near wall's height to the far one's, at least
#define LEVEL_SLACK 0.025f  // of the wall's height
#define MEASURED_CELLS 2.0f // each way from the middle, so that no side wall counts

static bool joins(const Slices *slices, const Wall *wall, const Slice *slice) {
    float height = slices->items[wall->last].height;
    bool other_side = slice->label < LABEL_BAND && wall->side != LABEL_NONE && slice->label != wall->side;
    return !other_side && fabsf(slice->height - height) <= HEIGHT_JUMP * height + 4;
}

static bool is_substantial(const Wall *wall) {
    return wall->side != LABEL_NONE && wall->last - wall->first >= LEAST_SLICES;
}

static int find_walls(const Slices *slices, Wall walls[WALL_LIMIT]) {
    int count = 0;
    for (int i = 0; i < slices->count && count < WALL_LIMIT; i++) {
        const Slice *slice = &slices->items[i];
        if (slice->label == LABEL_NONE) continue;
        if (count > 0 && !joins(slices, &walls[count - 1], slice) && !is_substantial(&walls[count - 1]))
            count--;
        if (count == 0 || !joins(slices, &walls[count - 1], slice)) walls[count++] = (Wall){i, i, LABEL_NONE};
        walls[count - 1].last = i;
        if (slice->label < LABEL_BAND) walls[count - 1].side = slice->label;
    }
    return count > 0 && !is_substantial(&walls[count - 1]) ? count - 1 : count;
}

static bool take_step(Survey *survey, Wall left, Wall right) {
    const Slice *slices = survey->slices.items;
    float ratio = slices[left.last].height / slices[right.first].height;
    if (ratio < STEP_RATIO && ratio > 1 / STEP_RATIO) return false;
    survey->shape = SHAPE_STEP;
    survey->opening = ratio > 1 ? 1 : -1;
    survey->wall = ratio > 1 ? left : right;
    int end = ratio > 1 ? left.last : right.first, beyond = end + survey->opening;
    while (slices[beyond].label == LABEL_NONE) beyond += survey->opening;
    survey->edge = (slices[end].x + slices[beyond].x) / 2;
    survey->blur = fabsf(slices[end].x - survey->edge);
    return true;
}

// The two walls of a step show the same side. The near one's end may show between them.
static void find_shape(Survey *survey) {
    Wall walls[WALL_LIMIT];
    int count = find_walls(&survey->slices, walls);
    for (int i = 0; i < count; i++) {
        if (walls[i].last - walls[i].first <= survey->wall.last - survey->wall.first) continue;
        survey->wall = walls[i];
        survey->shape = SHAPE_FLAT;
    }
    for (int i = 0, before = -1; i < count; i++) {
        if (walls[i].side != survey->wall.side) continue;
        if (before >= 0 && take_step(survey, walls[before], walls[i])) return;
        before = i;
    }
}

// Takes the two whole, neighbouring stripes that are nearest to the edge, or else to the picture's middle.
static void measure_stripes(Survey *survey) {
    const Slice *slices = survey->slices.items;
    float aim = survey->shape == SHAPE_STEP ? survey->edge : (float)survey->width / 2;
    float least = INFINITY, last_x = 0;
    int last_mark = -1, steps[MARK_COUNT] = {0};
    for (int first = survey->wall.first + 1, end = first; first <= survey->wall.last; first = end) {
        while (end <= survey->wall.last && slices[end].label == slices[first].label) end++;
        if (slices[first].label < LABEL_BAND) continue;
        int mark = (int)slices[first].label - LABEL_STRIPE;
        if (mark >= MARK_COUNT || !wall_has(survey, first - 1) || !wall_has(survey, end)) {
            last_mark = -1;
            continue;
        }
        float x = (slices[first].x + slices[end - 1].x) / 2, distance = fabsf((x + last_x) / 2 - aim);
        int step = (mark - last_mark + MARK_COUNT) % MARK_COUNT;
        if (last_mark >= 0) steps[step]++;
        if (last_mark >= 0 && step % 2 == 1 && distance < least) {
            least = distance;
            survey->cell_width = (x - last_x) * (float)(step == 1 ? MARK_COUNT : -MARK_COUNT);
            survey->seam = x - mark_position(mark) * survey->cell_width;
        }
        last_mark = mark;
        last_x = x;
    }
    // Half of a card, again and again, reads both ways.
    int along = survey->cell_width > 0 ? 1 : MARK_COUNT - 1;
    if (steps[MARK_COUNT - along] * 4 > steps[along]) survey->cell_width = 0;
}

static Slice mean_slice(const Slice *const *slices, int count) {
    Slice mean = {0};
    int upside_down = 0;
    for (int i = 0; i < count; i++) {
        mean.x += slices[i]->x / (float)count;
        mean.middle += slices[i]->middle / (float)count;
        mean.height += slices[i]->height / (float)count;
        upside_down += slices[i]->upside_down;
    }
    mean.upside_down = upside_down * 2 > count;
    return mean;
}

// A parabola through the means of the wall's first, middle and last fifth, by divided differences.
static bool measure_height(Survey *survey) {
    const Slice *slices[SLICE_LIMIT];
    int count = 0;
    float middle = (float)survey->width / 2;
    float reach = survey->cell_width != 0 ? MEASURED_CELLS * fabsf(survey->cell_width) : middle;
    for (int i = 0; i < survey->slices.count; i++)
        if (wall_has(survey, i) && fabsf(survey->slices.items[i].x - middle) <= reach)
            slices[count++] = &survey->slices.items[i];
    int fifth = count / 5;
    if (fifth == 0) return false;
    Slice a = mean_slice(slices, fifth), b = mean_slice(slices + (count - fifth) / 2, fifth),
          c = mean_slice(slices + count - fifth, fifth);
    float rise = (b.height - a.height) / (b.x - a.x);
    float curve = ((c.height - b.height) / (c.x - b.x) - rise) / (c.x - a.x);
    survey->wall_height = a.height + (middle - a.x) * (rise + curve * (middle - b.x));
    survey->slope = (rise + curve * (2 * middle - a.x - b.x)) / survey->wall_height;
    survey->bulge = curve * (b.x - a.x) * (b.x - c.x);
    float squares = 0;
    for (int i = 0; i < count; i++) {
        float x = slices[i]->x, error = a.height + (x - a.x) * (rise + curve * (x - b.x)) - slices[i]->height;
        squares += error * error;
    }
    survey->roughness = sqrtf(squares / (float)count);
    survey->horizon = b.middle;
    survey->upside_down = b.upside_down;
    return survey->wall_height > 0;
}

// Samples the nearer half of the way from each slice to the picture's top (-1) or bottom (1).
static Backdrop find_backdrop(const Image *picture, const Slices *slices, float way) {
    for (int order = 0; order < CHANNEL_ORDER_COUNT; order++) {
        Palette palette = palette_of(order, false);
        int counts[LABEL_NONE + 1] = {0}, total = 0;
        for (const Slice *slice = slices->items; slice < slices->items + slices->count; slice++) {
            float end = slice->middle + way * slice->height / 2;
            float room = way < 0 ? end : (float)picture->height - end;
            if (slice->label == LABEL_NONE || room < 4 * BACKDROP_ROWS || room > (float)picture->height)
                continue;
            for (int row = 1; row <= BACKDROP_ROWS; row++, total++) {
                int y = (int)(end + way * room * (float)row / (2 * BACKDROP_ROWS));
                counts[palette_label(&palette, picture->pixels[y * picture->width + (int)slice->x])]++;
            }
        }
        for (Label label = LABEL_FLOOR; label <= LABEL_CEILING; label++)
            if (counts[label] * 2 > total) return (Backdrop){label, order};
    }
    return (Backdrop){LABEL_NONE, 0};
}

// The card's middle is at eye level at any distance, unless its rows are read with the wrong length or count.
static bool is_level(const Survey *survey) {
    int count = 0, strays = 0;
    for (const Slice *slice = survey->slices.items; slice < survey->slices.items + survey->slices.count;
         slice++) {
        if (slice->label == LABEL_NONE) continue;
        count++;
        strays += fabsf(slice->middle - survey->horizon) > LEVEL_SLACK * survey->wall_height + 2;
    }
    return strays * 10 < count;
}

bool shows_map_colors(const Image *picture) {
    int area = picture->width * picture->height, count = 0, matches = 0;
    for (int i = 0; i < area; i += SAMPLE_STRIDE, count++)
        matches += picture->pixels[i] == label_color(LABEL_FLOOR) ||
                   picture->pixels[i] == label_color(LABEL_CEILING);
    return matches * 20 > count;
}

void survey_picture(const Image *picture, Survey *survey) {
    *survey = (Survey){.width = picture->width, .height = picture->height};
    if (slices_read(picture, &survey->slices)) find_shape(survey);
    if (survey->shape == SHAPE_NONE) return;
    measure_stripes(survey);
    if (!measure_height(survey) || !is_level(survey)) survey->shape = SHAPE_NONE;
    survey->above = find_backdrop(picture, &survey->slices, -1);
    survey->below = find_backdrop(picture, &survey->slices, 1);
}

bool surveys_agree(const Survey *a, const Survey *b) {
    float slack = 1 + (float)a->width / SLICE_LIMIT;
    return a->shape == b->shape && a->wall.side == b->wall.side && fabsf(a->edge - b->edge) <= slack &&
           fabsf(a->seam - b->seam) <= slack && fabsf(a->wall_height - b->wall_height) <= slack &&
           abs(a->wall.last - a->wall.first - (b->wall.last - b->wall.first)) <= LEAST_SLICES;
}

float survey_skew(const Survey *survey, float distance) {
    return atanf(survey->slope * fabsf(survey->cell_width) * distance);
}

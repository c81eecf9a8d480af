#include "noise.h"

#include "base/numbers.h"
#include "base/random.h"

float noise_hash(int x, int y, int seed) {
    Random random = {(uint64_t)(uint32_t)x << 40 ^ (uint64_t)(uint32_t)y << 20 ^
                     (uint64_t)seed * 0x2545f491u};
    return random_unit(&random);
}

static int wrap(int value, int period) {
    return (value % period + period) % period;
}

// Two numbers from 0 to 1 for a point of a lattice that repeats.
static Vec2 lattice_pair(int x, int y, int across, int down, int seed) {
    float first = noise_hash(wrap(x, across), wrap(y, down), seed);
    return (Vec2){first, first * 4096 - floorf(first * 4096)};
}

float noise_smooth(Vec2 at, int across, int down, int seed) {
    Vec2 point = {at.x * (float)across, at.y * (float)down};
    Cell cell = cell_of(point);
    Vec2 within = {point.x - (float)cell.x, point.y - (float)cell.y};
    float corners[4];
    for (int i = 0; i < 4; i++) {
        int right = i % 2, below = i / 2;
        Vec2 slope =
            vec_sub(lattice_pair(cell.x + right, cell.y + below, across, down, seed), (Vec2){0.5f, 0.5f});
        corners[i] = 3 * vec_dot(slope, vec_sub(within, (Vec2){(float)right, (float)below}));
    }
    float ease = smoothstep(0, 1, within.x);
    return float_mix(float_mix(corners[0], corners[1], ease), float_mix(corners[2], corners[3], ease),
                     smoothstep(0, 1, within.y));
}

float noise_fractal(Vec2 at, int across, int down, int octaves, int seed) {
    float sum = 0;
    for (int octave = 0; octave < octaves; octave++) {
        // Each layer is shifted, or all would be zero at the same lattice points.
        Vec2 shifted = vec_add(at, (Vec2){0.37f * (float)octave, 0.61f * (float)octave});
        sum += noise_smooth(shifted, across << octave, down << octave, seed + 101 * octave) /
               (float)(1 << octave);
    }
    return sum;
}

NoiseCell noise_cells(Vec2 at, int across, int down, int seed) {
    Vec2 point = {at.x * (float)across, at.y * (float)down};
    Cell home = cell_of(point);
    Vec2 offsets[9];
    int nearest = 0;
    NoiseCell found = {.edge = 1, .middle = 2};
    for (int i = 0; i < 9; i++) {
        Cell cell = {home.x + i % 3 - 1, home.y + i / 3 - 1};
        Vec2 pair = lattice_pair(cell.x, cell.y, across, down, seed);
        Vec2 jitter = vec_scale(vec_sub(pair, (Vec2){0.5f, 0.5f}), 0.75f);
        offsets[i] = vec_sub(vec_add(cell_middle(cell), jitter), point);
        if (vec_length(offsets[i]) < found.middle) {
            nearest = i;
            found.middle = vec_length(offsets[i]);
            found.pick = noise_hash(wrap(cell.x, across), wrap(cell.y, down), seed + 1);
        }
    }
    for (int i = 0; i < 9; i++) {
        if (i == nearest) continue;
        Vec2 apart = vec_sub(offsets[i], offsets[nearest]);
        float edge = vec_dot(vec_mix(offsets[i], offsets[nearest], 0.5f), apart) / vec_length(apart);
        found.edge = float_min(found.edge, edge);
    }
    return found;
}

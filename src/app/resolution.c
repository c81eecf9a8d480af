#include "app/resolution.h"

#include "base/numbers.h"
#include "hud/hud.h"

#include <math.h>

static const float SCALES[] = {1, 0.85f, 0.7f, 0.5f, 0.35f};
enum { LAST_STEP = COUNT_OF(SCALES) - 1, LAST_GPU_BOUND_STEP = 2, FEWEST_FRAMES = 6, MOST_FAILED_PROBES = 4 };

// More pixels than these cannot be told apart on the screens that have them.
#define MOST_PIXELS (2560.0f * 1440)
// With fewer, the HUD's words cannot be read.
#define FEWEST_PIXELS (640.0f * 360)
// In pixels. The smallest capitals are then seven high.
#define SMALLEST_LEGIBLE_POINT 0.75f
#define DECISION_SECONDS 0.5f
#define BACKOFF_SECONDS 3.0f
#define PROBE_SECONDS 8.0f

static float budget(const Resolution *resolution) {
    return float_max(resolution->refresh_interval, 1.0f / 60);
}

static float work_a_step_up(const Resolution *resolution, float work) {
    float growth = SCALES[resolution->step - 1] / SCALES[resolution->step];
    return work * growth * growth;
}

static void step_down(Resolution *resolution, float interval, float work) {
    if (resolution->probing)
        resolution->failed_probes = int_min(resolution->failed_probes + 1, MOST_FAILED_PROBES);
    resolution->probing = false;
    resolution->steady = 0;
    if (!resolution->stepping_down) {
        resolution->stepping_down = true;
        resolution->first_step = resolution->step;
        resolution->first_interval = interval;
    }
    // Where drawing is a small part of the delay, a smaller picture can only spare the GPU, and only so much.
    int deepest = work > interval / 6 ? LAST_STEP : LAST_GPU_BOUND_STEP;
    if (resolution->step < deepest) {
        resolution->step++;
    } else if (resolution->step > deepest && work_a_step_up(resolution, work) < interval / 12) {
        resolution->step--;
    } else if (resolution->first_step < resolution->step && interval > resolution->first_interval * 0.85f) {
        resolution->step = resolution->first_step;
        resolution->refresh_interval = resolution->first_interval;
        resolution->stepping_down = false;
    }
}

static void step_up(Resolution *resolution, float interval, float work) {
    resolution->stepping_down = false;
    resolution->steady += resolution->seconds;
    if (interval < resolution->refresh_interval * 0.7f) resolution->refresh_interval = 0;
    if (resolution->probing && resolution->steady > PROBE_SECONDS) {
        resolution->probing = false;
        resolution->failed_probes = 0;
    }
    if (resolution->step == 0) return;

    bool would_fit = work_a_step_up(resolution, work) < budget(resolution) * 0.75f;
    if (would_fit && resolution->steady > BACKOFF_SECONDS * (float)(1 << 2 * resolution->failed_probes)) {
        resolution->step--;
        resolution->steady = 0;
        resolution->probing = true;
    }
}

void resolution_observe(Resolution *resolution, float interval, float work) {
    resolution->seconds += interval;
    resolution->work += work;
    resolution->frames++;
    resolution->missed += interval > budget(resolution) * 1.35f;
    if (resolution->seconds < DECISION_SECONDS || resolution->frames < FEWEST_FRAMES) return;

    float frames = (float)resolution->frames;
    if (resolution->missed * 4 > resolution->frames)
        step_down(resolution, resolution->seconds / frames, resolution->work / frames);
    else
        step_up(resolution, resolution->seconds / frames, resolution->work / frames);
    resolution->seconds = resolution->work = 0;
    resolution->frames = resolution->missed = 0;
}

float resolution_scale(const Resolution *resolution, int width, int height) {
    float pixels = (float)width * (float)height;
    float scale = SCALES[resolution->step] * float_min(1, sqrtf(MOST_PIXELS / pixels));
    return float_clamp(scale, sqrtf(FEWEST_PIXELS / pixels), 1);
}

float resolution_hud_scale(float scale, int width, int height, float density) {
    float point = hud_point_size(width, height, density);
    // From a half up, enlarging the view would cost about what its lower resolution saves.
    return scale >= 0.5f || point * scale >= SMALLEST_LEGIBLE_POINT ? scale : float_min(1 / point, 1);
}

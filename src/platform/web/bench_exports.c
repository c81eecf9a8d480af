// The benchmark, on the visitor's own device.

#include "bench/bench.h"
#include "bench/scenes.h"
#include "platform/web/exports.h"

// Each scene comes twice: in the classic look, then in the full one.
WEB_EXPORT const char *web_bench(const WebProject *built_in, int index, int width, int height) {
    Json json = {0};
    if (index / 2 >= scene_count()) {
        json_null(&json, NULL);
        return reply_json(&json);
    }
    const Scene *scene = scene_at(index / 2);
    LoadedMap *loaded = scene_load(scene, &(LoadOptions){.finder = built_in->files, .images = web_images});
    if (!loaded) return NULL;
    BenchCase bench = {scene->name,          &loaded->map, width, height, .classic = index % 2 == 0,
                       .stays = scene->stays};
    BenchResult result;
    bool done = bench_run(&bench, &result);
    if (done) bench_report(&json, &bench, &result);
    map_unload(loaded);
    return done ? reply_json(&json) : NULL;
}

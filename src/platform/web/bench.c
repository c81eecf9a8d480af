#include "bench/scenes.h"
#include "platform/web/web.h"

// Each scene comes twice: in the classic look, then in the full one.
const BenchRow *web_bench(Mount *built_in, int index, int width, int height) {
    if (index / 2 >= scene_count()) return NULL;
    const Scene *scene = scene_at(index / 2);
    LoadedMap *loaded = scene_load(scene, &(LoadOptions){.finder = built_in->finder, .images = page_images});
    if (!reply_require(loaded)) return NULL;
    BenchRow row = {.scene = scene->name, .classic = index % 2 == 0};
    BenchCase bench = {scene->name, &loaded->map, width, height, .classic = row.classic, .path = scene->path};
    reply_require(bench_run(&bench, &row.times));
    map_unload(loaded);
    return REPLY_COPY(row);
}

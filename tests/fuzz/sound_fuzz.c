// Any bytes as a sound file: the desktop's decoders give samples, or a reason why not.
#include "fuzz/input_file.h"
#include "platform/desktop/sound_file.h"

#include <assert.h>

enum { RATE = 8000 };

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Diagnostics diagnostics = {0};
    Clip clip = clip_read(input_file(data, size), RATE, &diagnostics);
    assert((clip.count > 0) != diagnostics.refused);
    free(clip.samples);
    diagnostics_free(&diagnostics);
    return 0;
}

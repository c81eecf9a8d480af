// What cubcast itself reads of a sound file, before a library decodes it.
#include "files/ogg.h"
#include "files/sound_type.h"

#include <stdint.h>
#include <stdlib.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Span bytes = {(const char *)data, (int)size};
    SoundSignature signature = sound_signature(bytes);
    if ((signature.type == SOUND_UNKNOWN) != (signature.problem != NULL)) abort();
    if (ogg_headers_are_whole(bytes) && data[0] != 'O') abort();
    return 0;
}

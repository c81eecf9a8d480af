// Any bytes as the name of a file: each of its Unicode forms is its own normal form.
#include "files/unicode.h"

#include <assert.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    char *name = strndup((const char *)data, size);
    for (UnicodeForm form = FORM_NFC; name && form <= FORM_FOLDED; form++) {
        Path once, twice;
        if (unicode_normalize(&once, name, form) && unicode_normalize(&twice, once.text, form))
            assert(strcmp(once.text, twice.text) == 0);
    }
    free(name);
    return 0;
}

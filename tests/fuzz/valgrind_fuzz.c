// Any bytes as valgrind's log, which holds names from a student's program: a fault comes with its words.
#include "tester/parser/valgrind_log.h"

#include <assert.h>
#include <stdint.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Arena arena = {0};
    MemoryFindings findings = valgrind_log_read((Span){(const char *)data, (int)size}, "/a/cub3D", &arena);
    assert(findings.stacks && (findings.fault == MEMORY_CLEAN || findings.what.at));
    arena_free(&arena);
    return 0;
}

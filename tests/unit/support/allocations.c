#include "unit/support/allocations.h"

#include <sanitizer/allocator_interface.h>
#include <stdbool.h>
#include <stdlib.h>

static int count;

static void on_allocation(const volatile void *memory, size_t size) {
    (void)memory, (void)size;
    count++;
}

static void on_release(const volatile void *memory) {
    (void)memory;
}

int allocations_take_count(void) {
    static bool installed;
    if (!installed && !__sanitizer_install_malloc_and_free_hooks(on_allocation, on_release)) abort();
    installed = true;
    int taken = count;
    count = 0;
    return taken;
}

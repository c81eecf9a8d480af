// Counts allocations, through AddressSanitizer's hooks.
#pragma once

// Since the last call; the first starts the count.
int allocations_take_count(void);

// Reads valgrind's XML, and tells the program's own faults from those of MiniLibX, MLX42, X11 and OpenGL.
#pragma once

#include "base/arena.h"
#include "base/span.h"

// From the least to the most grave.
typedef enum { MEMORY_CLEAN, MEMORY_REACHABLE, MEMORY_LOST, MEMORY_MISUSED } MemoryFault;

typedef struct {
    MemoryFault fault;  // the gravest of the program's own
    Span what;          // valgrind's words for the first misuse
    long long bytes;    // lost, or else still reachable
    const char *stacks; // of the first few findings of that kind, as lines of text
    bool is_complete;   // valgrind saw the program end
    bool is_stripped;   // its functions have no names, so a library that is linked in looks like the program
} MemoryFindings;

// `program` is the path of the executable.
MemoryFindings valgrind_log_read(Span xml, const char *program, Arena *arena);

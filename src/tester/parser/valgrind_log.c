#include "tester/parser/valgrind_log.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

enum { STACKS_SHOWN = 3, FRAMES_SHOWN = 5 };

static const char *find(Span text, const char *part) {
    return text.length ? memmem(text.at, (size_t)text.length, part, strlen(part)) : NULL;
}

// Takes all up to the end of the next such element off `rest`, and gives its content. `at` is NULL if there
// is none. No element of valgrind's nests in one of its own name.
static Span take_element(Span *rest, const char *open, const char *close) {
    const char *start = find(*rest, open);
    const char *end = start ? find(span_between(start, span_end(*rest)), close) : NULL;
    if (!end) return (Span){0};
    *rest = span_between(end, span_end(*rest));
    return span_between(start + strlen(open), end);
}

#define TAKE(rest, name) take_element(rest, "<" name ">", "</" name ">")
#define ELEMENT(text, name) TAKE(((Span[]){text}), name)

static bool starts_with_any(Span name, const char *const *starts) {
    for (; *starts; starts++)
        if (find(span_clip(name, (int)strlen(*starts)), *starts)) return true;
    return false;
}

static bool is_program(Span frame, const char *program) {
    Span object = ELEMENT(frame, "obj");
    // XML spells these three otherwise.
    const char *tail = program + strlen(program);
    while (tail > program && !strchr("&<>", tail[-1])) tail--;
    return span_ends_with(object, tail);
}

// Both libraries are linked into the program, so only a function's name shows whose it is. Frames are from
// the innermost outwards, and those beyond a hook's caller say nothing.
static bool is_own(Span stack, Span kind, const char *program) {
    static const char *const LIBRARY[] = {"mlx_", "glfw", "_glfw", "glad", "lodepng", NULL};
    static const char *const HOOK_CALLERS[] = {"mlx_loop",   "mlx_int_param_",     "mlx_exec_loop_hooks",
                                               "mlx_key_cb", "mlx_close_callback", NULL};
    // What these return is the caller's to destroy.
    static const char *const CONSTRUCTORS[] = {"mlx_int_new_xshm_image", "mlx_int_new_image", "mlx_load_png",
                                               "mlx_load_xpm42", NULL};
    bool in_program = false;
    for (Span frame; (frame = TAKE(&stack, "frame")).at;) {
        Span function = ELEMENT(frame, "fn"), object = ELEMENT(frame, "obj");
        if (starts_with_any(function, HOOK_CALLERS)) break;
        if (starts_with_any(function, LIBRARY))
            return !in_program && span_is(kind, "Leak_DefinitelyLost") &&
                   starts_with_any(function, CONSTRUCTORS);
        if (is_program(frame, program))
            in_program = true;
        else if (!in_program && !find(object, "/vgpreload_") && !find(object, "/libc.so") &&
                 !find(object, "/libc-"))
            return false;
    }
    return in_program;
}

static bool lacks_names(Span stack, const char *program) {
    for (Span frame; (frame = TAKE(&stack, "frame")).at;)
        if (is_program(frame, program)) return !ELEMENT(frame, "fn").at;
    return false;
}

static MemoryFault fault_of(Span kind) {
    if (span_is(kind, "Leak_DefinitelyLost")) return MEMORY_LOST;
    if (span_is(kind, "Leak_IndirectlyLost")) return MEMORY_CLEAN; // the block that it hangs from counts it
    if (find(kind, "Leak_")) return MEMORY_REACHABLE;
    return find(kind, "Invalid") ? MEMORY_MISUSED : MEMORY_CLEAN;
}

static const char *with_stack(const char *text, Span what, Span stack, Arena *arena) {
    text = arena_printf(arena, "%s%.*s\n", text, SPAN_ARGS(what));
    Span frame;
    for (int i = 0; text && i < FRAMES_SHOWN && (frame = TAKE(&stack, "frame")).at; i++) {
        Span function = ELEMENT(frame, "fn"), file = ELEMENT(frame, "file"), line = ELEMENT(frame, "line");
        if (!function.at) function = span_of("???");
        text = line.at && file.at ? arena_printf(arena, "%s    %.*s (%.*s:%.*s)\n", text, SPAN_ARGS(function),
                                                 SPAN_ARGS(file), SPAN_ARGS(line))
                                  : arena_printf(arena, "%s    %.*s\n", text, SPAN_ARGS(function));
    }
    return text ? text : "";
}

static long long saturating_sum(long long total, long long more) {
    if (more < 0) return total;
    return more > LLONG_MAX - total ? LLONG_MAX : total + more;
}

MemoryFindings valgrind_log_read(Span xml, const char *program, Arena *arena) {
    MemoryFindings findings = {.stacks = "", .is_complete = find(xml, "</valgrindoutput>") != NULL};
    int shown = 0;
    for (Span error; (error = TAKE(&xml, "error")).at;) {
        Span kind = ELEMENT(error, "kind"), stack = ELEMENT(error, "stack");
        MemoryFault fault = fault_of(kind);
        if (fault == MEMORY_CLEAN || fault < findings.fault || !is_own(stack, kind, program)) continue;
        Span what = fault == MEMORY_MISUSED ? ELEMENT(error, "what") : ELEMENT(error, "text");
        if (lacks_names(stack, program)) return (MemoryFindings){.stacks = "", .is_stripped = true};
        if (!what.at) continue;
        if (fault > findings.fault) {
            findings = (MemoryFindings){fault, what, .stacks = "", .is_complete = findings.is_complete};
            shown = 0;
        }
        Span bytes = ELEMENT(error, "leakedbytes");
        if (bytes.at) findings.bytes = saturating_sum(findings.bytes, strtoll(bytes.at, NULL, 10));
        const char *record = find(what, " in loss record");
        if (shown++ < STACKS_SHOWN)
            findings.stacks =
                with_stack(findings.stacks, record ? span_between(what.at, record) : what, stack, arena);
    }
    return findings;
}

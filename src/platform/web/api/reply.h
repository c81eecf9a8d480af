// The lists and strings that any call may take or give, and the end of a call.
#pragma once

#include "base/vec.h"

#include <stdbool.h>
#include <stdint.h>

#define LIST(Type)                                                                                           \
    struct {                                                                                                 \
        Type *items;                                                                                         \
        int count;                                                                                           \
    }

typedef const char *OptionalString;
typedef LIST(uint8_t) ByteList;
typedef LIST(const char *) StringList;
typedef LIST(Cell) CellList;
typedef LIST(Vec2) PointList;

bool web_out_of_memory(void);
void web_end_call(void);

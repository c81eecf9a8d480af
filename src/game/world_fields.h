// The one list of a world's state, field by field and with the range of each. world_hash, and the writer and
// the reader of snapshots, are visitors of it. A change to the list changes the bytes of a snapshot, which
// recordings hold, so it raises RULES_VERSION.
#pragma once

#include "game/world.h"

// A float, or an integer of 1, 2, 4 or 8 bytes, which is signed if `low` is below 0.
typedef struct {
    void *at;
    int size;
    bool is_float;
    double low, high;
} Field;

// Of a float, its bits.
int64_t field_value(const Field *field);
// Whether a value of that kind lies in the field's range. No NaN does.
bool field_allows(const Field *field, int64_t value);
void field_set(const Field *field, int64_t value);

// The first member of a visitor's own struct.
typedef struct FieldVisitor FieldVisitor;
struct FieldVisitor {
    void (*visit)(FieldVisitor *visitor, const Field *field);
};

// A count comes before what it counts, so the visitor may set each field to any value in its range. Left out
// are what the map decides, the events, and the `previous_` fields, which only drawing reads.
void world_visit_fields(const World *world, FieldVisitor *visitor);

// The maps that the picture is judged on. Each is turned so that the start should give the same view
// whichever way it faces.
#pragma once

#include "base/arena.h"
#include "base/vec.h"

typedef enum {
    // A near wall ends just right of the line of sight, and a far wall shows beyond it. The other three ways
    // are flat walls, so the shape alone tells a wrong start or a mirrored view, whatever the textures.
    ROOM_STEP,
    ROOM_CLOSE, // a wall in the next cell
} RoomKind;

typedef struct {
    RoomKind kind;
    Compass facing;
} Room;

// From the middle of the start's cell.
#define NEAR_DISTANCE 2.5f
#define FAR_DISTANCE 4.5f
#define EDGE_ASIDE 0.5f

extern const char *const COMPASS_WORDS[COMPASS_POINTS];

// The whole .cub file, or NULL if memory ran out.
const char *room_text(Room room, const char *const textures[COMPASS_POINTS], Arena *arena);

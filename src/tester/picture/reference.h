// The right picture of a room, from cubcast's own renderer.
#pragma once

#include "tester/picture/room.h"
#include "tester/work_folder.h"

typedef struct {
    int width, height;
    float fov;          // in degrees
    bool keys_as_faces; // `NO` is the face that looks north
} ReferenceView;

// Its pixels lie in the arena. It is empty if the files could not be written or memory ran out.
Image reference_draw(const WorkFolder *work, Room room, ReferenceView view, Arena *arena);

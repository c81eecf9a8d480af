// A published game's cover.
#pragma once

#include "platform/web/api/mount.h"

typedef struct {
    ByteList jpeg; // empty for a file that holds no picture, or a map that cannot be played
    int width, height;
} Cover;

Cover web_cover_of_picture(ByteList file);
Cover web_cover_of_map(MapSource source);

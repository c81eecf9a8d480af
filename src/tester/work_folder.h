// The folder that holds every file of one run: maps, textures and the report. Any thread may write to it.
#pragma once

#include "base/arena.h"
#include "base/span.h"
#include "image/image.h"

typedef struct {
    const char *path; // absolute, and free of blanks, since maps name textures in it
} WorkFolder;

// Makes a new folder for temporary files that only this user can enter. False, with errno, if it cannot.
bool work_folder_create(WorkFolder *folder, Arena *arena);

// These take a name such as "maps/a.cub", make the folders in it, and return the absolute path. They return
// NULL, with errno, on failure.
const char *work_folder_path(const WorkFolder *folder, const char *name, Arena *arena);
const char *work_folder_write(const WorkFolder *folder, const char *name, Span bytes, Arena *arena);
// The ending picks the format: ".png", ".xpm42", and otherwise XPM.
const char *work_folder_write_image(const WorkFolder *folder, const char *name, const Image *image,
                                    Arena *arena);

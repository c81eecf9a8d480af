// What tells one file or folder from another, whatever it is called.
#pragma once

#include <sys/stat.h>

typedef struct {
    dev_t device;
    ino_t inode;
} FileId;

// All zero if there is no such file.
static inline FileId file_id(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 ? (FileId){status.st_dev, status.st_ino} : (FileId){0};
}

static inline int file_id_compare(const void *first, const void *second) {
    const FileId *a = first, *b = second;
    if (a->device != b->device) return a->device < b->device ? -1 : 1;
    return (a->inode > b->inode) - (a->inode < b->inode);
}

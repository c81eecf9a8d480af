// An X server of our own, with no screen. It has no TCP port, admits only clients that hold its random
// cookie, and ends by itself when its last client has gone, so it cannot outlive us.
#pragma once

#include "tester/x11/xcb.h"

#include <limits.h>
#include <sys/types.h>

typedef struct {
    pid_t pid;     // 0 if there is none
    char name[16]; // ":123"
    char authority_file[PATH_MAX];
    char cookie[16];
} Xvfb;

// Writes its authority file in `folder`, and returns when it takes clients. False if it is not installed, or
// would not start.
bool xvfb_start(Xvfb *server, const char *folder);
XcbAuthority xvfb_authority(const Xvfb *server);
void xvfb_stop(Xvfb *server);

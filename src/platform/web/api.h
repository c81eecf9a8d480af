// The boundary between the engine and the page: all that the page can call, and every value that crosses.
// tools/site/generate_api.js turns this header into the page's TypeScript, so a mismatch fails the build.
// The calls of api/NAME.h are written in NAME.c.
//
//     bool, numbers, const char *, char[N]     boolean, number, string
//     OptionalString, const Struct *           the same, or null
//     an enum                                  its constants' names without their prefix: "turnLeft"
//     a struct, LIST(Type), Type[N], ByteList  an object, arrays, a Uint8Array
//     a pointer to an incomplete struct        a handle
//
// Arguments last until the call returns. A result lasts until web_end_call, which the page calls once it has
// copied it. If memory ran out on the way, the result means nothing and the page's call throws.
#pragma once

#include "files/path.h"
#include "platform/web/api/arrange.h"
#include "platform/web/api/art.h"
#include "platform/web/api/bench.h"
#include "platform/web/api/convert.h"
#include "platform/web/api/cover.h"
#include "platform/web/api/edit.h"
#include "platform/web/api/forms.h"
#include "platform/web/api/generate.h"
#include "platform/web/api/input.h"
#include "platform/web/api/language.h"
#include "platform/web/api/limits.h"
#include "platform/web/api/main.h"
#include "platform/web/api/mount.h"
#include "platform/web/api/pictures.h"
#include "platform/web/api/play.h"
#include "platform/web/api/project.h"
#include "platform/web/api/rays.h"
#include "platform/web/api/reply.h"
#include "platform/web/api/report.h"
#include "platform/web/api/sound.h"
#include "platform/web/api/together.h"

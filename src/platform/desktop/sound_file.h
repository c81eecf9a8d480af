// Decodes WAV, MP3 and Ogg Vorbis files, to the rate of the sound device.
// A call that fails leaves the reason among the diagnostics.
#pragma once

#include "audio/audio.h"
#include "base/diagnostics.h"

// It holds the file as it is, and decodes as it is read.
typedef struct MusicFile MusicFile;

MusicFile *music_file_open(const char *path, int rate, Diagnostics *diagnostics);
void music_file_close(MusicFile *music);
MusicStream music_file_stream(MusicFile *music);

// The samples are the caller's to free, and NULL if there are none.
Clip clip_read(const char *path, int rate, Diagnostics *diagnostics);

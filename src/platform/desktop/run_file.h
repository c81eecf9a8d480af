// Saves recordings in the folder of runs, each under a name that no other file has.
#pragma once

#include "replay/recording.h"

// Prints where it went, or why it could not be saved.
void run_file_save(const Recording *recording);

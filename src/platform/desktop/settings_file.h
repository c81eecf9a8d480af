// The user's settings file. cubcast only ever reads it.
#pragma once

#include "app/settings.h"

// Applies the file if there is one, and says on standard error what in it was passed over.
void settings_file_read(Settings *settings);

// Turns the signals that ask a program to end, a closed terminal's among them, into a request to quit, so
// that the run is saved first.
#pragma once

#include <stdbool.h>

// Call it before SDL starts. A signal that is being ignored, as under nohup, stays so.
void signals_catch(void);
bool signals_ask_to_quit(void);

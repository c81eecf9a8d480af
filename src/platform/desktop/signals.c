#include "platform/desktop/signals.h"

#include "base/numbers.h"

#include <signal.h>

static volatile sig_atomic_t caught;

static void on_signal(int number) {
    (void)number;
    caught = true;
}

void signals_catch(void) {
    static const int ENDINGS[] = {SIGHUP, SIGINT, SIGTERM};
    for (int i = 0; i < COUNT_OF(ENDINGS); i++)
        if (signal(ENDINGS[i], on_signal) == SIG_IGN) signal(ENDINGS[i], SIG_IGN);
    // Whoever read the output may have gone.
    signal(SIGPIPE, SIG_IGN);
}

bool signals_ask_to_quit(void) {
    return caught;
}

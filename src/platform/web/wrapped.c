// Keeps out of the download the parts of SDL and libc that the page has no need of, but that the linker
// cannot prove unused. tools/make/wasm.mk passes --wrap for each function here.

#include <SDL.h>
#include <emscripten.h>
#include <string.h>

// The linker fixes the names, and SDL the parameters.
#pragma clang diagnostic ignored "-Wunused-parameter"
// NOLINTBEGIN(bugprone-reserved-identifier, misc-unused-parameters)

// The resampler and its tables. The browser takes the mixer's samples as they are, at a rate of its choice.
SDL_AudioStream *__wrap_SDL_NewAudioStream(SDL_AudioFormat from_format, Uint8 from_channels, int from_rate,
                                           SDL_AudioFormat to_format, Uint8 to_channels, int to_rate) {
    SDL_Unsupported();
    return NULL;
}

// The blitters. WebGL and the canvas both take the frame's pixels as they are.
int __wrap_SDL_CalculateBlit(SDL_Surface *surface) {
    return SDL_Unsupported();
}

int __wrap_SDL_ConvertPixels(int width, int height, Uint32 from_format, const void *from, int from_pitch,
                             Uint32 to_format, void *to, int to_pitch) {
    return SDL_Unsupported();
}

// Gestures. The page reads touches itself.
void __wrap_SDL_GestureProcessEvent(SDL_Event *event) {}

// The table of USB vendors and products. A browser's pads have neither, and all share one layout.
int __wrap_GuessControllerType(int vendor, int product) {
    return 30; // k_eControllerType_UnknownNonSteamController, in a header that SDL does not install
}

// libc's number scanner, with its 128-bit arithmetic. In a browser SDL scans only hints, and none is set.
int __wrap_SDL_sscanf(const char *text, const char *format, ...) {
    return 0;
}

double __wrap_SDL_atof(const char *text) {
    return 0;
}

// For settings, which JavaScript wrote. It takes the whole text, and gives NaN if that is no number.
float __wrap_strtof(const char *text, char **end) {
    *end = strchr(text, '\0');
    return (float)EM_ASM_DOUBLE({ return Number(UTF8ToString($0)); }, text);
}

// NOLINTEND(bugprone-reserved-identifier, misc-unused-parameters)

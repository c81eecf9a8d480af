// Keeps out of the download the parts of SDL and libc that the page has no need of, but that the linker
// cannot prove unused. tools/make/wasm.mk passes --wrap for each function here.

#include <GLES2/gl2.h>
#include <SDL.h>
#include <emscripten.h>
#include <emscripten/html5.h>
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

// So there is never a stream to use.
int __wrap_SDL_AudioStreamPut(SDL_AudioStream *stream, const void *bytes, int size) {
    return SDL_Unsupported();
}

int __wrap_SDL_AudioStreamGet(SDL_AudioStream *stream, void *bytes, int size) {
    return SDL_Unsupported();
}

void __wrap_SDL_AudioStreamClear(SDL_AudioStream *stream) {}
void __wrap_SDL_FreeAudioStream(SDL_AudioStream *stream) {}

// The blitters. WebGL and the canvas both take the frame's pixels as they are.
int __wrap_SDL_CalculateBlit(SDL_Surface *surface) {
    return SDL_Unsupported();
}

int __wrap_SDL_ConvertPixels(int width, int height, Uint32 from_format, const void *from, int from_pitch,
                             Uint32 to_format, void *to, int to_pitch) {
    return SDL_Unsupported();
}

// SDL's own state of the mouse, the keys and touches, and its gestures. The page reads them all itself.
int __wrap_SDL_MousePreInit(void) {
    return 0;
}

int __wrap_SDL_UpdateMouseCapture(SDL_bool force_release) {
    return 0;
}

int __wrap_SDL_KeyboardInit(void) {
    return 0;
}

void __wrap_SDL_MousePostInit(void) {}
void __wrap_SDL_MouseQuit(void) {}
void __wrap_SDL_SetMouseFocus(SDL_Window *window) {}
void __wrap_SDL_WarpMouseInWindow(SDL_Window *window, int x, int y) {}
void __wrap_SDL_PerformWarpMouseInWindow(SDL_Window *window, int x, int y, SDL_bool ignore_relative_mode) {}
void __wrap_SDL_ReleaseAutoReleaseKeys(void) {}
void __wrap_SDL_TouchQuit(void) {}
void __wrap_SDL_GestureProcessEvent(SDL_Event *event) {}

// Shutting down, which a page never does, and the log, which nobody reads.
void __wrap_SDL_JoystickQuit(void) {}
void __wrap_SDL_GameControllerQuit(void) {}
void __wrap_SDL_SensorQuit(void) {}
void __wrap_SDL_Log(const char *format, ...) {}
void __wrap_SDL_LogDebug(int category, const char *format, ...) {}
void __wrap_SDL_LogInfo(int category, const char *format, ...) {}
void __wrap_SDL_LogWarn(int category, const char *format, ...) {}

SDL_LogPriority __wrap_SDL_LogGetPriority(int category) {
    return SDL_LOG_PRIORITY_CRITICAL;
}

// Steam's file of pads.
SDL_bool __wrap_SDL_UpdateSteamVirtualGamepadInfo(void) {
    return SDL_FALSE;
}

void __wrap_SDL_InitSteamVirtualGamepadInfo(void) {}

// The table of USB vendors and products. A browser's pads have neither, and all share one layout.
int __wrap_GuessControllerType(int vendor, int product) {
    return 30; // k_eControllerType_UnknownNonSteamController, in a header that SDL does not install
}

const char *__wrap_GuessControllerName(int vendor, int product) {
    return NULL;
}

// SDL's listeners for keys, mouse and touch, which would take every key on the page. It has its own.
void __wrap_Emscripten_RegisterEventHandlers(void *window) {}
void __wrap_Emscripten_UnregisterEventHandlers(void *window) {}

// Cursors, pointer lock and full screen, which the page asks of the browser itself.
void __wrap_Emscripten_InitMouse(void) {}

int __wrap_emscripten_request_fullscreen_strategy(const char *target, bool defer,
                                                  const EmscriptenFullscreenStrategy *strategy) {
    return EMSCRIPTEN_RESULT_NOT_SUPPORTED;
}

int __wrap_emscripten_exit_fullscreen(void) {
    return EMSCRIPTEN_RESULT_NOT_SUPPORTED;
}

// All of WebGL with its extensions. These are what SDL's renderer asks for, in SDL_gles2funcs.h.
void *__wrap_eglGetProcAddress(const char *name) {
#define GL(function)                                                                                         \
    { "gl" #function, (void *)gl##function }
    static const struct {
        const char *name;
        void *address;
    } FUNCTIONS[] = {GL(ActiveTexture),
                     GL(AttachShader),
                     GL(BindAttribLocation),
                     GL(BindBuffer),
                     GL(BindFramebuffer),
                     GL(BindTexture),
                     GL(BlendEquationSeparate),
                     GL(BlendFuncSeparate),
                     GL(BufferData),
                     GL(BufferSubData),
                     GL(CheckFramebufferStatus),
                     GL(Clear),
                     GL(ClearColor),
                     GL(CompileShader),
                     GL(CreateProgram),
                     GL(CreateShader),
                     GL(DeleteBuffers),
                     GL(DeleteFramebuffers),
                     GL(DeleteProgram),
                     GL(DeleteShader),
                     GL(DeleteTextures),
                     GL(Disable),
                     GL(DisableVertexAttribArray),
                     GL(DrawArrays),
                     GL(Enable),
                     GL(EnableVertexAttribArray),
                     GL(Finish),
                     GL(FramebufferTexture2D),
                     GL(GenBuffers),
                     GL(GenFramebuffers),
                     GL(GenTextures),
                     GL(GetAttribLocation),
                     GL(GetError),
                     GL(GetIntegerv),
                     GL(GetProgramInfoLog),
                     GL(GetProgramiv),
                     GL(GetShaderInfoLog),
                     GL(GetShaderiv),
                     GL(GetString),
                     GL(GetUniformLocation),
                     GL(LinkProgram),
                     GL(PixelStorei),
                     GL(ReadPixels),
                     GL(Scissor),
                     GL(ShaderBinary),
                     GL(ShaderSource),
                     GL(TexImage2D),
                     GL(TexParameteri),
                     GL(TexSubImage2D),
                     GL(Uniform1i),
                     GL(Uniform4f),
                     GL(UniformMatrix4fv),
                     GL(UseProgram),
                     GL(VertexAttribPointer),
                     GL(Viewport)};
    for (size_t i = 0; i < SDL_arraysize(FUNCTIONS); i++)
        if (strcmp(name, FUNCTIONS[i].name) == 0) return FUNCTIONS[i].address;
    return NULL;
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

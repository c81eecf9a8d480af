#include "platform/desktop/keys.h"

// SDL and the web agree on the other names.
static const char *const NAMES[SDL_NUM_SCANCODES] = {
    [SDL_SCANCODE_UP] = "ArrowUp",
    [SDL_SCANCODE_DOWN] = "ArrowDown",
    [SDL_SCANCODE_LEFT] = "ArrowLeft",
    [SDL_SCANCODE_RIGHT] = "ArrowRight",
    [SDL_SCANCODE_RETURN] = "Enter",
    [SDL_SCANCODE_LSHIFT] = "ShiftLeft",
    [SDL_SCANCODE_RSHIFT] = "ShiftRight",
    [SDL_SCANCODE_MINUS] = "Minus",
    [SDL_SCANCODE_EQUALS] = "Equal",
    [SDL_SCANCODE_LEFTBRACKET] = "BracketLeft",
    [SDL_SCANCODE_RIGHTBRACKET] = "BracketRight",
    [SDL_SCANCODE_BACKSLASH] = "Backslash",
    [SDL_SCANCODE_NONUSBACKSLASH] = "IntlBackslash",
    [SDL_SCANCODE_SEMICOLON] = "Semicolon",
    [SDL_SCANCODE_APOSTROPHE] = "Quote",
    [SDL_SCANCODE_GRAVE] = "Backquote",
    [SDL_SCANCODE_COMMA] = "Comma",
    [SDL_SCANCODE_PERIOD] = "Period",
    [SDL_SCANCODE_SLASH] = "Slash",
    [SDL_SCANCODE_KP_ENTER] = "NumpadEnter",
    [SDL_SCANCODE_KP_PLUS] = "NumpadAdd",
    [SDL_SCANCODE_KP_MINUS] = "NumpadSubtract",
    [SDL_SCANCODE_KP_MULTIPLY] = "NumpadMultiply",
    [SDL_SCANCODE_KP_DIVIDE] = "NumpadDivide",
    [SDL_SCANCODE_KP_PERIOD] = "NumpadDecimal",
};

void key_name(SDL_Scancode scancode, char name[KEY_NAME_SIZE]) {
    const char *prefix = "";
    const char *rest = NAMES[scancode] ? NAMES[scancode] : SDL_GetScancodeName(scancode);
    if (scancode >= SDL_SCANCODE_A && scancode <= SDL_SCANCODE_Z) prefix = "Key";
    if (scancode >= SDL_SCANCODE_1 && scancode <= SDL_SCANCODE_0) prefix = "Digit";
    if (scancode >= SDL_SCANCODE_KP_1 && scancode <= SDL_SCANCODE_KP_0) {
        prefix = "Numpad";
        rest += SDL_strlen("Keypad ");
    }
    SDL_snprintf(name, KEY_NAME_SIZE, "%s%s", prefix, rest);
}

const char *key_label(const char *name) {
    for (SDL_Scancode scancode = 0; scancode < SDL_NUM_SCANCODES; scancode++) {
        char candidate[KEY_NAME_SIZE];
        key_name(scancode, candidate);
        if (SDL_strcasecmp(candidate, name) == 0) return SDL_GetKeyName(SDL_GetKeyFromScancode(scancode));
    }
    return name;
}

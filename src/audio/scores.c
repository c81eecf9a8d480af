// The built-in pieces, in the notation of score.h. Each group of four in a form is one line of the piece.
#include "audio/instruments.h"
#include "audio/score.h"

#include <stddef.h>

#define PHRASES(...) ((const char *const[]){__VA_ARGS__})

// clang-format off

// The title: a bell tune in D minor over instruments from the first two episodes.
static const char *const TITLE_TUNE[] = {
    "A4 - - D5 F5 - E5 D5 | F5 - - - D5 - - - | C5 - - F5 A5 - G5 F5 | E5 - - - - - . .",
    "A4 - - D5 F5 - E5 D5 | Bb5 - - A5 F5 - D5 - | C5 - F5 - A5 - - G5 | G5 - - - E5 - - -",
    "Bb4 - - A4 G4 - D4 - | F4 - - G4 F4 - D4 - | A4 - - G4 F4 - E4 D4 | E4 - - - - - . .",
    "G4 - A4 - Bb4 - D5 - | C5 - - Bb4 F4 - - - | A4 - F4 - D4 - F4 - | E4 - - - C#4 - - -",
    "D5 - - - - - . . | . . F5? - D5? - - - | C5? - - - - - . . | . . G4? - E5? - - -",
};
static const Score TITLE = {.tempo = 84, .last_tempo = 84, .beat_steps = 2, .tracks = {
    {.sound = &PAD, .gain = 0.9f, .pan = -0.15f, .stride = 8,
     .form = "A--- A--- A--- B--- B--- A--- A---", .phrases = PHRASES(
        "D3+A3+F4 | Bb2+F3+D4 | F3+A3+C4 | C3+G3+E4",
        "G3+Bb3+D4 | F3+Bb3+D4 | F3+A3+D4 | E3+A3+C#4")},
    {.sound = &LUTE, .gain = 0.9f, .pan = 0.35f, .stride = 1,
     .form = "A--- A--- A--- B--- B--- A--- A---", .phrases = PHRASES(
        "D3! A3 D4 E4 F4 D4? A3 D4? | Bb2! F3 Bb3 C4 D4 Bb3? F3 Bb3? |"
        "F3! A3 C4 G4 F4 C4? A3 C4? | C3! G3 C4 D4 E4 C4? G3 E3?",
        "G2! D3 G3 . Bb3 G3? D3 . | Bb2! F3 Bb3 . D4 Bb3? F3 . | D3! A3 D4 . F4 D4? A3 . | A2! E3 A3 . C#4 A3? E3 A2?")},
    {.sound = &GUEMBRI, .gain = 0.7f, .stride = 1,
     .form = ".... A--- A--- B--- B--- A--- ....", .phrases = PHRASES(
        "D2 - - D2? A2 - D2 - | Bb1 - - Bb1? F2 - D2 - | F2 - - F2? C3 - A2 - | C2 - - C2? G2 - E2 -",
        "G2 - - - - - D2 - | Bb1 - - - - - F2 - | D2 - - - - - F2 G2 | A2 - - - E2 - A1 -")},
    {.sound = &GLASS_BELL, .gain = 0.8f, .pan = -0.1f, .stride = 1,
     .form = ".... A--- B--- .... .... B--- E---", .phrases = TITLE_TUNE},
    {.sound = &GLASS_BELL, .gain = 0.25f, .pan = 0.7f, .stride = 1, .lag = 3,
     .form = ".... A--- B--- .... .... B--- E---", .phrases = TITLE_TUNE},
    {.sound = &FLUTE, .gain = 1, .pan = -0.2f, .stride = 1,
     .form = ".... .... .... C--- D--- .... ....", .phrases = TITLE_TUNE},
    {.sound = &TBEL, .gain = 0.65f, .stride = 1,
     .form = ".... .... A--- A--- A--B A--- ....", .phrases = PHRASES(
        "x . . x? . . x? .",
        "x . x? . x x? x x!")},
    {.sound = &QRAQEB, .gain = 0.85f, .pan = 0.5f, .stride = 1,
     .form = ".... .... .... .... A--- A--- ....", .phrases = PHRASES(". x? x x?")},
    {.sound = &SWELL, .gain = 1, .pan = -0.3f, .stride = 8,
     .form = "...A .... .... .... ...A .... ....", .phrases = PHRASES("x")},
}};

// Campus: machines humming in A minor, a heartbeat, and a B flat that should not be there.
static const char CAMPUS_BLIPS_FORM[] = "C--- A--- A--- B--- A--- B--- C--- D--- D--- B---";
static const char *const CAMPUS_BLIPS[] = {
    "A4 . . E5 . . B4 . C5 . . E5? . . B4 . | A4 . . E5 . . B4 . C5 . . G5 . . E5? . |"
    "A4 . . E5 . . F4 . C5 . . E5? . . A4 . | A4 . . E5 . . F4 . C5 . . B4 . . G4? .",
    "A4 . . F5 . . D5 . E5 . . F5? . . D5 . | A4 . . F5 . . D5 . E5 . . A5 . . F5? . |"
    "Bb4 . . F5 . . D5 . E5 . . F5? . . D5 . | B4 . . E5 . . G#4 . D5 . . F5 . . E5? .",
    "E5 . . . . . . . . . . . . . B4? . | . . . . C5? . . . . . . . . . . .",
    "A4 E5? A5 E5? C5 E5? B4 E5? A4 E5? A5 E5? C5 E5? B5 E5? | G4 E5? G5 E5? C5 E5? B4 E5? G4 E5? G5 E5? C5 E5? D5 E5? |"
    "F4 C5? F5 C5? A4 C5? E5 C5? F4 C5? F5 C5? A4 C5? A5 C5? | E4 B4? E5 B4? G#4 B4? D5 B4? E4 B4? F5 B4? E5 B4? G#5 B4?",
};
static const Score CAMPUS = {.tempo = 100, .last_tempo = 100, .beat_steps = 4, .swing = {0.04f, -0.04f, 0.04f, -0.04f}, .tracks = {
    {.sound = &PAD, .gain = 0.75f, .pan = 0.1f, .stride = 16,
     .form = "A--- A--- A--- B--- A--- B--- C--- D--- D--- B---", .phrases = PHRASES(
        "A2+E3+B3+C4 | - | F2+E3+A3+C4 | -",
        "D3+A3+E4+F4 | - | Bb2+F3+A3+E4 | E3+G#3+B3+D4",
        "A2+E3+B3 | - | Bb2+F3+A3 | -",
        "A2+E3+C4 | G2+E3+C4 | F2+F3+C4 | E2+E3+G#3+B3")},
    {.sound = &PULSE_BASS, .gain = 0.75f, .stride = 2,
     .form = "C--- A--- A--- B--- A--- B--- .... D--- D--- B---", .phrases = PHRASES(
        "A1! . A1? A1 . A1? A2? . | A1! . A1? A1 . A1? G1 . | F1! . F2? F1 . F1? F2? . | F1! . F2? F1 . F1? G1 G2?",
        "D2! . D2? D2 . D2? A1 . | D2! . D2? D2 . D2? C2 . | Bb1! . Bb1? Bb1 . Bb1? Bb2? . | E2! . E2? E2 . F2 E2 G#1",
        "A1 . . A1? . . . . | A1 . . A1? . . . . | F1 . . F1? . . . . | F1 . . F1? . . G1? .",
        "A1! A1? A2? A1 A1? A2? A1 A2? | G1! G1? G2? G1 G1? G2? G1 G2? |"
        "F1! F1? F2? F1 F1? F2? F1 F2? | E2! E2? E2? E2 E2? F2 E2 G#1")},
    {.sound = &BLIP, .gain = 1, .pan = -0.35f, .stride = 1,
     .form = CAMPUS_BLIPS_FORM, .phrases = CAMPUS_BLIPS},
    {.sound = &BLIP, .gain = 0.35f, .pan = 0.75f, .stride = 1, .lag = 3,
     .form = CAMPUS_BLIPS_FORM, .phrases = CAMPUS_BLIPS},
    {.sound = &GLASS_BELL, .gain = 0.8f, .pan = 0.2f, .stride = 4,
     .form = ".... .... .... .... A--- B--- C--- .... D--- ....", .phrases = PHRASES(
        "E5 - - B5 | C6 - B5 - | A5 - - E5 | - - . .",
        "F5 - - A5 | E6 - D6 - | E5 - F5 - | G#5 - - -",
        ". . E6? - | - - . . | . . F6? - | E6? - Bb5? -",
        "A5 - C6 B5 | G5 - E5 - | A5 - C6 E6 | D6 - B5 -")},
    {.sound = &KICK, .gain = 0.8f, .stride = 1,
     .form = "..A- A--- B--- B--- B--- B--- A--- C--- C--- A---", .phrases = PHRASES(
        "x . x? . . . . . . . . . . . . .",
        "x . . . . . x? . . . x . . . . .",
        "x . . .")},
    {.sound = &SNARE, .gain = 1.2f, .pan = 0.1f, .stride = 2,
     .form = ".... .... .... A--- A--- A--B .... A--- A--B ....", .phrases = PHRASES(
        ". . x . . . x .",
        ". . x . . x? x x?")},
    {.sound = &TICK, .gain = 1.3f, .pan = 0.45f, .stride = 1,
     .form = ".... A--- B--- B--- B--- B--- A--- C--- C--- A---", .phrases = PHRASES(
        "x . . . x? . . .",
        "x? . x . x? . x x?",
        "x? x? x! x?")},
    {.sound = &SWELL, .gain = 1, .pan = -0.4f, .stride = 16,
     .form = ".... ...A .... ...A .... .... ...A .... ...A ....", .phrases = PHRASES("x")},
}};

// Medina, shaped like a Gnawa song on five notes: the lute starts alone, hands and iron join it, a call gets its
// answer, the figures shorten as the pace rises, and all stop together. The triplets lean short, short, long.
static const char *const MEDINA_SONG[] = {
    "A4 - - C5 - A4 D5 - - - - C5 | A4 - G4 A4 - - - - - . . .",
    "A3+A4 - - G3+G4 - F3+F4 G3+G4 - - F3+F4 - C3+C4 | D3+D4 - - - - - - - - . . .",
    "D5 - - F5 - D5 G5 - - F5 - D5 | C5 - D5 C5 - A4 - - - . . .",
    "D5 - C5 D5 - - . . . . . . | F5 - D5 C5 - A4 . . . . . .",
    ". . . . . . G3+G4 - F3+F4 D3+D4 - -",
};
static const Score MEDINA = {.tempo = 88, .last_tempo = 124, .beat_steps = 3, .swing = {-0.07f, -0.07f, 0.14f}, .tracks = {
    {.sound = &GUEMBRI, .gain = 0.75f, .stride = 1,
     .form = "A--- B--- B--- C--- C--- D--- B--- E--- F--- F-G-", .phrases = PHRASES(
        "D2! - - - - - . . D3? C3 - A2 | G2 A2? G2 F2 - - D2 - - - - - |"
        "D2! - D3 C3 - A2 C3 D3? C3 A2 - G2 | A2 - - G2 F2? G2 F2 - C2 D2 - D2?",
        "D2! - D3? D2 - F2 G2! - F2? G2 A2 - | D2! - D3? C3 - A2 G2! - F2 D2 - C2? |"
        "D2! - D3? D2 - F2 G2! - F2? G2 A2 - | C3! - A2 G2 A2? G2 F2! - C2 D2 - D2?",
        "D2! - D3? A2 - A2? D2! - D3? C3 - A2 | D2! - D3? A2 - G2 A2! - D3? A2 C3 D3 |"
        "A2! - D3? G2 - F2 G2! - D3? F2 - C2 | D2! - D3? D2 - D3? D2! F2 G2 F2 - C2?",
        "G2! - D3? G2 - A2 C3! - A2? G2 - F2 | G2! - D3? G2 - F2 D2! - F2 G2 - D3? |"
        "A2! - D3? A2 - C3 D3! - C3? A2 - G2 | F2! G2 F2 D2 - C2 D2! - D3? D2 - -",
        "D2! - D3 C3 - A2 G2! - F2 D2 - D3? | D2! - F2 G2 - A2 G2! - F2 D2 - D3?",
        "D2! D3? D3 D2 F2 G2 D2! D3? D3 A2 G2 F2 | D2! D3? D3 D2 F2 G2 C3! A2 C3 G2 F2 C2",
        "D3! C3 A2 C3! A2 G2 A2! G2 F2 G2! F2 C2 | D2! - - - - - - - - - - -")},
    {.sound = &GUEMBRI_SKIN, .gain = 1.3f, .pan = -0.1f, .stride = 1,
     .form = "..A- B--- B--- B--- B--- B--- A--- B--- B--- B-..", .phrases = PHRASES(
        ". . . x . .",
        ". x? . x . . . x? . . x .")},
    {.sound = &CLAP, .gain = 1.1f, .pan = -0.45f, .stride = 1,
     .form = ".... A--- A--- .... .... B--- B--- A--- B--- B--C", .phrases = PHRASES(
        "x . .",
        "x . x? . x .",
        "x! . . . . . . . . . . .")},
    {.sound = &QRAQEB, .gain = 1.4f, .pan = 0.5f, .stride = 1,
     .form = ".... ..A- B--- B--- B--- B--- .... B--- B--- B--C", .phrases = PHRASES(
        "x . x?",
        "x! x? x",
        "x! . . . . . . . . . . .")},
    {.sound = &QRAQEB, .gain = 1.05f, .pan = -0.6f, .stride = 1,
     .form = ".... .... .... ..A- A--- A--- .... A--- B--- B--.", .phrases = PHRASES(
        "x . x",
        "x x x!")},
    {.sound = &FLUTE, .gain = 0.9f, .pan = 0.2f, .stride = 1,
     .form = ".... .... .... A-.. C-.. .... A-.. D--- D--- ....", .phrases = MEDINA_SONG},
    {.sound = &CHORUS, .gain = 0.9f, .pan = -0.2f, .stride = 1,
     .form = ".... .... .... ..B- ..B- .... ..B- E--- E--- ....", .phrases = MEDINA_SONG},
    {.sound = &TBEL, .gain = 0.6f, .pan = 0.1f, .stride = 1,
     .form = ".... .... .... .... .... A--- .... A--- B--- B--C", .phrases = PHRASES(
        "x . . . . . . . x? . . .",
        "x . . . x? .",
        "x! . . . . . . . . . . .")},
    {.sound = &PAD, .gain = 0.4f, .stride = 12,
     .form = "A--- .... .... .... .... .... A--- .... .... ...B", .phrases = PHRASES(
        "D3+A3 - - -",
        "D3+A3")},
}};

// The Tide Works: a shanty in D minor and jig time. The squeezebox sings a verse, the crew joins the chorus, a whistle
// dances, and after a hushed verse all haul together.
static const char *const SHANTY[] = {
    "D4! - A4 A4 - A4 A4 - G4 F4 - G4 | A4! - C5 A4 - F4 G4 - - E4 - C4 |"
    "D4! - A4 A4 - A4 Bb4 - C5 D5 - Bb4 | A4! - G4 F4 - G4 A4 - - - - .",
    "D4! - A4 A4 - A4 A4 - G4 F4 - G4 | A4! - C5 F5 - C5 E5 - - C5 - C5 |"
    "D5! - C5 Bb4 - A4 G4 - A4 Bb4 - G4 | A4! - G4 E4 - C#4 D4 - - - - .",
    "D5! - - - - - F5! - - - - D5 | C5! - A4 F4 - A4 C5 - - - - C5 |"
    "Bb4! - D5 Bb4 - G4 A4 - D5 A4 - F4 | E4! - F4 G4 - F4 E4 - - A4 - -",
    "D5! - - - - - F5! - - - - G5 | A5! - F5 C5 - F5 E5 - - C5 - E5 |"
    "F5! - E5 D5 - A4 C#5 - D5 E5 - C#5 | D5! - - - - - - - - . . .",
    "D5! A4 F4 D4 F4 A4 D5! E5 F5 E5 D5 A4 | C5! A4 F4 A4 C5 F5 E5! C5 G4 E4 G4 C5 |"
    "D5! A4 F4 A4 D5 E5 F5! D5 Bb4 D5 F5 D5 | E5! C#5 A4 C#5 E5 G5 A5! - - A4 - -",
};
static const char SHANTY_CHORDS_FORM[] = "A--- A--- B--- C--- D--- A--- A--- .... B--- C--- D---";
static const char *const SHANTY_CHORDS[] = {
    "F3+A3+D4 F3+A3+D4 | F3+A3+C4 E3+G3+C4 | F3+A3+D4 F3+Bb3+D4 | E3+A3+C#4 E3+A3+C#4",
    "F3+A3+D4 F3+A3+D4 | F3+A3+C4 E3+G3+C4 | F3+Bb3+D4 G3+Bb3+D4 | E3+A3+C#4 F3+A3+D4",
    "F3+Bb3+D4 F3+Bb3+D4 | F3+A3+C4 F3+A3+C4 | G3+Bb3+D4 F3+A3+D4 | E3+A3+C#4 E3+A3+C#4",
    "F3+Bb3+D4 F3+Bb3+D4 | F3+A3+C4 E3+G3+C4 | F3+A3+D4 E3+A3+C#4 | F3+A3+D4 F3+A3+D4",
};
static const Score TIDE = {.tempo = 112, .last_tempo = 116, .beat_steps = 3, .tracks = {
    {.sound = &SQUEEZEBOX, .gain = 1.1f, .pan = -0.15f, .stride = 1,
     .form = ".... A--- B--- C--- D--- .... E--- .... B--- C--- D---", .phrases = SHANTY},
    {.sound = &FLUTE, .gain = 0.75f, .pan = 0.3f, .stride = 1, .octave = 1,
     .form = ".... .... .... .... .... E--- A--- .... B--- C--- ....", .phrases = SHANTY},
    {.sound = &CHORUS, .gain = 1.3f, .pan = 0.15f, .stride = 1, .octave = -1,
     .form = ".... .... .... C--- D--- .... .... A--- B--- C--- D---", .phrases = SHANTY},
    {.sound = &GUEMBRI, .gain = 0.6f, .stride = 3,
     .form = "A--- A--- B--- C--- D--- A--- A--- A--- B--- C--- D---", .phrases = PHRASES(
        "D2! A2 D2 A2 | F2! C3 C2 G2 | D2! A2 Bb1 F2 | A1! E2 A2 C#2",
        "D2! A2 D2 E2 | F2! C3 C2 G2 | Bb1! F2 G2 Bb2 | A2! A1 D2 C2",
        "Bb1! F2 Bb2 F2 | F2! C3 F2 A2 | G2! Bb2 D2 F2 | A2! E2 C#2 A1",
        "Bb1! F2 Bb2 G2 | F2! A2 C3 C2 | D2! F2 A2 A1 | D2! A2 D3 A1")},
    {.sound = &SQUEEZE, .gain = 1.3f, .pan = -0.5f, .stride = 6, .lag = 2, .form = SHANTY_CHORDS_FORM, .phrases = SHANTY_CHORDS},
    {.sound = &SQUEEZE, .gain = 1.3f, .pan = 0.5f, .stride = 6, .lag = 5, .form = SHANTY_CHORDS_FORM, .phrases = SHANTY_CHORDS},
    {.sound = &TBEL, .gain = 0.65f, .stride = 1,
     .form = "A--B A--- A--B C--- C--B A--- C--B A--- A--B C--- C--B", .phrases = PHRASES(
        "x . . . . x?",
        "x . . x . . x . x? x x? x",
        "x . . x? . .")},
    {.sound = &CLAP, .gain = 1.6f, .pan = -0.3f, .stride = 3,
     .form = "..A- A--- A--- A--- A--- A--- A--- .... A--- A--- A---", .phrases = PHRASES(". x")},
    {.sound = &TICK, .gain = 1.3f, .pan = 0.55f, .stride = 1,
     .form = ".... .... A--- B--- B--- B--- B--- .... A--- B--- B---", .phrases = PHRASES("x . x?", "x! x? x")},
    {.sound = &SWELL, .gain = 1.4f, .pan = -0.4f, .stride = 12,
     .form = "A..A .... ...A .... ...A .... .... A.A. ...A .... ....", .phrases = PHRASES("x")},
}};

// The Tide Engine: clockwork in threes and twos, and the shanty forced into square time on a horn.
static const char ENGINE_CHORDS_FORM[] = "AAAA AABC AABC DFEC DFEC AABB AABC AABC DFEC DECC";
static const char *const ENGINE_TUNE[] = {
    "D4! - - A4 A4 - G4 F4 | A4 - - - D4 - - - | Eb4! - - Bb4 Bb4 - A4 G4 | A4 - G4 - E4 - C#4 -",
    "D5! - - - F5 - - D5 | C5 - A4 F4 C5 - - - | Bb4 - D5 - G5 - F5 D5 | E5 - - - C#5 - A4 -",
    "D5! - - - F5 - - - | G5! - - - Bb5 - - - | A5! - - - - - - - | A4 . A4 . C#5 . E5 .",
};
static const Score TIDE_ENGINE = {.tempo = 136, .last_tempo = 146, .beat_steps = 4, .tracks = {
    {.sound = &BLIP, .gain = 0.8f, .pan = -0.4f, .stride = 1, .form = ENGINE_CHORDS_FORM, .phrases = PHRASES(
        "D5! A4? F4? D5! A4? F4? E5! A4?", "Eb5! Bb4? G4? Eb5! Bb4? G4? F5! Bb4?", "C#5! A4? E4? E5! A4? E4? G5! A4?",
        "D5! Bb4? F4? D5! Bb4? F4? F5! Bb4?", "D5! Bb4? G4? D5! Bb4? G4? G5! Bb4?", "C5! A4? F4? C5! A4? F4? F5! A4?")},
    {.sound = &PULSE_BASS, .gain = 0.7f, .stride = 2, .form = ENGINE_CHORDS_FORM, .phrases = PHRASES(
        "D2! D2? D3? D2", "Eb2! Eb2? Eb3? Eb2", "A1! A1? A2? A1", "Bb1! Bb1? Bb2? Bb1", "G1! G1? G2? G1", "F2! F2? F3? F2")},
    {.sound = &SQUEEZE, .gain = 1.3f, .pan = 0.35f, .stride = 8, .lag = 6, .form = ENGINE_CHORDS_FORM, .phrases = PHRASES(
        "F3+A3+D4", "G3+Bb3+Eb4", "G3+A3+C#4", "F3+Bb3+D4", "G3+Bb3+D4", "F3+A3+C4")},
    {.sound = &HORN, .gain = 0.85f, .pan = 0.1f, .stride = 2, .octave = -1,
     .form = ".... A--- A--- B--- B--- .... A--- A--- B--- C---", .phrases = ENGINE_TUNE},
    {.sound = &SQUEEZEBOX, .gain = 0.7f, .pan = -0.2f, .stride = 2,
     .form = ".... .... A--- .... B--- .... .... A--- B--- C---", .phrases = ENGINE_TUNE},
    {.sound = &ESCAPEMENT, .gain = 1.3f, .pan = 0.6f, .stride = 1,
     .form = "A--- A--- A--- A--- A--- B--- A--- A--- A--- B---", .phrases = PHRASES("A6 . D6 .", "A6 D6? E6 D6?")},
    {.sound = &KICK, .gain = 0.75f, .stride = 2,
     .form = "..A- A--- A--- B--- B--- .... A--- B--- B--- B---", .phrases = PHRASES("x . . x? x . . .", "x .")},
    {.sound = &SNARE, .gain = 1.2f, .stride = 1,
     .form = "...B A--- A--B A--- A--B ...B A--- A--B A--- A-BB", .phrases = PHRASES(". . . . x . . .", "x? . x? x? x . x? x")},
    {.sound = &ANVIL, .gain = 1, .pan = -0.6f, .stride = 2,
     .form = "A--- .... .... A--- A--- B--- .... A--- A--- B---", .phrases = PHRASES("x . . . . . . .", "x . . x? . . x .")},
}};

// clang-format on

const Score *score_for(Music music) {
    switch (music) {
    case MUSIC_TITLE: return &TITLE;
    case MUSIC_CAMPUS: return &CAMPUS;
    case MUSIC_MEDINA: return &MEDINA;
    case MUSIC_TIDE: return &TIDE;
    case MUSIC_TIDE_ENGINE: return &TIDE_ENGINE;
    default: return NULL;
    }
}

// The game as a player meets it: which screen is on, the open map and the run through it, and what input
// does. It knows no clock and no device. Its host says how much time has passed, and ticks follow at their
// fixed rate; the picture is drawn between the last two, but a turn by hand shows at once.
// A zeroed App, given its settings, is on the menu.
#pragma once

#include "app/input.h"
#include "app/run.h"
#include "app/settings.h"
#include "audio/audio.h"
#include "hud/intro.h"
#include "map/load.h"

typedef enum {
    SCREEN_MENU, // no map is open
    SCREEN_INTRO,
    SCREEN_PLAYING,
    SCREEN_PAUSED,
    SCREEN_WON,
    SCREEN_LOST,
    SCREEN_EDITOR, // the player walks about, and nothing else happens
    SCREEN_COUNT,
} Screen;

extern const char *const SCREEN_NAMES[SCREEN_COUNT];

typedef struct {
    char name[256]; // of the map's file
    Screen screen;  // intro, playing, paused or editor
    Extras extras;  // those that the map was loaded with
    Difficulty difficulty;
    Recording watch; // unless it is empty, it plays in place of the player; the App takes it over
    // The App copies these two. The run begins from the checkpoint, if that is of the map as it is now. If
    // not, and whenever the level is restarted, it begins from `entry`.
    Save entry, checkpoint;
    bool placed; // start here, and not where the map says
    Vec2 position;
    Angle angle;
    // It is the open map again, with other extras or pictures: the run and the screen go on. Of the above,
    // only `extras` counts. A map that plays differently is refused.
    bool keep_run;
} OpenOptions;

// Has the options' recording, if it has one, play under the conditions that it was made in.
void open_options_match_recording(OpenOptions *options);

typedef struct App App;

// What is different while the run is part of a game of several (together.h). The App calls it through
// pointers, so that a published game links none of it.
typedef struct Round {
    bool is_shared; // others are in it, so it has a clock of its own, which no pause stops
    void (*tick)(App *app, Command command); // while it is not
    Save (*loadout)(const World *world, unsigned carry, Save entry);
    void (*end)(struct Round *round); // before the run does
} Round;

struct App {
    Settings settings;
    Screen screen;
    int screen_changes; // also counts a new run on the same screen, and a map that is read again
    bool needs_redraw;  // the picture must be drawn again, though nothing moves

    // These mean something only while a map is open.
    LoadedMap *loaded;
    Renderer *renderer;
    OpenOptions open_options;
    Run run;
    Round *round;           // or NULL
    Recording ghost;        // or an empty one
    Save checkpoint;        // the last one, or an empty one
    int checkpoint_changes; // counts those that are set, and those that a restart drops

    Input input;
    float pitch;
    bool whole_map;
    float tick_fraction;   // the part of a tick that has passed since the last
    int interpolated_turn; // the part of the last tick's turn that is spread over the frames until the next
    bool in_intro;         // it is on, or paused
    bool has_ended;        // the game's ending has begun, so an intro that is on is that
    float intro_seconds;
    float result_seconds;     // since the run ended
    Ticks preview_ticks_left; // for how long the editor's picture may still change by itself
};

// Takes over a loaded map, and drops the one that was open once the new one is ready.
// Otherwise it returns why not, and whatever was running is untouched.
const char *app_open(App *app, LoadedMap *loaded, const OpenOptions *asked);
// Frees the open map's textures, to make room for the next map's. Nothing may be drawn until app_open
// succeeds or app_restore_textures is called, which needs the map's files unchanged, and closes it if memory
// runs out.
void app_release_textures(App *app);
void app_restore_textures(App *app);
// Frees all that the App holds.
void app_close(App *app);
// Takes over another run through the open map, and plays it.
void app_replace_run(App *app, Run run);
// These start the open map again, as it was entered or from the last checkpoint, unless it is in a Round.
// False when memory runs out.
bool app_retry(App *app);
bool app_return_to_checkpoint(App *app);
// Takes over a recording to race against, or an empty one. Returns why it does not fit this map, or NULL.
const char *app_race(App *app, Recording ghost);
// Moves the player to the free place nearest this one.
bool app_place(App *app, Vec2 position, Angle angle);

// The extras that make a difference to the open map.
Extras app_offers(const App *app);

// Also lets go of the keys, and has the picture drawn again.
void app_show(App *app, Screen screen);
// That of a run that has ended.
void app_show_outcome(App *app);
// These two also stop and start the intro.
void app_pause(App *app);
void app_resume(App *app);
// Starts play from the intro, paused or not. From the ending, it goes back to the result.
void app_skip_intro(App *app);
// The one that is on, or that would be.
Intro app_intro(const App *app);

// ---- From level to level (app_levels.c)

// The file of the level that follows this run, or NULL.
const char *app_next_file(const App *app);
// What the player takes there. It is the caller's to free.
Save app_loadout(const App *app);
// Whether the run has won the game, whose ending or credits are yet to be shown.
bool app_ending_is_due(const App *app);
void app_show_ending(App *app);
// Whether the last tick has set one, and the run goes on.
bool world_sets_checkpoint(const World *world);
// Takes it over, unless it is empty.
void app_keep_checkpoint(App *app, Save checkpoint);

// A sentence that says who caught or defeated the player. NULL unless the run is lost.
const char *app_loss_reason(const App *app);
// The enemy that the sentence names, to which the view turns; or NULL.
const Enemy *app_killer(const App *app);

typedef struct {
    bool raced;        // there is a ghost; without one the rest is zero
    Ticks rival_ticks; // the length of its run
    bool rival_won;    // its run ended in a win, whoever was faster
} RaceResult;

RaceResult app_race_result(const App *app);

#define RESULT_HOLD_SECONDS 1.0f
// Whether the run ended so lately that a key was surely meant for the game, and must not dismiss the result.
bool app_result_is_new(const App *app);

static inline bool app_is_watching(const App *app) {
    return !recording_is_empty(&app->open_options.watch);
}

// The weapons that the player can use now: a bit for each WeaponId.
unsigned app_weapons(const App *app);

bool app_takes_input(const App *app);
// Returns whether the key did anything. A number key that is not bound picks a weapon.
bool app_key(App *app, const char *key, bool down);
void app_act(App *app, Device device, Action action, bool down);
// By its number (weapon_of_number).
void app_pick_weapon(App *app, int number);
// One notch of the wheel: down for the next weapon, and up for the one before.
void app_wheel(App *app, bool is_down);
// A mouse or a finger moved: in degrees, before the player's sensitivity.
void app_look(App *app, float right, float down);
// Where a stick that walks, or one that looks, now stands.
void app_walk(App *app, Device device, Vec2 stick);
void app_steer(App *app, Vec2 stick);
// Lets go of everything, as when the window loses the focus.
void app_release(App *app);

bool app_world_is_running(const App *app);
// What the player does in the next tick.
Command app_take_command(App *app);
// Whether time matters. While it does not, the host can sleep.
bool app_is_moving(const App *app);
// `audio` hears each tick, and may be NULL. Only a recording that outgrows ten minutes allocates.
void app_advance(App *app, float seconds, Audio *audio);
Music app_music(const App *app);

// The map's own files that may be heard now, or NULLs: its music, and then each SoundId's.
enum { MUSIC_SLOT, SOUND_SLOTS = MAP_SOUND_LIMIT + 1 };
typedef struct {
    const char *slots[SOUND_SLOTS];
} SoundFiles;

SoundFiles app_sound_files(const App *app);

bool app_needs_drawing(const App *app);
View app_view(const App *app, const Frame *frame);
// `options` says what the device is like; the App fills in the rest.
// The view is drawn in `scene`. Unless that is `frame` itself, it is enlarged, so that the HUD stays sharp.
void app_draw(App *app, HudOptions options, Frame *scene, Frame *frame);

// What the page does to the running game, and learns of it.
#pragma once

#include "app/app.h"
#include "game/tally.h"
#include "platform/web/api/art.h"
#include "platform/web/api/report.h"

// In cells from the grid's top left corner, and degrees clockwise from north.
typedef struct {
    float x, y, angle;
} Viewpoint;

typedef struct {
    Screen screen; // intro, playing, paused or editor
    Difficulty difficulty;
    ByteList watch;             // a recording to play in place of the player, or empty
    const Viewpoint *start;     // in place of the map's own
    ByteList entry, checkpoint; // saves, as in OpenOptions; either may be empty
} RunOptions;

typedef struct {
    bool ok;                // if not, whatever was running is untouched
    OptionalString problem; // unless the report has it
    MapReport report;
    ArtList art;
} OpenResult;

typedef struct {
    Screen screen;
    const char *map;      // the file's name, or ""
    const char *map_hash; // as in RunSummary, or ""
    float x, y, angle, pitch, fov;
    int tick, frames;
    int health, ammo, weapons, shots;
    bool whole_map, watching, racing;
    int width, height; // of the picture, which is smaller than the canvas at a lowered resolution
    bool webgl;
    uint32_t memory; // the engine's, in bytes
} GameState;

typedef struct {
    OptionalString title, game_title;
    const char *map_hash; // in hexadecimal; best times belong to it
    Outcome outcome;
    OptionalString loss_reason;
    double seconds, par;  // no par is 0
    double rival_seconds; // of the ghost's win; 0 for none
    Tally tally;
    Difficulty difficulty;
    bool watching, in_intro;
    bool from_checkpoint, has_checkpoint;
    OptionalString next;           // the level that follows this run
    bool ending_is_due, has_ended; // the game's ending and credits can be shown now; they have begun
    StringList credits;
    Extras extras, offers; // those that are on, and those that would change anything
} RunSummary;

typedef struct {
    OptionalString problem; // if set, the rest means nothing
    const char *map;        // the file's name
    Extras extras;          // that the map needs, to watch or race it
    ByteList start;         // the save that the run began from, or empty
} RecordingInfo;

OpenResult web_open(MapSource source, RunOptions run);
// Reads the open map again, with other extras or newer files, and keeps the run.
OpenResult web_reload(MapSource source);
void web_close(void);
void web_pause(void);
void web_resume(void);
void web_retry(void);
void web_return_to_checkpoint(void);
void web_show_ending(void);
// Moves the player to the nearest free place. The run is no longer recorded.
bool web_move_player(Viewpoint to);
// Gives the run a recording to race against, or none if it is empty. Returns why it does not fit.
OptionalString web_race(ByteList recording);

GameState web_state(void);
const RunSummary *web_run(void);
// The best view along the run, as RGBA rows. Empty while no map is open.
ByteList web_run_picture(int width, int height);
// The text of each card of a story, an ending or credits.
StringList web_story_cards(const char *story);
// Saves: the last checkpoint, and what the player would carry to the next level. Either may be empty.
ByteList web_checkpoint(void);
ByteList web_loadout(void);
// The run so far as a .cubrec file. Empty if the player was put somewhere.
ByteList web_recording(void);
RecordingInfo web_recording_info(ByteList file);

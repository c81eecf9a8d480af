// The boundary between the engine and the page: all that the page can call, and every value that crosses.
// tools/site/generate_api.js turns this header into the page's TypeScript, so a mismatch fails the build.
//
//     bool, numbers, const char *, char[N]     boolean, number, string
//     OptionalString, const Struct *           the same, or null
//     an enum                                  its constants' names without their prefix: "turnLeft"
//     a struct, LIST(Type), Type[N], ByteList  an object, arrays, a Uint8Array
//     a pointer to an incomplete struct        a handle
//
// Arguments last until the call returns. A result lasts until web_end_call, which the page calls once it has
// copied it. If memory ran out on the way, the result means nothing and the page's call throws.
#pragma once

#include "app/app.h"
#include "bench/bench.h"
#include "convert/resize.h"
#include "edit/draw.h"
#include "edit/draw_heights.h"
#include "edit/paste.h"
#include "edit/texture.h"
#include "edit/tokens.h"
#include "edit/wire.h"
#include "files/path.h"
#include "files/sound_type.h"
#include "game/tally.h"
#include "generator/generator.h"
#include "guess/program.h"
#include "map/legend/option_rules.h"
#include "net/net.h"
#include "platform/gamepad.h"
#include "render/inspect.h"

#define LIST(Type)                                                                                           \
    struct {                                                                                                 \
        Type *items;                                                                                         \
        int count;                                                                                           \
    }

typedef const char *OptionalString;
typedef LIST(uint8_t) ByteList;
typedef LIST(const char *) StringList;
typedef LIST(Cell) CellList;
typedef LIST(Vec2) PointList;

// Limits that the page applies before it reads a file.
enum {
    LIMIT_MAP_BYTES = MAP_FILE_LIMIT,
    LIMIT_FILE_BYTES = IMAGE_FILE_LIMIT,
    LIMIT_PROJECT_ENTRIES = PROJECT_ENTRY_LIMIT,
    LIMIT_SOURCE_BYTES = SOURCE_FILE_LIMIT,
    LIMIT_IMAGE_SIDE = IMAGE_SIDE_LIMIT,
    LIMIT_MAP_SIDE = MAP_SIDE_LIMIT,
    LIMIT_SOUND_SECONDS = SOUND_SECONDS_LIMIT,
    LIMIT_PLAYERS = PLAYER_LIMIT,
};

// ---- Calls (reply.c)

bool web_out_of_memory(void);
void web_end_call(void);

// ---- The main loop (main.c)

typedef enum {
    PAGE_EVENT_SCREEN,
    PAGE_EVENT_NAVIGATE,
    PAGE_EVENT_FRAME,
    PAGE_EVENT_SOUND,
    PAGE_EVENT_CHECKPOINT,
    PAGE_EVENT_TOGETHER
} PageEventKind;

// What the engine tells the page unasked: the screen has changed, a gamepad moves through a menu, a frame
// was drawn, or web_own_sound, web_checkpoint or web_together_packets may have something new to say.
typedef struct {
    PageEventKind kind;
    Screen screen;
    Navigation navigation;
} PageEvent;

// The screen's unsafe edges, in CSS pixels.
typedef struct {
    float top, right, bottom, left;
} Insets;

// Call once the canvas is there.
void web_start(void);
// The size is in device pixels, and `density` is how many of them make a CSS pixel.
void web_resize(int width, int height, float density, Insets insets);
void web_set_hidden(bool hidden);
void web_set_context_lost(bool lost);
void web_start_sound(void);
// Says that sound files of the open map were written after it was opened.
void web_sounds_arrived(void);
void web_gamepad_connected(void);

// ---- A map's own music and sounds (sound.c)

typedef struct {
    StringList files; // in the engine's file system, or empty: the music, and then each SoundId's
    float music_gain;
    bool audible;
} OwnSound;

OwnSound web_own_sound(void);
SoundSignature web_sound_signature(const char *file);
// One channel of 16 bits, at the rate of the AudioContext. With no samples, the built-in sound plays again.
void web_set_sound(int id, ByteList samples);
// For a WAV that the browser refuses. Empty if the engine does too.
ByteList web_wav_as_pcm(const char *file);

// ---- Input and settings (input.c)

typedef enum { POINTER_MOUSE, POINTER_TOUCH } Pointer;

// `code` is a KeyboardEvent's. Returns whether the key is the game's.
bool web_key(const char *code, bool down, bool repeat);
void web_press(Pointer pointer, Action action, bool down);
void web_wheel(bool is_down);

typedef struct {
    int number;
    const char *name;
    bool in_hand, is_empty;
} OwnedWeapon;
typedef LIST(OwnedWeapon) OwnedWeaponList;

// Those of the player's that have a number.
OwnedWeaponList web_weapons(void);
void web_pick_weapon(int number);
// In degrees, before the player's sensitivity.
void web_look(float right, float down);
// The touch stick, each way from -1 to 1.
void web_walk(float right, float forward);
// Skips the intro, or pauses.
void web_escape(void);
void web_release_all(void);
// Says what prompts should name: the label of the key that uses things, or touch.
void web_describe_controls(const char *use_key, bool touch);
// False for the keys of the browser and the system.
bool web_can_bind(const char *code);

Settings web_settings(void);
// Takes lines of the desktop's settings file. A number is clamped, and a line that is wrong is ignored.
void web_set_settings(StringList lines);

// ---- Projects and their maps (mount.c, report.c)

// A project's folder in the page's file system. Its maps reach its files and the built-in art, and no others.
typedef struct Mount Mount;

// `listing` has the paths from `root`, one a line. A file need not be written until a map is known to use it.
Mount *web_mount(const char *root, const char *built_in_root, const char *listing);
void web_unmount(Mount *mount);

// A map file. Calls in a row that give the same values share one parse.
typedef struct {
    Mount *mount;
    const char *path;
    Extras extras;
    bool opens_game; // else the intro and the story that the map only inherits are left out
    int revision;    // the page changes it whenever it writes a file or mounts a project
} MapSource;

// A file that the engine found.
typedef struct {
    const char *path; // from the project's root, or from the built-in game's
    bool built_in;
} FileRef;
typedef LIST(FileRef) FileList;

typedef struct {
    Severity severity;
    const char *kind; // such as "unwinnable"
    bool breaks_strict;
    int line, column, length; // from 1, in characters; line 0 is the file as a whole
    const char *message;
    const char *excerpt; // the line, or the part of a long one that starts at `excerpt_column`
    int excerpt_column;
} ReportedDiagnostic;
typedef LIST(ReportedDiagnostic) DiagnosticList;

typedef struct {
    Cell cell;
    const char *facing; // N, E, S or W
} ReportedStart;

typedef struct {
    int line;
    CellList path; // where the way out starts, turns and ends
} ReportedLeak;

typedef struct {
    bool playable, strict, has_grid, has_extra_starts;
    const ReportedStart *start;
    const ReportedLeak *leak;
    FileList files;
    StringList missing; // paths as the map spells them
    StringList broken;  // the project's files that hold no picture
    StringList unknown; // symbols
    OptionalString next;
    DiagnosticList diagnostics;
    DiagnosticList game_diagnostics; // of `game_file`
    OptionalString game_file;
} MapReport;

typedef struct {
    const char *symbol;
    int line;               // 0 unless it is the map's own
    const char *kind;       // the line's word for it
    OptionalString variant; // which enemy or item, or the colour of a key or a lock
    const FileRef *picture; // the first that the line names
} LegendLine;
typedef LIST(LegendLine) Legend;

typedef struct {
    const char *symbol;
    TileKind kind;
    const FileRef *picture, *floor, *ceiling;
    FrameLayout layout; // of `picture`
    Color lamp;         // 0 for none
} ReportedTile;
typedef LIST(ReportedTile) TileList;

typedef struct {
    int width, height;
    ByteList cells; // indexes into `tiles`, row by row
    TileList tiles;
    Legend legend;
    const FileRef *walls[COMPASS_POINTS], *sky;
    Color floor, ceiling; // 0 where `F` or `C` names a picture
} MapContents;

// The files that a map uses. None of them is opened.
FileList web_map_files(MapSource source);
// The same, after opening any guessed pictures, since a broken one makes way for another. Empty if there are
// none.
FileList web_map_files_opened(MapSource source);
// What only the strict rules forbid is a note, and so is a guess, which has a screen of its own.
MapReport web_map_report(MapSource source);
// Whether it is a map at all, whatever is wrong with it.
bool web_map_has_grid(MapSource source);
MapContents web_map_contents(MapSource source);
// How the map cuts one of its pictures into frames.
FrameLayout web_map_frames(MapSource source, FileRef picture);
// RGBA, row by row. Empty for a map that cannot be played.
ByteList web_map_thumbnail(MapSource source, int width, int height);

// ---- A project as a whole (project.c)

typedef struct {
    const char *folder; // with its closing slash; empty for the root
    StringList sources; // from that folder
} ProgramFiles;
typedef LIST(ProgramFiles) ProgramList;

typedef struct {
    bool playable;
    int merit;
    OptionalString game_file;   // the game.cubcast that holds for it
    OptionalString first, next; // the game's first level, and the one after this
    OptionalString title;
    StringList exits; // the levels that its `next=` options lead to
} MapRank;

typedef struct {
    const char *written; // its path as the line spells it
    OptionalString path; // from the project's root; null if there is no such map, or an earlier line has it
    const char *story;
    bool secret;
    int line;
} LevelInfo;
typedef LIST(LevelInfo) LevelList;

typedef struct {
    bool health, weapons, ammo;
} Carry;

typedef LIST(NamedPath) NamedPaths;

// What a game.cubcast says of its game. A text that it lacks is empty.
typedef struct {
    const char *file; // from the project's root
    const char *name, *about, *opening, *ending, *credits;
    const FileRef *cover;
    Carry carry;
    LevelList levels;     // its `LEVEL` lines
    OptionalString first; // what `FIRST` names, or else the first level that is not secret
    DiagnosticList diagnostics;
} GameInfo;

// From names alone: the programs in a project, and the sources worth reading of each.
ProgramList web_programs(Mount *mount);
// The evidence.cubcast of the program in this folder, whose sources must have been written.
ByteList web_evidence(Mount *mount, const char *folder);
// Whether its name or folder calls a map deliberately broken.
bool web_map_is_test(const char *path);
// The higher, the sooner a map is worth reading.
int web_map_name_merit(const char *path);
MapRank web_map_rank(MapSource source);
// The levels and the cover that a map and its game name, whether or not they are there.
NamedPaths web_named_paths(MapSource source);
// The game of this map, or null. The source may also be a game.cubcast itself.
const GameInfo *web_game(MapSource source);
// The game.cubcast that makes this map play the same without its project; empty if it needs none.
ByteList web_game_file(MapSource source);
// The paths on lines that only the map's own program understands, for a guess to make sense of.
StringList web_stray_paths(MapSource source);

// ---- What a map's symbols and keys stand for, and the user's answers (art.c)

// In the order of the layers, with an answer being a line of game.cubcast.
typedef enum { REASON_MAP, REASON_ANSWER, REASON_GAME, REASON_GUESS, REASON_DEFAULT } Reason;

typedef struct {
    const char *name;                    // how its line starts: `DEF x`, or a key such as `SKY`
    const char *value;                   // the rest of that line, or what a line would say of the default
    const char *symbol, *kind, *picture; // the parts of those two, or empty
    Reason reason;
    int line;
    const char *comment; // above its line
    FileList files;      // of its picture or music
    bool stands_in;      // built-in art shows, which no line asks for
} Art;
typedef LIST(Art) ArtList;

typedef struct {
    ByteList pixels; // RGBA squares, one after the other
    float fps;
    float aspect; // the width that a frame really has, over its height
} Frames;

typedef struct {
    const char *name, *value; // as in Art
    bool is_answer;
} GameLine;
typedef LIST(GameLine) GameLines;

// The symbols in the grid, and then the keys.
ArtList web_map_art(MapSource source);
// As the game shows them. `option` names a further picture of a legend line, or is empty.
Frames web_art_frames(MapSource source, const char *name, const char *option, int side);
// The value with another kind or picture. Null keeps that part, and an empty picture is the built-in one.
const char *web_change_meaning(GameLine line, OptionalString kind, OptionalString picture);
// These two take the text of a game.cubcast. An empty value removes the line.
GameLines web_game_lines(ByteList text);
ByteList web_set_answer(ByteList text, GameLine line);

// ---- The running game (play.c)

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

// ---- Playing together (together.c). net/net.h says what each step means. After any of these calls there may
// be packets to send. All but the first do nothing while no game together is open.

enum { LIMIT_SECRET_BYTES = NET_SECRET_SIZE, SECOND_TICKS = TICKS_A_SECOND };

typedef struct {
    bool is_host;
    ByteList secret, token; // each of LIMIT_SECRET_BYTES
    Profile profile;
} TogetherSelf;

typedef struct {
    PacketKind kind;
    int link;
    ByteList bytes;
} OutgoingPacket;
typedef LIST(OutgoingPacket) PacketList;

typedef struct {
    int slot;
    Profile profile;
    float x, y, angle;
    int health, score, falls;
    bool present, down, is_viewer, is_winner;
} PlayerState;
typedef LIST(PlayerState) PlayerList;

typedef struct {
    const char *name;
    Color color;
} ColorChoice;
typedef LIST(ColorChoice) ColorChoices;

void web_together_open(TogetherSelf self);
// Says goodbye in the packets that it returns. A run goes on, with this player alone in it.
PacketList web_together_close(void);
const NetStatus *web_together_status(void);
void web_together_set_profile(Profile profile);
void web_together_set_secret(ByteList secret);
int web_together_connect(void);
void web_together_disconnect(int link);
void web_together_receive(int link, bool reliable, ByteList bytes);
PacketList web_together_packets(void);
// Runs the ticks that are due. Frames do so too, but there are none in a hidden tab or outside a round.
void web_together_step(void);
void web_together_offer(Offer offer);
void web_together_remove(int slot);
// Call right after web_open has opened the offer's map with its extras. The run becomes this player's part in
// the round, until another map is opened or this one is closed. It goes on while it is paused, and cannot be
// retried, reloaded or raced. The host's `entry` is what everybody begins with. Returns why not, or null.
OptionalString web_together_enter(void);

// All who have been in the run, by slot. One, in a run alone.
PlayerList web_players(void);
ColorChoices web_player_colors(void);

// ---- The rays of the picture on the screen (rays.c)

typedef LIST(RayStep) RaySteps;

// One column's ray, with the inputs that give it, named as the tutorials name them.
typedef struct {
    int column, width;
    Vec2 position, gaze, plane;
    float fov, camera_x;
    Vec2 direction, deltas;
    RaySteps steps; // the first of `step_count`
    int step_count;
    Vec2 hit;
    float distance, wall_height;
    int texture_column, texture_width;
    bool ignores_heights; // which the map has
} Ray;

typedef LIST(TileKind) TileKindList;

// A part of the world as it stands now. Secret walls are floor in `kinds`, since they move.
typedef struct {
    TileKindList kinds;     // row by row
    PointList secret_walls; // their top left corners
} WorldArea;

// `across` runs from 0 at the picture's left edge to 1 at its right.
const Ray *web_ray(float across);
// Where so many rays end, from the left edge to the right.
PointList web_ray_ends(int count);
WorldArea web_world_area(Cell corner, int width, int height);

// ---- Editing (edit.c). Each gives a map's new text, and keeps the bytes that it need not change.

typedef struct {
    Tool tool;
    CellList cells;
    const char *symbol; // empty to erase
    TileKind kind;
} BrushStroke;

typedef struct {
    ByteList text; // empty if the grid would pass its limit
    Cell shift;    // how far the old cells have moved
} StrokeResult;

typedef struct {
    StringList keys;          // that a plain cub3D does not know
    StringList walls, floors; // the symbols that become each
    FileList files;           // that the map's own text names
    bool heights;
} ExportLosses;

typedef struct {
    FileRef file;
    const char *path;
} NewPath;
typedef LIST(NewPath) NewPaths;

// A ledge is an edge of a cell that cannot be walked over both ways.
enum { LEDGE_EAST = 1, LEDGE_SOUTH = 2, HEIGHT_UNITS = HEIGHT_ONE };

StrokeResult web_draw_stroke(MapSource source, BrushStroke brush);
ByteList web_draw_heights(MapSource source, HeightStroke stroke);
// Three 16-bit numbers a cell: its floor and its roof as Heights, and its LEDGE flags. A wall's floor is its
// top, and under open sky the roof is the lowest number. Empty for a map without heights.
ByteList web_map_heights(MapSource source);
// The cells that a line between two would paint.
CellList web_line_cells(Cell from, Cell to);
// These two give an empty text where they cannot help.
ByteList web_repair_leaks(ByteList text);
ByteList web_define_symbol(ByteList text, const char *symbol, const char *meaning);
ByteList web_keep_first_start(MapSource source);
// The text of the map, or of its game.cubcast.
ByteList web_with_built_in_art(MapSource source, Origin text);
ByteList web_with_paths(MapSource source, NewPaths paths);
// As the mandatory part of cub3D knows maps. `walls` has four paths: north, east, south and west.
ByteList web_plain_map(MapSource source, StringList walls);
ExportLosses web_export_losses(MapSource source);

// ---- The Select and Wire tools (arrange.c)

typedef LIST(ClipSymbol) ClipSymbols;

// A GridClip. The first byte of each cell is an index into `symbols`.
typedef struct {
    int width, height;
    ByteList cells;
    ClipSymbols symbols;
    const char *inner_tags;
} Clipping;

// A Paste. Unless `under` is empty, it goes into that earlier text of the map, so that a selection can pass
// over cells and leave them as they were.
typedef struct {
    ByteList under;
    const Area *taken;
    const Clipping *clip;
    Cell corner;
    PasteKind kind;
} Placement;

typedef struct {
    ByteList text;
    Cell shift;             // how far the old cells have moved
    OptionalString problem; // if set, the rest means nothing
} EditResult;

typedef LIST(Wire) WireList;
typedef LIST(Effect) EffectList;

// A WireEnd.
typedef struct {
    CellList cells;
    bool can_fire;
    EffectList effects;
} WireHold;

// NULL for an area with too many symbols.
const Clipping *web_copy(MapSource source, Area area);
Clipping web_turn(Clipping clipping, Turn turn);
EditResult web_paste(MapSource source, Placement placement);
WireList web_map_wires(MapSource source);
WireHold web_wire_end(MapSource source, Cell cell, const Area *selection);
EditResult web_connect(MapSource source, Connection connection);
EditResult web_disconnect(MapSource source, const char *cause, const char *effect);
// The cell whose symbol stands at this place of the text, or NULL.
const Cell *web_cell_at(MapSource source, int line, int column);

// ---- The lines of a header, as the fields of forms (forms.c)

// src/edit/fields.h has their names.
typedef struct {
    const char *name, *value;
    FileList files; // that it names
} LineField;
typedef LIST(LineField) LineFields;

// Null takes a field out, and an option without a value is empty.
typedef struct {
    const char *name;
    OptionalString value;
} FieldChange;
typedef LIST(FieldChange) FieldChanges;

typedef struct {
    const char *name, *value; // as in Art
    Reason reason;
    int line;
    LineFields fields;
    StringList words; // of a key's value, as written
} HeaderLine;
typedef LIST(HeaderLine) HeaderLines;

typedef struct {
    const char *name;
    ValueType type;
    float low, high;
    float usual; // the number that holds without it, or 0
    StringList choices;
} OptionInfo;
typedef LIST(OptionInfo) OptionList;

enum {
    LIMIT_NAME_LENGTH = NAME_LIMIT,
    LIMIT_HINT_LENGTH = HINT_LIMIT,
    LIMIT_STORY_LENGTH = STORY_LIMIT,
    LIMIT_LEVELS = GAME_LEVEL_LIMIT,
    LIMIT_BRUSHES = MAP_LEGEND_LIMIT,
};

// The lines that hold in a map, whichever text they are from, and what its other symbols mean by default.
HeaderLines web_map_lines(MapSource source);
// Of a line that no map has, so they name no files.
LineFields web_line_fields(const char *name, const char *value);
// The options that do something on a kind, such as `enemy hunter`.
OptionList web_kind_options(const char *kind);
// The parts of a list, such as the cards of a story between their `|`.
StringList web_list_items(const char *list, const char *separator);
// The value with these fields changed, and the rest as it was typed.
const char *web_with_fields(const char *name, const char *value, FieldChanges changes);
// The text of a map or a game.cubcast, with this value on the line of that name. An empty one removes it.
ByteList web_set_line(ByteList text, Origin origin, const char *name, const char *value);
// The text of a game.cubcast, with these levels. One that has a `line` stays as that line was typed.
ByteList web_set_levels(ByteList text, LevelList levels);
// The map's text, with floor or wall in the place of this symbol.
ByteList web_erase_symbol(MapSource source, const char *symbol);

// ---- The map language, for the text editor (language.c)

typedef struct {
    bool in_grid, after_map, after_heading;
} LineState;

typedef struct {
    Token token;
    int end; // in UTF-16 units
} TokenRun;
typedef LIST(TokenRun) TokenRuns;

typedef struct {
    TokenRuns runs;
    LineState state; // for the next line
} TokenizedLine;

typedef struct {
    const char *name, *help;
    OptionalString takes;
    StringList choices;
} WordInfo;
typedef LIST(WordInfo) WordList;

typedef struct {
    const char *typed; // the end of the line that a choice replaces
    WordList words;
    bool pictures, sounds; // whether their paths may stand here
} Completions;

TokenizedLine web_tokenize(const char *line, LineState state);
// What may follow this start of a line.
Completions web_complete(const char *line);
// The kinds that a legend line may give.
WordList web_legend_kinds(void);

// ---- Pictures (pictures.c). Each takes a file's bytes, and gives nothing if they hold no picture.

typedef struct {
    ByteList pixels; // RGBA
    FrameLayout layout;
    float aspect; // as in Frames, but of the whole picture
} Swatch;

// The first frame as a square. Without a layout, the picture's shape decides, as it can for the built-in art.
Swatch web_picture_swatch(ByteList file, const FrameLayout *layout, int side);
// An XPM whose frames are at most `side` pixels on their shorter side.
ByteList web_picture_shrink(ByteList file, FrameLayout layout, int side);
// An XPM for MiniLibX.
ByteList web_picture_export(ByteList file, FrameLayout layout);

// ---- Images to XPM (convert.c). These calls are not in the engine, but in the converter's worker.

typedef struct {
    const char *size, *colors; // as typed for `cubcast convert`; empty for the default
    bool square;
} ConvertChoices;

typedef struct {
    ImageSize size;
    ByteList pixels; // RGBA
} Preview;

typedef struct {
    OptionalString problem;  // if set, there is no result
    bool browser_may_decode; // the problem is a format such as WebP
    ImageSize source, size;
    int colors;
    ByteList xpm;
    Preview preview;
} ConvertedImage;

// What is wrong with the choices, or null.
OptionalString web_convert_objection(ConvertChoices choices);
ConvertedImage web_convert(ByteList file, ConvertChoices choices);
// A name for each file's XPM. No two are the same.
StringList web_convert_names(StringList paths);

// ---- A published game's cover (cover.c)

typedef struct {
    ByteList jpeg; // empty for a file that holds no picture, or a map that cannot be played
    int width, height;
} Cover;

Cover web_cover_of_picture(ByteList file);
Cover web_cover_of_map(MapSource source);

// ---- Generated maps (generate.c) and the benchmark (bench.c)

typedef struct {
    const char *scene;
    bool classic;
    BenchResult times;
} BenchRow;

// Empty if the size is out of range.
const char *web_generate(GeneratorOptions options);
// The level of a day such as 2027-01-03. Empty if that is no date.
const char *web_generate_day(const char *date);
// Times one scene in one look; NULL past the last. All the built-in art must have been written.
const BenchRow *web_bench(Mount *built_in, int index, int width, int height);

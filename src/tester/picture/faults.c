#include "tester/picture/faults.h"

#include "base/numbers.h"
#include "tester/picture/room.h"

#include <string.h>

#define SKEW_LIMIT 0.2f     // in radians
#define SHIFT_LIMIT 0.2f    // of a texture along its wall, in cells
#define BULGE_LIMIT 0.012f  // of a wall's height
#define SQUEEZE_LIMIT 0.82f // of the height that a close wall should have
#define SLIDE_LIMIT 0.05f   // of a close wall's height
#define CLOSE_HEIGHT 1.3f   // in windows

typedef struct {
    Verdict verdict;
    const char *detail;
} Finding;

// One view under judgement.
typedef struct {
    const Evidence *evidence;
    const Survey *survey;
    Compass facing;
    Arena *arena;
} Subject;

static const Finding FINE = {VERDICT_PASS, NULL};

static Finding fault_if(bool is_wrong, const char *detail) {
    return is_wrong ? (Finding){VERDICT_FAIL, detail} : FINE;
}

static Finding unjudged(const char *why) {
    return (Finding){VERDICT_UNJUDGED, why};
}

bool faces_step(const Survey *survey) {
    return survey->shape == SHAPE_STEP && fabsf(survey_skew(survey, NEAR_DISTANCE)) < SKEW_LIMIT;
}

// The step would show within this span, also to a player who starts at a corner of its cell.
static bool faces_flat_wall(const Survey *survey) {
    float reach = 1.1f * fabsf(survey->cell_width), middle = (float)survey->width / 2;
    const Slice *slices = survey->slices.items;
    return survey->shape == SHAPE_FLAT && reach > 0 && slices[survey->wall.first].x < middle - reach &&
           slices[survey->wall.last].x > middle + reach &&
           fabsf(survey_skew(survey, FAR_DISTANCE)) < SKEW_LIMIT / 2;
}

static bool any_faces_step(const Evidence *evidence) {
    for (Compass way = NORTH; way < COMPASS_POINTS; way++)
        if (faces_step(&evidence->views[way])) return true;
    return false;
}

static const char *describe_other_wall(Subject subject) {
    int side = (int)subject.survey->wall.side, way = reads_keys_as_faces(subject.evidence) ? side ^ 2 : side;
    if (way == (int)subject.facing || !any_faces_step(subject.evidence))
        return "the view is of another wall than the one ahead";
    return arena_printf(subject.arena, "the view is of the wall to the %s, going by its texture",
                        COMPASS_WORDS[way]);
}

// A mouse or a narrow view would spoil every start alike, so one good start makes the others' faults sure.
static Finding judge_start(Subject subject) {
    const Survey *survey = subject.survey;
    if (faces_step(survey)) return FINE;
    if (survey->shape == SHAPE_NONE) return unjudged("the walls do not show the test textures");
    if (faces_flat_wall(survey)) return (Finding){VERDICT_FAIL, describe_other_wall(subject)};
    bool askew = fabsf(survey_skew(survey, NEAR_DISTANCE)) >= SKEW_LIMIT;
    if (askew && subject.evidence->pointer_is_still && any_faces_step(subject.evidence))
        return (Finding){VERDICT_FAIL, "the player starts at an angle to the walls"};
    return unjudged(askew ? "the view starts at an angle, which the mouse may cause"
                          : "the end of the wall ahead is hidden, or out of view");
}

static Finding judge_view_mirrored(Subject subject) {
    return fault_if(subject.survey->opening < 0, "the opening on the right is drawn on the left");
}

bool reads_keys_as_faces(const Evidence *evidence) {
    int lead = 0;
    for (int way = 0; way < COMPASS_POINTS; way++) {
        int side = (int)evidence->views[way].wall.side;
        if (faces_step(&evidence->views[way])) lead += (side == (way ^ 2)) - (side == way);
    }
    return lead > 0;
}

static Finding judge_side(Subject subject) {
    Label due = (Label)(reads_keys_as_faces(subject.evidence) ? subject.facing ^ 2 : subject.facing);
    Label shown = subject.survey->wall.side;
    return fault_if(shown != due, arena_printf(subject.arena, "the wall has %s's texture in place of %s's",
                                               WALL_KEYS[shown], WALL_KEYS[due]));
}

static Finding judge_mirrored(Subject subject) {
    if (subject.survey->opening < 0) return unjudged("the whole view is mirrored");
    if (subject.survey->cell_width == 0) return unjudged("the texture's stripes do not show");
    return fault_if(subject.survey->cell_width < 0, "the wall's texture is mirrored");
}

static Finding judge_upside_down(Subject subject) {
    if (subject.survey->slices.sideways)
        return (Finding){VERDICT_FAIL, "the wall's texture lies on its side"};
    return fault_if(subject.survey->upside_down, "the wall's texture is upside down");
}

static Finding judge_shifted(Subject subject) {
    const Survey *survey = subject.survey;
    if (survey->blur >= fabsf(survey->cell_width) * SHIFT_LIMIT / 2)
        return unjudged("the wall's end is hidden");
    float shift = remainderf((survey->edge - survey->seam) / survey->cell_width, 1);
    return fault_if(fabsf(shift) > SHIFT_LIMIT, "the texture does not end where the wall does");
}

static Finding judge_floor(Subject subject) {
    Label above = subject.survey->above.label, below = subject.survey->below.label;
    if (above == LABEL_NONE || below == LABEL_NONE)
        return unjudged(arena_printf(subject.arena,
                                     "the %s has neither of the map's colours, and may be a picture",
                                     above == LABEL_NONE ? "ceiling" : "floor"));
    if (above == below) return (Finding){VERDICT_FAIL, "the floor and the ceiling have the same colour"};
    return fault_if(above == LABEL_FLOOR, "the floor and the ceiling are swapped");
}

// A sky picture may have a swapped colour's hue by chance, so both backdrops must agree.
static Finding judge_channels(Subject subject) {
    const Survey *survey = subject.survey;
    int walls = survey->slices.channel_order;
    int backdrops =
        survey->above.channel_order == survey->below.channel_order ? survey->above.channel_order : 0;
    const char *place = !backdrops ? "on the walls" : walls ? "everywhere" : "on the floor and the ceiling";
    return fault_if(walls || backdrops, arena_printf(subject.arena, "%s %s",
                                                     channel_order_words(walls ? walls : backdrops), place));
}

// Rays that advance in small steps leave a wall's edges ragged, which is no curve.
static Finding judge_fish_eye(Subject subject) {
    const Survey *survey = subject.survey;
    float bulge = survey->bulge, noise = float_max(1, 2 * survey->roughness);
    return fault_if(fabsf(bulge) > float_max(BULGE_LIMIT * survey->wall_height, noise),
                    bulge > 0 ? "a flat wall bulges in the middle" : "a flat wall sags in the middle");
}

// A cell keeps its proportions at any distance. 0 if they are not known.
static float due_close_height(const Evidence *evidence) {
    const Survey *far = &evidence->views[evidence->close_facing], *close = &evidence->views[VIEW_CLOSE];
    if (!faces_step(far) || far->cell_width == 0 || close->shape != SHAPE_FLAT) return 0;
    return far->wall_height * fabsf(close->cell_width / far->cell_width);
}

bool is_close_enough(const Evidence *evidence) {
    return due_close_height(evidence) > CLOSE_HEIGHT * (float)evidence->views[VIEW_CLOSE].height;
}

static Finding judge_squeezed(Subject subject) {
    return fault_if(subject.survey->wall_height < SQUEEZE_LIMIT * due_close_height(subject.evidence),
                    "up close, the texture is squeezed into the window's height");
}

static Finding judge_slides(Subject subject) {
    const Survey *far = &subject.evidence->views[subject.facing];
    if (far->upside_down != subject.survey->upside_down)
        return unjudged("too little of the close wall shows");
    float drop = subject.survey->horizon - far->horizon;
    return fault_if(fabsf(drop) > SLIDE_LIMIT * subject.survey->wall_height,
                    drop > 0 ? "up close, the texture slides down the wall"
                             : "up close, the texture slides up the wall");
}

static const struct {
    const char *name, *rule;
    Finding (*judge)(Subject subject);
    const char *cause;
} CHECKS[CHECK_COUNT] = {
    {"start-direction", "The player starts facing the way of its letter", judge_start,
     "North is the top of the file, and y grows downwards: N is the direction (0, -1), and E is (1, 0)."},
    {"view-mirrored", "What is on the player's right is drawn on the right", judge_view_mirrored,
     "The camera plane points left, or the rays sweep from right to left. For the direction (x, y), the "
     "plane goes along (-y, x)."},
    {"wall-sides", "Each side of a wall has its own texture", judge_side,
     "The test of the ray's direction is reversed for one axis, or the textures are stored in another order "
     "than they are used. NO may be the wall seen looking north or the face that looks north, but all four "
     "keys must be read the same way."},
    {"wall-mirrored", "A texture reads from left to right", judge_mirrored,
     "The texture's column must be flipped, as width - 1 - x, for rays that go south or west, and for no "
     "others."},
    {"wall-upside-down", "A texture stands upright", judge_upside_down,
     "The texture's row is counted from the wall's bottom, or x and y are exchanged where its pixel is "
     "read."},
    {"wall-shifted", "A texture stays in place on its wall", judge_shifted,
     "The texture's column must come from the fraction of the point that the ray hit: the player's position "
     "plus the ray times its length, scaled by the texture's own width."},
    {"floor-and-ceiling", "F colours the floor and C the ceiling", judge_floor,
     "Row 0 is the top of the window, so the ceiling is drawn first. Or the parser stores F and C in each "
     "other's place."},
    {"color-channels", "Colours keep their red, green and blue", judge_channels,
     "MiniLibX takes a pixel as 0xRRGGBB, so its bytes in memory are blue, green, red. MLX42 takes "
     "0xRRGGBBAA, and its textures' bytes are red, green, blue, alpha."},
    {"fish-eye", "A flat wall has straight edges", judge_fish_eye,
     "A wall's height must come from its distance along the view: the ray's length times the cosine of its "
     "angle to the view, once. A camera plane's perpendicular distance has that already."},
    {"close-squeezed", "A wall that is taller than the window is cropped", judge_squeezed,
     "The wall's height is cut to the window's before the texture's step is worked out. Cut only the rows "
     "that are drawn."},
    {"close-slides", "A wall that is taller than the window keeps its texture in place", judge_slides,
     "The texture starts at its row 0 although the wall's top is above the window. Skip the rows that are "
     "cut off: start at (first row drawn - wall's top) * step."},
};

static Result result_of(Check check, Finding finding) {
    return (Result){.name = CHECKS[check].name,
                    .rule = CHECKS[check].rule,
                    .verdict = finding.verdict,
                    .expected = "right",
                    .got = finding.verdict == VERDICT_FAIL   ? "wrong"
                           : finding.verdict == VERDICT_PASS ? "right"
                                                             : "unknown",
                    .detail = finding.detail,
                    .cause = finding.verdict == VERDICT_FAIL ? CHECKS[check].cause : NULL};
}

static Finding judge_close(Check check, const Evidence *evidence, Arena *arena) {
    if (!is_close_enough(evidence)) return unjudged("no wall taller than the window could be measured");
    return CHECKS[check].judge(
        (Subject){evidence, &evidence->views[VIEW_CLOSE], evidence->close_facing, arena});
}

static Finding judge_far(Check check, const Evidence *evidence, Compass facing, Arena *arena) {
    const Survey *survey = &evidence->views[facing];
    if (check != CHECK_START && !faces_step(survey)) return unjudged("the wall ahead was not seen");
    return CHECKS[check].judge((Subject){evidence, survey, facing, arena});
}

static bool are_alike(Finding a, Finding b) {
    return a.verdict == b.verdict && a.detail && b.detail && strcmp(a.detail, b.detail) == 0;
}

// "starting south or west, the wall's texture is mirrored", for each detail of this verdict.
static const char *describe(const Finding findings[COMPASS_POINTS], Verdict verdict, Arena *arena) {
    const char *text = NULL;
    bool told[COMPASS_POINTS] = {0};
    for (int first = 0; first < COMPASS_POINTS; first++) {
        if (told[first] || findings[first].verdict != verdict) continue;
        const char *ways = COMPASS_WORDS[first], *clause = findings[first].detail;
        int count = 1;
        for (int way = first + 1; ways && way < COMPASS_POINTS; way++) {
            if (!are_alike(findings[first], findings[way])) continue;
            ways = arena_printf(arena, "%s or %s", ways, COMPASS_WORDS[way]);
            told[way] = true;
            count++;
        }
        if (ways && clause && count < COMPASS_POINTS)
            clause = arena_printf(arena, "starting %s, %s", ways, clause);
        text = text && clause ? arena_printf(arena, "%s; %s", text, clause) : clause;
    }
    return text;
}

// The check of the start tells of any view that is missing. The others go by the views that there are.
static int gravity(Check check, Finding finding) {
    if (finding.verdict == VERDICT_FAIL) return 2;
    return finding.verdict == (check == CHECK_START ? VERDICT_UNJUDGED : VERDICT_PASS);
}

Result judge_picture(Check check, const Evidence *evidence, int *view, Arena *arena) {
    *view = VIEW_CLOSE;
    if (check >= CHECK_SQUEEZED) return result_of(check, judge_close(check, evidence, arena));
    Finding findings[COMPASS_POINTS];
    *view = NORTH;
    for (Compass way = NORTH; way < COMPASS_POINTS; way++) {
        findings[way] = judge_far(check, evidence, way, arena);
        if (gravity(check, findings[way]) > gravity(check, findings[*view])) *view = (int)way;
    }
    Verdict verdict = findings[*view].verdict;
    return result_of(check,
                     verdict == VERDICT_PASS ? FINE : (Finding){verdict, describe(findings, verdict, arena)});
}

// A line starts with its sign. In it, `@name` is a picture, `$` the stage, `^` the facing and `*` the cue;
// `&` is what the style has overhead, and `!` what it has over a doorway.
// A stage's tags are `lock`, `wave` and `open`.
#include "generator/tide_legend.h"

#include <string.h>

typedef struct {
    const char *overhead, *lintel;
    const char *lines[9]; // they come before the common ones
} Style;

// clang-format off
// NOLINTBEGIN(bugprone-suspicious-missing-comma): lines are joined from their parts
#define WARM " glow light=130,95,45 radius=4"
#define HOUSE(picture, colour, height) \
    "wall @" picture " height=" height " upper=@" colour "-upper crown=@roof glow"
#define TOWN(colour, height) { \
    "ceiling=sky", "roof=2 height=3 side=@roof", \
    {"# " HOUSE("white", "white", "3"), "% " HOUSE("white-window", "white", "3"), \
     "B " HOUSE(colour "-window", colour, height), \
     "M wall @stall height=2 crown=@roof-dormer" WARM, \
     "? secret @white-loose height=3 side=@white-upper crown=@roof", \
     ". floor floor=@cobbles side=@quay &", "p decor @crates solid"}}
#define HALL_LAMP "l decor @lamp-long hanging size=1.5 glow light=140,105,55 radius=6"
#define COLUMN(height) "I decor @column-tall solid size=" height

static const Style STYLES[TIDE_STYLES] = {
    [STYLE_QUAY] = {
        "ceiling=sky", "roof=1.5 height=2 side=@seawall-top",
        {"# wall height=2 crown=@seawall-top", "% wall @seawall-lamp height=2 crown=@seawall-top" WARM,
         "B " HOUSE("white-window", "white", "3"), "M wall @seawall-buoy height=2 crown=@seawall-top",
         "? secret @seawall-loose height=2 side=@seawall-top", "p decor @lobster-pots solid"}},
    [STYLE_BLUE_TOWN] = TOWN("blue", "2"),
    [STYLE_MINT_TOWN] = TOWN("mint", "4"),
    [STYLE_BOATHOUSE] = {
        "ceiling=@rafters roof=3 height=4", "roof=2 height=4 side=@planks crown=@roof",
        {"# wall @planks height=4 crown=@roof", "% wall @planks-window height=4 crown=@roof glow",
         "B wall @planks-net height=4 upper=@planks crown=@roof", "M wall @planks-net height=4 upper=@planks",
         "? secret @planks-loose height=4 side=@planks", ". floor floor=@boardwalk side=@piles &",
         "= floor floor=@flagstones side=@quay &", HALL_LAMP, COLUMN("3")}},
    [STYLE_CANNERY] = {
        "ceiling=@rafters roof=3 height=4", "roof=2 height=4 side=@brick-upper crown=@brick-top",
        {"# wall @brick height=4 upper=@brick-upper crown=@brick-top",
         "% wall @brick height=4 upper=@brick-window crown=@brick-top glow",
         "B wall @tins height=4 upper=@brick-upper crown=@brick-top",
         "M wall @conveyor frames=4 height=4 upper=@pipes",
         "? secret @brick-loose height=4 side=@brick-upper", ". floor floor=@floor-tiles side=@quay &",
         HALL_LAMP, COLUMN("3")}},
    [STYLE_PUMP_HOUSE] = {
        "ceiling=@girders roof=4 height=5", "roof=2 height=5 side=@iron-upper crown=@iron-top",
        {"# wall @iron height=5 upper=@iron-upper crown=@iron-top",
         "% wall @iron-lamp height=5 upper=@pipes crown=@iron-top" WARM,
         "B wall @gauges height=5 upper=@pipes crown=@iron-top glow", "M wall @boiler height=5 upper=@pipes" WARM,
         "? secret @iron-loose height=5 side=@iron-upper", ". floor floor=@plate side=@quay &",
         "p decor @pump frames=4 solid size=1.3", HALL_LAMP, COLUMN("4")}},
    [STYLE_CISTERN] = {
        "ceiling=@vault roof=3 height=4", "roof=2 height=4 side=@seawall-upper crown=@seawall-top",
        {"# wall @cistern height=4 upper=@seawall-upper crown=@seawall-top",
         "% wall @cistern height=4 upper=@cistern-arch crown=@seawall-top glow",
         "B wall @cistern-arch height=4 crown=@seawall-top glow",
         "M wall @cistern-outfall frames=4 height=4 upper=@seawall-upper glow light=30,130,100 radius=4",
         "? secret @cistern-loose height=4 side=@seawall-upper", "p decor @valve frames=4 solid",
         HALL_LAMP, COLUMN("3")}},
};

static const char *const COMMON_LINES[] = {
    ". floor floor=@flagstones side=@quay &",
    "= floor floor=@boardwalk side=@piles &",
    "~ floor floor=@water frames=4 fps=5 level=-0.5 gloss &",
    "- floor floor=@flagstones side=@steps level=-0.25 &",
    "1 floor floor=@flagstones side=@steps level=0.25 &",
    "2 floor floor=@flagstones side=@steps level=0.5 &",
    "3 floor floor=@flagstones side=@steps level=0.75 &",
    ": floor floor=@flagstones side=@seawall-top level=1 &",
    "_ floor floor=@flagstones ceiling=@rafters !",
    "| wall @seawall-upper height=0.3 side=@flagstones",
    "/ wall @seawall-upper height=1.2 side=@flagstones",
    "  wall @water level=-1 height=-0.5 side=@water",
    "W wall @seawall-upper height=3 crown=@seawall-top",
    "T wall @tower height=12 upper=@tower-upper crown=@lamp-room glow",
    "l decor @lamp-post solid size=1.4" WARM,
    "I decor @bollard",
    "p decor @barrel solid",
    "o decor @boat size=1.2",
    "O decor @buoy glow size=1.4",
    "k explosive",
    "N start facing=^",

    "L trigger repeat delay=0.5 fires=lift tag=lift level=0 to=1 returns=3 floor=@lift side=@lift-side &",
    "V switch on=@switch-on @switch level=1 fires=open$ checkpoint light=60,190,120 radius=3 say=\"The gate opens.\"",
    "G door @shutter tag=open$ floor=@flagstones ceiling=@rafters !",
    // It opens again by itself, in case the player slipped out as it shut.
    "D door @shutter open tag=lock$ reset=open$ returns=45 floor=@flagstones ceiling=@rafters !",
    "R relay tag=open$ checkpoint say=\"The way is open.\"",
    "X exit hidden tag=open$ light=50,220,120 radius=4",
    "K enemy keeper health=1500 size=2.2 hidden tag=lock$ phase-fires=lock$,wave$ fires=open$",

    "r enemy rusher *", "f enemy flyer *", "h enemy sniper *",
    "s enemy shield drop=health *", "j enemy splitter *", "c enemy charger drop=health *",

    "+ item health", "$ item treasure @pearl",
    "5 item riveter *", "6 item bellows *", "7 item harpoon *", "8 item mortar *", "9 item treasure @pearl *",
    "w item ammo for=riveter amount=50", "x item ammo for=bellows amount=8", "y item ammo for=harpoon amount=5",
    "z item ammo for=mortar amount=3",
    NULL,
};
// NOLINTEND(bugprone-suspicious-missing-comma)
// clang-format on

static const char *const CUES[] = {
    [CUE_NONE] = "facing=^",
    [CUE_LEVER] = "hidden tag=open$",
    [CUE_FIRST_WAVE] = "hidden tag=lock$ fires=wave$",
    [CUE_SECOND_WAVE] = "hidden tag=wave$ fires=open$",
    [CUE_WITH_KEEPER] = "hidden tag=wave$",
    [CUE_PRIZE] = "light=150,130,60 radius=3",
    [CUE_BAIT] = "size=0.7 light=170,140,60 radius=4 fires=lock$ say=\"The doors slam shut.\"",
};

static void insert_phrases(char *to, const char *from, const SignContext *context) {
    static const char MARKS[] = "&!*";
    const Style *style = &STYLES[context->style];
    const char *phrases[] = {style->overhead, style->lintel, CUES[context->cue]};
    for (; *from; from++) {
        const char *mark = strchr(MARKS, *from);
        if (mark)
            to = stpcpy(to, phrases[mark - MARKS]);
        else
            *to++ = *from;
    }
    *to = '\0';
}

static void insert_names(char *to, const char *from, const SignContext *context) {
    for (; *from; from++) {
        if (*from == '@') {
            size_t length = strcspn(from + 1, " ");
            to = stpcpy(stpncpy(stpcpy(to, "textures/tide/"), from + 1, length), ".xpm");
            from += length;
        } else if (*from == '$') {
            *to++ = (char)('0' + context->stage);
        } else {
            *to++ = (char)(*from == '^' ? "NESW"[context->facing] : *from);
        }
    }
    *to = '\0';
}

static const char *line_of(const Style *style, char sign) {
    for (size_t i = 0; i < sizeof style->lines / sizeof *style->lines; i++)
        if (style->lines[i] && *style->lines[i] == sign) return style->lines[i];
    const char *const *line = COMMON_LINES;
    while (line[1] && **line != sign) line++;
    return *line;
}

uint8_t tide_legend_number(TideLegend *legend, const SignContext *context, char sign) {
    uint8_t *known = &legend->known[context->style][context->facing][(int)sign];
    if (context->stage == 0 && *known) return *known;
    char draft[LEGEND_LINE_SIZE], *line = legend->lines[legend->count];
    insert_phrases(draft, line_of(&STYLES[context->style], sign) + 2, context);
    insert_names(line, draft, context);
    int index = 0;
    while (strcmp(legend->lines[index], line) != 0) index++;
    if (index == legend->count && index + 1 < LEGEND_LINES) legend->count++;
    if (context->stage == 0) *known = (uint8_t)(index + 1);
    return (uint8_t)(index + 1);
}

// ASCII while it lasts, then letters from U+0100 on.
void tide_symbol_write(uint8_t number, FILE *out) {
    static const char ASCII[] =
        "~.:=#%_-+*!$&<>?@^|()[]{}3456789abcdefghijklmnopqrstuvwxyzABCFHIJKLMOQRTUVXYZ";
    int beyond = number - (int)sizeof ASCII;
    if (beyond >= 0) putc(0xc4 + beyond / 64, out);
    putc(beyond >= 0 ? 0x80 + beyond % 64 : ASCII[number - 1], out);
}

void tide_legend_write(const TideLegend *legend, FILE *out) {
    for (int i = 0; i < legend->count; i++) {
        fputs("DEF ", out);
        tide_symbol_write((uint8_t)(i + 1), out);
        fprintf(out, " %s\n", legend->lines[i]);
    }
}

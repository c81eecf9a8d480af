// The built-in art that each theme of generated map uses.
#include "generator/themes.h"

#include <stddef.h>

#define CAMPUS(name) "textures/campus/" name ".xpm"
#define MEDINA(name) "textures/medina/" name ".xpm"
#define PLAIN(name) "textures/plain/" name ".xpm"
#define WALLS(one, other) "NO " one "\nSO " one "\nWE " other "\nEA " other "\n"

// clang-format off
// NOLINTBEGIN(bugprone-suspicious-missing-comma): each line is joined from its words and paths
#define LOCKS_AND_KEYS(ART) \
    "D door " ART("door") " glow", \
    "R door " ART("door-red") " lock=red glow light=200,40,30 radius=3", \
    "T door " ART("door-green") " lock=green glow light=40,180,70 radius=3", \
    "U door " ART("door-blue") " lock=blue glow light=40,100,220 radius=3", \
    "Y door " ART("door-yellow") " lock=yellow glow light=200,160,30 radius=3", \
    "@ key red light=255,60,40 radius=3", \
    "^ key green light=40,180,70 radius=3", \
    "% key blue light=30,80,180 radius=3", \
    "* key yellow light=255,210,60 radius=3"

static const char *const CAMPUS_LEGEND[] = {
    "b wall " CAMPUS("brick"),
    "n wall " CAMPUS("neon") " glow light=130,35,85 radius=3",
    "f wall " CAMPUS("felt"),
    "w wall " CAMPUS("whiteboard"),
    "c wall " CAMPUS("cluster") " frames=4 fps=6 glow light=40,100,190 radius=3",
    "s wall " CAMPUS("slats") " glow",
    "B wall " CAMPUS("books"),
    "g wall " CAMPUS("gallery"),
    "7 wall " CAMPUS("painting-sun") " glow light=110,85,50 radius=2",
    "8 wall " CAMPUS("painting-waves") " glow light=110,85,50 radius=2",
    "d wall " CAMPUS("ducts"),
    "r wall " CAMPUS("servers") " frames=4 fps=5 glow light=20,70,80 radius=2",
    "p wall " CAMPUS("parapet") " glow light=44,30,12 radius=2",
    "y wall " CAMPUS("city-window"),
    "k wall " CAMPUS("lockers"),
    "v wall " CAMPUS("screen") " frames=4 fps=6 glow light=120,110,255 radius=3",
    "V wall " CAMPUS("vending") " glow light=170,220,255 radius=3",
    "| window " CAMPUS("glass"),
    "? secret " CAMPUS("concrete-loose") " glow",
    ". floor gloss floor=" CAMPUS("terrazzo") " ceiling=" CAMPUS("ceiling"),
    "O floor gloss floor=" CAMPUS("terrazzo") " ceiling=" CAMPUS("ceiling-lamp") " light=170,125,60 radius=4",
    ", floor floor=" CAMPUS("carpet") " ceiling=" CAMPUS("ceiling-pipes"),
    "i floor floor=" CAMPUS("carpet") " ceiling=" CAMPUS("ceiling-strip") " light=130,115,80 radius=4",
    "_ floor gloss floor=" CAMPUS("parquet") " ceiling=" CAMPUS("ceiling"),
    "Q floor gloss floor=" CAMPUS("parquet") " ceiling=" CAMPUS("ceiling-lamp") " light=150,115,65 radius=4",
    "- floor gloss floor=" CAMPUS("raised-floor") " ceiling=" CAMPUS("ceiling-pipes"),
    "F floor gloss floor=" CAMPUS("raised-floor") " ceiling=" CAMPUS("ceiling-strip") " light=50,90,110 radius=5",
    ": floor gloss floor=" CAMPUS("deck") " ceiling=sky",
    "~ floor floor=" CAMPUS("carpet-red") " ceiling=" CAMPUS("ceiling"),
    "; floor gloss floor=" CAMPUS("terrazzo") " ceiling=sky",
    "J floor gloss floor=" CAMPUS("terrazzo") " ceiling=" CAMPUS("ceiling-lamp") " light=60,100,140 radius=4",
    "M floor gloss floor=" CAMPUS("parquet") " ceiling=" CAMPUS("ceiling-lamp") " light=130,90,150 radius=4",
    "I floor gloss floor=" CAMPUS("raised-floor") " ceiling=" CAMPUS("ceiling-strip") " light=200,80,20 radius=5",
    "q decor " CAMPUS("chair") " solid",
    "K decor " CAMPUS("desk") " solid glow",
    "m decor " CAMPUS("coffee-machine") " solid glow",
    "h decor " CAMPUS("roof-vent") " solid frames=4 fps=12",
    "t decor " CAMPUS("plant") " solid",
    "j decor " CAMPUS("lamp-post") " solid glow light=130,90,40 radius=4",
    "o decor " CAMPUS("sofa") " solid",
    "z decor " CAMPUS("sculpture") " solid",
    LOCKS_AND_KEYS(CAMPUS),
    "$ item medal " CAMPUS("lanyard") " frames=8 glow light=255,210,110 radius=3",
    "> enemy patrol facing=E catches light=200,180,130 radius=3",
    "P enemy wanderer " CAMPUS("sweeper") " sheet glow light=255,120,20 radius=3",
    NULL,
};

static const char *const MEDINA_LEGEND[] = {
    "z wall " MEDINA("zellige"),
    "f wall " MEDINA("fountain") " frames=4 fps=6",
    "g wall " MEDINA("zellige-green"),
    "p wall " MEDINA("plaster"),
    "n wall " MEDINA("niche") " glow light=110,70,25 radius=3",
    "b wall " MEDINA("blue"),
    "B wall " MEDINA("blue-window") " glow light=80,60,25 radius=2",
    "o wall " MEDINA("ochre-window") " glow light=80,55,20 radius=2",
    "r wall " MEDINA("rugs"),
    "s wall " MEDINA("spices"),
    "y wall " MEDINA("pottery"),
    "k wall " MEDINA("battlement"),
    "| grate " MEDINA("grille"),
    "? secret " MEDINA("ochre-loose"),
    "! floor gloss floor=" MEDINA("tiles") " ceiling=" MEDINA("painted-ceiling"),
    ", floor floor=" MEDINA("cobbles") " ceiling=sky",
    "; floor gloss floor=" MEDINA("tiles") " ceiling=sky",
    ": floor floor=" MEDINA("dunes") " ceiling=sky",
    "_ floor floor=" MEDINA("herringbone") " ceiling=" MEDINA("beams"),
    "- floor floor=" MEDINA("cobbles") " ceiling=" MEDINA("reeds"),
    "l decor " MEDINA("lantern") " hanging glow light=170,118,58 radius=5 flicker",
    "m decor " MEDINA("lantern-blue") " hanging glow light=70,110,190 radius=5",
    "M decor " MEDINA("lantern-rose") " hanging glow light=170,90,84 radius=4",
    "w decor " MEDINA("basin") " solid frames=4 fps=10 glow light=50,130,170 radius=4",
    "u decor " MEDINA("rolled-rugs") " solid",
    "L decor " MEDINA("lantern-standing") " solid glow light=130,86,40 radius=4",
    "h decor " MEDINA("brazier") " solid frames=4 fps=8 glow light=150,84,40 radius=5 flicker",
    "t decor " MEDINA("orange-tree") " solid",
    "a decor " MEDINA("palm") " solid size=1.7",
    "c decor " MEDINA("column") " solid",
    "q decor " MEDINA("pots") " solid",
    "v decor " MEDINA("spice-cones") " solid",
    LOCKS_AND_KEYS(MEDINA),
    "$ exit light=80,255,150 radius=3",
    "+ item health",
    "= item ammo",
    "& item bellows",
    "> enemy patrol " MEDINA("ember") " sheet glow facing=E",
    "H enemy hunter facing=S",
    "A enemy thrower facing=N",
    "Z enemy boss",
    NULL,
};
// NOLINTEND(bugprone-suspicious-missing-comma)

const ThemeDef THEME_DEFS[THEMES] = {
    [THEME_CAMPUS] = {
        .title = "Campus",
        .header = "HINT Find your lanyard, and keep out of the wardens' sight\nMUSIC campus\n\n"
                  WALLS(CAMPUS("concrete"), CAMPUS("concrete")) "F 70,88,124\nC 74,80,92\n"
                  "SKY " CAMPUS("sky") "\nSKYLIGHT 126,118,174\n",
        .lighting = {"AMBIENT 112,106,144\nFOG 22,20,52 36\n", "AMBIENT 96,114,144\nFOG 12,24,48 36\n"},
        .legend = CAMPUS_LEGEND,
        .room_styles = {
            // A cluster.
            {.wall = 'f', .floor = ',', .outer_wall = 'y', .pillar = 'c', .rows = true,
             .accents = "wv", .lamps = "i", .props = "qqt"},
            // A lounge.
            {.wall = 'b', .floor = '_', .outer_wall = 'y', .pillar = 'o',
             .accents = "nVs", .lamps = "QM", .props = "Kqmt"},
            // The library.
            {.wall = 's', .floor = '_', .outer_wall = 'y', .pillar = 'B', .rows = true,
             .accents = "B", .lamps = "Q", .props = "tKo"},
            // A gallery.
            {.wall = 'g', .floor = '.', .pillar = 'z', .centerpiece = 'z',
             .accents = "78", .lamps = "OJ", .props = "to"},
            // A server room.
            {.wall = 'd', .floor = '-', .pillar = 'r', .rows = true,
             .accents = "1", .lamps = "FI", .props = "h"},
            // An atrium.
            {.wall = 's', .floor = '.', .courtyard = ';', .outer_wall = 'y', .pillar = 't', .centerpiece = 'z',
             .accents = "nvk", .lamps = "OJ", .props = "jot"},
            // A terrace.
            {.wall = 'b', .floor = ':', .outer_wall = 'p', .pillar = 'j', .centerpiece = 'h',
             .accents = "nd", .lamps = ":", .props = "tth"},
        },
        .vault = {.wall = 'b', .floor = '~', .accents = "n", .props = "ot"},
    },
    [THEME_MEDINA] = {
        .title = "Medina",
        .header = "HINT Find the way out\nMUSIC medina\nWEAPON lantern\n\n"
                  WALLS(MEDINA("ochre"), MEDINA("ochre")) "F 150,120,90\nC 80,56,40\n"
                  "AMBIENT 126,110,130\n",
        .lighting = {
            "SKY " MEDINA("sky") "\nSKYLIGHT 176,146,160\nFOG 84,50,72 44\n",
            "SKY " MEDINA("sky-night") "\nSKYLIGHT 128,134,190\nFOG 20,24,62 42\n",
        },
        .legend = MEDINA_LEGEND,
        .room_styles = {
            // A riad.
            {.wall = 'z', .floor = '_', .courtyard = ';', .pillar = 'c', .centerpiece = 'w',
             .accents = "fp", .lamps = "l", .props = "tLt"},
            // A hall.
            {.wall = 'g', .floor = '!', .pillar = 'c', .centerpiece = 'w',
             .accents = "pf", .lamps = "lm", .props = "qLu"},
            // A blue square.
            {.wall = 'b', .floor = ',', .pillar = 'L', .centerpiece = 't',
             .accents = "B", .lamps = ",", .props = "qtu"},
            // A souk.
            {.wall = 'r', .floor = '-', .pillar = 's', .rows = true,
             .accents = "sy", .lamps = "lM", .props = "vuq"},
            // A square with palms.
            {.wall = '1', .floor = ',', .pillar = 'a', .centerpiece = 'w',
             .accents = "ons", .lamps = ",", .props = "Lqvt"},
            // A caravanserai.
            {.wall = '1', .floor = '-', .courtyard = ',', .pillar = 'c', .centerpiece = 'a',
             .accents = "yrn", .lamps = "lm", .props = "uqv"},
            // A kasbah's yard.
            {.wall = 'k', .floor = ':', .pillar = 'h', .centerpiece = 'a',
             .accents = "k", .lamps = ":", .props = "kkaq"},
        },
        .vault = {.wall = 'p', .floor = '_', .accents = "n", .props = "Lu"},
        .armed = true,
    },
    [THEME_TIDE] = {.title = "Harbour"}, // the rest is in tide_legend.c
    [THEME_MAZE] = {
        .header = WALLS(PLAIN("brick"), PLAIN("stone")) "F 110,100,90\nC 110,170,220\n",
    },
};
// clang-format on

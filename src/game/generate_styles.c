// The built-in art that each theme of generated map uses.
#include "game/generate_sketch.h"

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
    "^ key green light=60,255,100 radius=3", \
    "% key blue light=60,130,255 radius=3", \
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
    "p wall " CAMPUS("parapet") " glow light=70,50,20 radius=2",
    "| window " CAMPUS("glass"),
    "? secret " CAMPUS("concrete-loose") " glow",
    ". floor gloss floor=" CAMPUS("terrazzo") " ceiling=" CAMPUS("ceiling"),
    "O floor gloss floor=" CAMPUS("terrazzo") " ceiling=" CAMPUS("ceiling-lamp") " light=170,130,70 radius=5",
    ", floor floor=" CAMPUS("carpet") " ceiling=" CAMPUS("ceiling-pipes"),
    "i floor floor=" CAMPUS("carpet") " ceiling=" CAMPUS("ceiling-strip") " light=130,130,120 radius=5",
    "_ floor floor=" CAMPUS("parquet") " ceiling=" CAMPUS("ceiling"),
    "Q floor floor=" CAMPUS("parquet") " ceiling=" CAMPUS("ceiling-lamp") " light=160,120,60 radius=5",
    "- floor floor=" CAMPUS("raised-floor") " ceiling=" CAMPUS("ceiling-pipes"),
    "F floor floor=" CAMPUS("raised-floor") " ceiling=" CAMPUS("ceiling-strip") " light=50,150,150 radius=5",
    ": floor floor=" CAMPUS("deck") " ceiling=sky",
    "~ floor floor=" CAMPUS("carpet-red") " ceiling=" CAMPUS("ceiling"),
    "u light 160,40,160 radius=5",
    "t decor " CAMPUS("plant") " solid",
    "j decor " CAMPUS("lamp-post") " solid glow light=170,120,50 radius=4",
    "o decor " CAMPUS("sofa") " solid",
    "z decor " CAMPUS("sculpture") " solid",
    LOCKS_AND_KEYS(CAMPUS),
    "$ item medal " CAMPUS("lanyard") " frames=8 glow light=255,210,110 radius=3",
    "> enemy patrol facing=E catches",
    "P enemy wanderer " CAMPUS("sweeper") " sheet",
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
    "e wall " MEDINA("earth"),
    "k wall " MEDINA("battlement"),
    "| grate " MEDINA("grille"),
    "? secret " MEDINA("ochre-loose"),
    ". floor floor=" MEDINA("cobbles") " ceiling=" MEDINA("beams"),
    ", floor floor=" MEDINA("cobbles") " ceiling=sky",
    "; floor gloss floor=" MEDINA("tiles") " ceiling=sky",
    ": floor floor=" MEDINA("dunes") " ceiling=sky",
    "_ floor floor=" MEDINA("herringbone") " ceiling=" MEDINA("painted-ceiling"),
    "- floor floor=" MEDINA("cobbles") " ceiling=" MEDINA("reeds"),
    "l decor " MEDINA("lantern") " hanging glow light=130,90,40 radius=5 flicker",
    "m decor " MEDINA("lantern-blue") " hanging glow light=45,75,95 radius=5",
    "L decor " MEDINA("lantern-standing") " solid glow light=170,110,45 radius=4",
    "h decor " MEDINA("brazier") " solid frames=4 fps=8 glow light=200,100,35 radius=5 flicker",
    "t decor " MEDINA("orange-tree") " solid",
    "a decor " MEDINA("palm") " solid",
    "c decor " MEDINA("column") " solid",
    "q decor " MEDINA("pots") " solid",
    "v decor " MEDINA("spice-cones") " solid",
    LOCKS_AND_KEYS(MEDINA),
    "$ exit light=80,255,150 radius=3",
    "+ item health",
    "= item ammo",
    "& item bellows",
    "H enemy hunter facing=S",
    "A enemy thrower facing=N",
    "Z enemy boss",
    NULL,
};
// NOLINTEND(bugprone-suspicious-missing-comma)

const Style STYLES[THEMES] = {
    [THEME_CAMPUS] = {
        .title = "Campus",
        .header = "HINT Find your lanyard, and keep out of the wardens' sight\nMUSIC campus\n\n"
                  WALLS(CAMPUS("concrete"), CAMPUS("concrete")) "F 70,88,124\nC 74,80,92\n"
                  "SKY " CAMPUS("sky") "\nAMBIENT 100,100,140\nSKYLIGHT 120,112,168\nFOG 22,20,52 36\n",
        .legend = CAMPUS_LEGEND,
        .decors = {
            {'f', 'w', ',', 'i', 'c', 't', true},  // a cluster
            {'b', 'n', '_', 'Q', 'o', 't', false}, // a lounge
            {'s', 'B', '_', 'Q', 'B', 't', true},  // the library
            {'g', '7', '.', 'O', 'z', 't', false}, // a gallery
            {'d', 'r', '-', 'F', 'r', '-', true},  // a server room
            {'p', 'p', ':', ':', 'j', 't', false}, // a terrace
        },
        .vault = {'b', '8', '~', 'u', 'o', 'o', false},
    },
    [THEME_MEDINA] = {
        .title = "Medina",
        .header = "HINT Find the way out\nMUSIC medina\nWEAPON lantern\n\n"
                  WALLS(MEDINA("ochre"), MEDINA("ochre")) "F 150,120,90\nC 80,56,40\n"
                  "SKY " MEDINA("sky") "\nAMBIENT 112,96,116\nSKYLIGHT 176,146,160\nFOG 84,50,72 44\n",
        .legend = MEDINA_LEGEND,
        .decors = {
            {'z', 'f', ';', ';', 't', 'L', false}, // a courtyard
            {'g', 'n', '_', 'm', 'c', 'q', false}, // a hall
            {'b', 'B', ',', ',', 'L', 'q', false}, // a blue square
            {'r', 's', '-', 'l', 'y', 'v', true},  // a souk
            {'1', 'o', ',', ',', 'a', 'L', false}, // a square with palms
            {'k', 'k', ':', ':', 'e', 'h', false}, // a kasbah's yard
        },
        .vault = {'p', 'n', '_', 'l', 'c', 'q', false},
        .armed = true,
    },
    [THEME_MAZE] = {
        .header = WALLS(PLAIN("brick"), PLAIN("stone")) "F 110,100,90\nC 110,170,220\n",
    },
};
// clang-format on

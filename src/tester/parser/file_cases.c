// Cases about the arguments, the map's name, and files that are no map.
#include "tester/parser/cases.h"

#include <string.h>

static const Case ARGUMENTS[] = {
    {"no-argument", INVALID, .setup = SETUP_NO_ARGUMENT, .is_wrong_call = true,
     .cause = "argv[1] is used before argc is checked."},
    {"empty-argument", INVALID, .setup = SETUP_EMPTY_ARGUMENT, .is_wrong_call = true},
    {"second-argument", DISPUTED, .text = PLAIN_MAP, .setup = SETUP_SECOND_ARGUMENT},
};

#define NAMED(path) .text = PLAIN_MAP, .file = (path), .is_wrong_call = true
#define FIRST_DOT                                                                                            \
    "The ending is looked for from the first dot, or the first `.cub`; compare the last four characters."

static const Case NAMES[] = {
    {"name-without-ending", INVALID, NAMED("name-without-ending"),
     .cause = "strrchr gives NULL for a name without a dot."},
    {"name-without-dot", INVALID, NAMED("name-without-dot-cub")},
    {"name-ends-in-txt", INVALID, NAMED("name.txt")},
    {"name-ends-in-cu", INVALID, NAMED("name.cu")},
    {"name-ends-in-cube", INVALID, NAMED("name.cube")},
    {"name-ends-in-cub-txt", INVALID, NAMED("name.cub.txt")},
    {"name-ends-in-cub-dot", INVALID, NAMED("name.cub.")},
    {"name-ends-in-cab", INVALID, NAMED("name.cab")},
    {"name-has-cub-in-folder", INVALID, NAMED("folder.cub/name")},
    {"name-with-two-dots", VALID, NAMED("name.v2.cub"), .cause = FIRST_DOT},
    {"name-in-folder-with-dot", VALID, NAMED("folder.d/name.cub"), .cause = FIRST_DOT},
    {"name-with-space", VALID, NAMED("name with space.cub")},
    {"name-of-one-letter", VALID, NAMED("a.cub")},
    {"name-ends-in-cub-twice", DISPUTED, NAMED("name.cub.cub")},
    {"name-is-only-the-ending", DISPUTED, NAMED("hidden/.cub")},
    {"name-ends-in-capitals", DISPUTED, NAMED("capitals.CUB")},
};

#define READ_FAILS "open succeeds on a folder, and then read returns -1."

static const Case UNREADABLE[] = {
    {"file-absent", INVALID, .setup = SETUP_ABSENT, .is_wrong_call = true},
    {"file-is-folder", INVALID, .setup = SETUP_FOLDER, .is_wrong_call = true, .cause = READ_FAILS},
    {"file-forbidden", INVALID, .text = PLAIN_MAP, .setup = SETUP_FORBIDDEN, .is_wrong_call = true},
    {"file-is-dangling-link", INVALID, .setup = SETUP_DANGLING_LINK, .is_wrong_call = true},
    {"file-is-link-loop", INVALID, .setup = SETUP_LINK_LOOP, .is_wrong_call = true},
    {"file-is-link", DISPUTED, .text = PLAIN_MAP, .setup = SETUP_LINK},
};

static const Case NOT_MAPS[] = {
    {"file-empty", INVALID, .text = ""},
    {"file-of-one-newline", INVALID, .text = "\n"},
    {"file-of-empty-lines", INVALID, .text = "\n\n\n\n\n\n\n\n\n\n"},
    {"file-of-spaces", INVALID, .text = "    \n  \n      "},
    {"file-of-one-letter", INVALID, .text = "N"},
    {"file-of-prose", INVALID, .text = "Dear reader,\nthis is a letter and not a map.\n"},
    {"file-of-bytes", INVALID, .text = "\x7f\x02\xff\xfe{}{}\x01\x80\n{}\xc3\x28\x10\n"},
    {"grid-missing", INVALID, .text = PLAIN_KEYS},
    {"grid-missing-and-no-newline", INVALID, .text = TEXTURE_LINES FLOOR_LINE "C 110,160,230"},
    {"grid-of-spaces", INVALID, .text = PLAIN_KEYS "     \n     \n     \n"},
    {"keys-missing", INVALID, .text = PLAIN_GRID},
    {"file-with-nul-in-grid", DISPUTED, .text = PLAIN_MAP "{}"},
    {"file-with-crlf", DISPUTED,
     .text = "NO {north}\r\nSO {south}\r\nWE {west}\r\nEA {east}\r\n\r\nF 120,90,60\r\nC 110,160,230\r\n\r\n"
             "11111\r\n10001\r\n10N01\r\n11111\r\n"},
    {"file-with-byte-order-mark", DISPUTED, .text = "\xef\xbb\xbf" PLAIN_MAP},
};

static void add_long_name(CaseList *list) {
    char name[300] = {0};
    memset(name, 'a', sizeof name - 1);
    Case added = {"file-name-too-long", INVALID, .file = arena_printf(&list->arena, "%s.cub", name),
                  .setup = SETUP_ABSENT, .is_wrong_call = true};
    cases_add(list, RULE_UNREADABLE, "The path is copied into a buffer of a fixed size.", &added, 1);
}

void cases_add_files(CaseList *list) {
    CASES_ADD(list, RULE_ARGUMENTS, "The ending is compared at strlen - 4, before the start of a short name.",
              ARGUMENTS);
    CASES_ADD(list, RULE_FILE_NAME, "Compare the name's last four characters, and all of them, with `.cub`.",
              NAMES);
    CASES_ADD(list, RULE_UNREADABLE, "The result of open is not checked.", UNREADABLE);
    add_long_name(list);
    CASES_ADD(list, RULE_NOT_A_MAP, "The NULL at the end of the file is used as a line, or as the grid.",
              NOT_MAPS);
}

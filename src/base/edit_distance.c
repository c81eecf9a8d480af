#include "base/edit_distance.h"

#include "base/numbers.h"

#include <ctype.h>

static bool same_letter(char a, char b) {
    return tolower((unsigned char)a) == tolower((unsigned char)b);
}

bool edit_table_begin(EditTable *table, Span target) {
    if (target.length > EDIT_LENGTH_LIMIT) return false;
    table->target = target;
    for (int j = 0; j <= target.length; j++) table->rows[0][j] = (uint8_t)j;
    return true;
}

int edit_table_fill_row(EditTable *table, const char *word, int length) {
    const char *target = table->target.at, *last = &word[length - 1];
    const uint8_t *above = table->rows[length - 1];
    uint8_t *row = table->rows[length];
    int least = row[0] = (uint8_t)length;
    for (int j = 1; j <= table->target.length; j++) {
        int distance =
            int_min(above[j - 1] + !same_letter(*last, target[j - 1]), int_min(above[j], row[j - 1]) + 1);
        if (length > 1 && j > 1 && same_letter(*last, target[j - 2]) && same_letter(last[-1], target[j - 1]))
            distance = int_min(distance, table->rows[length - 2][j - 2] + 1);
        row[j] = (uint8_t)distance;
        least = int_min(least, distance);
    }
    return least;
}

int edit_distance(Span a, Span b) {
    EditTable table;
    if (a.length > EDIT_LENGTH_LIMIT || !edit_table_begin(&table, b)) return EDIT_LENGTH_LIMIT;
    for (int length = 1; length <= a.length; length++) edit_table_fill_row(&table, a.at, length);
    return table.rows[a.length][b.length];
}

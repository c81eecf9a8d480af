#include "hud/story.h"

#include "base/numbers.h"

#include <string.h>

#define CHARACTERS_A_SECOND 20.0f

Card story_card_at(const char *story, float seconds) {
    Card card = {0};
    for (const char *at = story; at;) {
        const char *bar = strpbrk(at, "|\n");
        card.is_title = at == story || at[-1] == '\n';
        card.text = span_trim(bar ? span_between(at, bar) : span_of(at));
        at = bar ? bar + 1 : NULL;
        if (card.text.length == 0) continue;
        float reading = (float)span_character_count(card.text) / CHARACTERS_A_SECOND;
        card.end = card.start + float_max(STORY_CARD_SECONDS, reading);
        if (seconds < card.end) return card;
        card.start = card.end;
        card.index++;
    }
    card.text = span_of("");
    return card;
}

#include "guess/catalogue.h"

#include "files/path.h"
#include "guess/assets.h"
#include "guess/common_words.h"

#include <string.h>

enum {
    SOLE_SHARE = 76, // the least share of a test that names one symbol
    TELLING_CONCEPTS =
        THING_CONCEPTS | CONCEPT_SKY | CONCEPT_WEAPON | CONCEPT_HANDS | CONCEPT_INTRO | CONCEPT_MUSIC,
};

typedef struct {
    Catalogue *catalogue;
    Assets assets;
    Lexicon *lexicon;
    Arena *arena;
} Builder;

// Of the source's name and of the folder that it is in.
static Concepts concepts_of_place(Lexicon *lexicon, Span place) {
    int slashes = 0, start = place.length;
    while (start > 0 && (slashes += place.at[start - 1] == '/') < 2) start--;
    return concepts_in(lexicon, span_skip(place, start));
}

static void add_symbol_finding(const Builder *builder, const Finding *finding) {
    SymbolNotes *notes = &builder->catalogue->symbols[*finding->subject.at & 127];
    SymbolFinding *findings = ARENA_GROW(builder->arena, SymbolFinding, notes->findings, notes->count);
    if (!findings) return;
    notes->findings = findings;
    // `count_doors_and_sprites` does not say which of the two a symbol is.
    bool has_two_jobs = memmem(finding->context.at, (size_t)finding->context.length, "_and_", 5);
    findings[notes->count++] =
        (SymbolFinding){*finding, concepts_in(builder->lexicon, finding->names),
                        has_two_jobs ? 0 : concepts_in(builder->lexicon, finding->context),
                        concepts_of_place(builder->lexicon, finding->place)};
    if (finding->share >= SOLE_SHARE)
        names_add(&notes->names, finding->names, builder->lexicon, builder->arena);
}

static void add_key(const Builder *builder, const Finding *finding) {
    Catalogue *catalogue = builder->catalogue;
    Finding *keys = ARENA_GROW(builder->arena, Finding, catalogue->keys, catalogue->key_count);
    if (!keys) return;
    catalogue->keys = keys;
    keys[catalogue->key_count++] = *finding;
}

static Art *art_of(const ArtList *list, PathList files) {
    for (Art *art = list->items; art && art < list->items + list->count; art++)
        if (art->files.items[0] == files.items[0] && art->files.count == files.count) return art;
    return NULL;
}

static void add_named_art(const Builder *builder, const Finding *finding) {
    ArtList *list = &builder->catalogue->art;
    PathList files = assets_find(&builder->assets, finding->subject, builder->arena);
    Art *art = files.count > 0 ? art_of(list, files) : NULL;
    if (!art) art = art_add(list, files, ART_OF_CODE, builder->lexicon, builder->arena);
    if (!art) return;
    // Where it is defined says more than where it is used.
    if (!art->place.at || (finding->context.length == 0 && art->context)) art->place = finding->place;
    art_name(art, finding->names, builder->lexicon, builder->arena);
    if (finding->context.length > 0)
        art->context |= concepts_in(builder->lexicon, finding->context) |
                        concepts_of_place(builder->lexicon, finding->place);
}

// Where the code names both `hand.xpm` and `hand1.xpm` onward, the still is a leftover of the animation.
static void fold_stills(ArtList *list) {
    for (Art *animation = list->items; animation && animation < list->items + list->count; animation++)
        for (Art *still = list->items; animation->files.count > 1 && still < list->items + list->count;
             still++) {
            Span start = path_before_number(still->files.items[0]);
            if (still->files.count > 1 || *span_end(start) != '.' ||
                !span_equal(start, path_before_number(animation->files.items[0])))
                continue;
            still->is_part = true;
            animation->names.concepts |= still->names.concepts;
            animation->context |= still->context;
        }
}

static void add_unused_art(const Builder *builder, PathList paths) {
    ArtList *list = &builder->catalogue->art;
    Span last = {0};
    for (int i = 0; i < paths.count && list->count < ART_LIMIT; i++) {
        const char *path = paths.items[i];
        Span start = path_before_number(path);
        if (span_equal(start, last) || !(concepts_in(builder->lexicon, start) & TELLING_CONCEPTS)) continue;
        PathList files = {paths.items + i, 1};
        if (is_digit(*span_end(start)) && !path_is_sound(span_of(path))) {
            files = assets_numbered(&builder->assets, start, NULL, builder->arena);
            last = start;
        }
        if (files.count > 0 && !art_of(list, files))
            art_add(list, files, ART_UNUSED, builder->lexicon, builder->arena);
    }
}

void catalogue_build(Catalogue *catalogue, PathList assets, Span evidence, Lexicon *lexicon, Arena *arena) {
    *catalogue = (Catalogue){.has_sources = evidence_begin(&evidence)};
    if (!catalogue->has_sources) catalogue->mentioned = ~0u;
    Builder builder = {catalogue, assets_new(assets, arena), lexicon, arena};
    Finding finding;
    for (int i = 0; catalogue->has_sources && i < 2 * FINDING_LIMIT && finding_read(&evidence, &finding);
         i++) {
        switch (finding.relation) {
        case RELATION_FILE: add_named_art(&builder, &finding); break;
        case RELATION_KEY: add_key(&builder, &finding); break;
        case RELATION_MENTION: catalogue->mentioned |= concepts_in(lexicon, finding.subject); break;
        default: add_symbol_finding(&builder, &finding);
        }
    }
    fold_stills(&catalogue->art);
    art_join_series(&catalogue->art, arena);
    forget_common_words(catalogue, arena);
    add_unused_art(&builder, assets);
    for (int i = 0; i < catalogue->art.count; i++)
        catalogue->art.items[i].pattern =
            assets_pattern(&builder.assets, catalogue->art.items[i].files, arena);
}

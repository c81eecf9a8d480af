#include "guess/choice.h"

int art_fit(const Art *art, Concepts wanted) {
    // The nearest name that says anything decides: `door = "walls/wood.xpm"` is no wall.
    Concepts said = art->names.concepts & ROLE_CONCEPTS ? art->names.concepts : art->stem.concepts;
    if (said & ROLE_CONCEPTS && !(said & wanted & ROLE_CONCEPTS)) return -1;
    return (art->names.concepts & wanted ? WEIGHT_IDENTIFIER : 0) +
           (art->stem.concepts & wanted ? WEIGHT_FILE_NAME : 0) +
           (art->folders.concepts & wanted ? WEIGHT_FOLDER : 0) +
           (art->context & wanted ? WEIGHT_FUNCTION : 0);
}

int art_merit(const Art *art) {
    Concepts own = art_concepts(art), all = own | art->folders.concepts;
    return (art->origin == ART_OF_MAP    ? WEIGHT_OF_MAP
            : art->origin == ART_OF_CODE ? WEIGHT_OF_CODE
                                         : 0) +
           (art->is_part ? WEIGHT_ONE_FRAME : 0) + (own & CONCEPT_REST ? WEIGHT_AT_REST : 0) +
           (own & STATE_CONCEPTS ? WEIGHT_IN_A_STATE : 0) + (all & CONCEPT_HUD ? WEIGHT_OF_HUD : 0) +
           (all & (CONCEPT_MENU | CONCEPT_ICON) ? WEIGHT_OF_MENU : 0);
}

// Of equals, programs name first what shows first.
void choice_offer(Choice *choice, const Art *art, int score) {
    if (score > choice->score || (score == choice->score && choice->art && art->order < choice->art->order))
        *choice = (Choice){art, score};
}

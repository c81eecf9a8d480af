#include "unit/support/random_input.h"

Command random_input_next(RandomInput *input) {
    Random *random = &input->random;
    Command *command = &input->command;
    if (random_below(random, 30) == 0)
        command->forward = (int8_t)(random_below(random, 2) ? INT8_MAX : random_next(random));
    if (random_below(random, 30) == 0) command->right = (int8_t)random_next(random);
    if (random_below(random, 8) == 0) command->buttons = (uint8_t)random_next(random);
    command->turn = (int16_t)(random_below(random, 40) == 0 ? random_next(random) : 0);
    command->pick = command->turn > 0 ? (uint8_t)(command->turn % (PICK_PREVIOUS + 1)) : PICK_NONE;
    return *command;
}

RandomParty random_party(uint32_t seed) {
    RandomParty party = {.random = {seed}, .input.present = 3};
    for (int slot = 0; slot < PLAYER_LIMIT; slot++)
        party.players[slot].random.state = random_next(&party.random);
    return party;
}

const TickInput *random_party_next(RandomParty *party) {
    TickInput *input = &party->input;
    unsigned toggled =
        random_below(&party->random, 50) == 0 ? 1u << random_below(&party->random, PLAYER_LIMIT) : 0;
    input->present ^= (uint8_t)toggled;
    input->newcomer = random_below(&party->random, 2) ? input->present & (uint8_t)toggled : 0;
    for (int slot = 0; slot < PLAYER_LIMIT; slot++)
        input->commands[slot] =
            input->present >> slot & 1 ? random_input_next(&party->players[slot]) : (Command){0};
    return input;
}

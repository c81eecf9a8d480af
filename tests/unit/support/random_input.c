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

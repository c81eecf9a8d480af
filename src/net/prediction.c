#include "net/prediction.h"

#include <string.h>

enum { TURN_HALF_LIFE = 4, HOLD_TICKS = TICKS_A_SECOND / 2 };

// Keys stay down for a while, but a movement of the mouse is soon over.
Command command_guess(Command last, Ticks age) {
    if (age > HOLD_TICKS) return (Command){0};
    last.turn = (int16_t)(last.turn / (1 << age / TURN_HALF_LIFE));
    last.pick = PICK_NONE;
    return last;
}

void prediction_restart(Prediction *prediction, Ticks tick, int slot, bool keeps_commands) {
    prediction->confirmed_ticks = tick;
    prediction->last = (TickInput){.present = (uint8_t)(1 << slot)};
    for (int other = 0; other < PLAYER_LIMIT; other++)
        prediction->last.present |= (uint8_t)(prediction->confirmed->players[other].present << other);
    prediction->is_wrong = true;
    if (keeps_commands && tick <= prediction->shown_ticks) return;
    prediction->shown_ticks = tick;
    prediction->missed = (Command){0};
    world_copy(prediction->shown, prediction->confirmed);
}

// A turn is relative, so the view would snap back by that of a late command unless it were made up for.
static void note_missed(Prediction *prediction, Command meant, Command taken) {
    if (memcmp(&meant, &taken, sizeof meant) == 0) return;
    prediction->stats.late++;
    prediction->missed.turn = (int16_t)(prediction->missed.turn + meant.turn - taken.turn);
    if (meant.pick != PICK_NONE) prediction->missed.pick = meant.pick;
}

void prediction_confirm(Prediction *prediction, const TickInput *input, int slot) {
    if (prediction->confirmed_ticks < prediction->shown_ticks) {
        const TickInput *guess = &prediction->inputs[prediction->confirmed_ticks % PREDICTION_LIMIT];
        prediction->is_wrong |= memcmp(guess, input, sizeof *input) != 0;
        note_missed(prediction, guess->commands[slot], input->commands[slot]);
    } else {
        prediction->is_wrong = true;
        prediction->shown_ticks++;
    }
    world_tick_all(prediction->confirmed, input);
    prediction->confirmed_ticks++;
    prediction->last = *input;
}

static void predict(Prediction *prediction, Ticks tick, Command command, int slot) {
    TickInput *input = &prediction->inputs[tick % PREDICTION_LIMIT];
    *input = (TickInput){.present = prediction->last.present};
    for (int other = 0; other < PLAYER_LIMIT; other++)
        input->commands[other] =
            command_guess(prediction->last.commands[other], tick + 1 - prediction->confirmed_ticks);
    input->commands[slot] = command;
    world_tick_all(prediction->shown, input);
}

static void roll_back(Prediction *prediction, int slot) {
    world_copy(prediction->shown, prediction->confirmed);
    for (Ticks tick = prediction->confirmed_ticks; tick < prediction->shown_ticks; tick++)
        predict(prediction, tick, prediction_command(prediction, tick, slot), slot);
    prediction->stats.resimulated += prediction->shown_ticks - prediction->confirmed_ticks;
    prediction->is_wrong = false;
}

void prediction_tick(Prediction *prediction, Command command, int slot) {
    if (prediction->is_wrong) roll_back(prediction, slot);
    command.turn = (int16_t)(command.turn + prediction->missed.turn);
    if (command.pick == PICK_NONE) command.pick = prediction->missed.pick;
    prediction->missed = (Command){0};
    predict(prediction, prediction->shown_ticks++, command, slot);
    prediction->stats.own++;
}

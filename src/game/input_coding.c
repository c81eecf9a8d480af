#include "game/input_coding.h"

#include "base/bits.h"

#include <string.h>

// A column is one field of TickInput: those of each slot's command in turn, and then the two sets of slots.
enum { FORWARD, RIGHT, TURN, BUTTONS, PICK, COMMAND_COLUMNS };
enum { PRESENT = PLAYER_LIMIT * COMMAND_COLUMNS, NEWCOMER, COLUMNS };
enum { WIDTH_BITS = 4 };

static uint32_t code_of(const TickInput *input, int column) {
    if (column >= PRESENT) return column == PRESENT ? input->present : input->newcomer;
    const Command *command = &input->commands[column / COMMAND_COLUMNS];
    switch (column % COMMAND_COLUMNS) {
    case FORWARD: return zigzag(command->forward);
    case RIGHT: return zigzag(command->right);
    case TURN: return zigzag(command->turn);
    case BUTTONS: return command->buttons;
    default: return command->pick;
    }
}

static void set_code(TickInput *input, int column, uint32_t code) {
    if (column >= PRESENT) {
        *(column == PRESENT ? &input->present : &input->newcomer) = (uint8_t)code;
        return;
    }
    Command *command = &input->commands[column / COMMAND_COLUMNS];
    switch (column % COMMAND_COLUMNS) {
    case FORWARD: command->forward = (int8_t)unzigzag(code); break;
    case RIGHT: command->right = (int8_t)unzigzag(code); break;
    case TURN: command->turn = (int16_t)unzigzag(code); break;
    case BUTTONS: command->buttons = (uint8_t)code; break;
    default: command->pick = (uint8_t)code;
    }
}

static uint32_t code_limit(int column) {
    if (column >= PRESENT) return UINT8_MAX;
    int field = column % COMMAND_COLUMNS;
    return field == TURN ? UINT16_MAX : field == PICK ? PICK_PREVIOUS : UINT8_MAX;
}

static void put_column(BitWriter *out, const TickInput *inputs, int count, int column) {
    uint32_t all = 0;
    for (int i = 0; i < count; i++) all |= code_of(&inputs[i], column);
    int width = bit_width(all);
    put_bits(out, width > 0, 1);
    if (width == 0) return;
    put_bits(out, (uint32_t)width - 1, WIDTH_BITS);
    for (int i = 0; i < count; i++) {
        uint32_t code = code_of(&inputs[i], column), repeats = 0;
        for (; i + 1 < count && code_of(&inputs[i + 1], column) == code; i++) repeats++;
        put_bits(out, code, width);
        put_golomb(out, repeats);
    }
}

static void get_column(BitReader *reader, TickInput *inputs, int count, int column) {
    if (!get_bits(reader, 1)) return;
    int width = (int)get_bits(reader, WIDTH_BITS) + 1;
    for (int i = 0; i < count;) {
        uint32_t code = get_bits(reader, width), repeats = get_golomb(reader);
        reader->in->faulty |= code > code_limit(column) || repeats >= (uint32_t)(count - i);
        if (reader->in->faulty) return;
        for (int last = i + (int)repeats; i <= last; i++) set_code(&inputs[i], column, code);
    }
}

void put_inputs(Writer *out, const TickInput *inputs, int count) {
    BitWriter writer = {.out = out};
    for (int column = 0; column < COLUMNS; column++) put_column(&writer, inputs, count, column);
    put_bits_end(&writer);
}

void get_inputs(Cursor *in, TickInput *inputs, int count) {
    memset(inputs, 0, (size_t)count * sizeof *inputs);
    BitReader reader = {.in = in};
    for (int column = 0; column < COLUMNS; column++) get_column(&reader, inputs, count, column);
}

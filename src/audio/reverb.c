#include "audio/reverb.h"

#define DIFFUSION 0.6f
#define FEEDBACK 0.8f
#define TREBLE 0.4f
// Keeps a dying echo above the denormal numbers, which many processors work on very slowly.
#define FLOOR 1e-18f

static Delay delay_new(Arena *arena, float seconds, int sample_rate) {
    int length = (int)(seconds * (float)sample_rate) + 1;
    return (Delay){.samples = ARENA_NEW(arena, float, (size_t)length), .length = length};
}

static void delay_push(Delay *delay, float sample) {
    delay->samples[delay->at] = sample;
    if (++delay->at == delay->length) delay->at = 0;
}

void reverb_init(Reverb *reverb, Arena *arena, int sample_rate) {
    // No two share a short multiple, or the room would ring at that pitch.
    static const float DIFFUSER_SECONDS[REVERB_DIFFUSERS] = {0.0053f, 0.0127f};
    static const float LINE_SECONDS[REVERB_LINES] = {0.0437f, 0.0593f, 0.0719f, 0.0887f};
    for (int i = 0; i < REVERB_DIFFUSERS; i++)
        reverb->diffusers[i] = delay_new(arena, DIFFUSER_SECONDS[i], sample_rate);
    for (int i = 0; i < REVERB_LINES; i++) reverb->lines[i] = delay_new(arena, LINE_SECONDS[i], sample_rate);
}

static float diffuse(Delay *delay, float sample) {
    float old = delay->samples[delay->at], stored = sample + DIFFUSION * old;
    delay_push(delay, stored);
    return old - DIFFUSION * stored;
}

void reverb_render(Reverb *reverb, Block *block) {
    Delay *lines = reverb->lines;
    for (int i = 0; i < BLOCK_FRAMES; i++) {
        float input = 0.25f * block->reverb[i] + FLOOR, sum = 0;
        for (int d = 0; d < REVERB_DIFFUSERS; d++) input = diffuse(&reverb->diffusers[d], input);
        for (Delay *line = lines; line < lines + REVERB_LINES; line++) {
            line->low += TREBLE * (line->samples[line->at] - line->low);
            sum += line->low;
        }
        // A Householder reflection: every line feeds every other, and no energy is gained.
        for (Delay *line = lines; line < lines + REVERB_LINES; line++)
            delay_push(line, input + FEEDBACK * (line->low - sum / 2));
        block->left[i] += lines[0].low - lines[2].low;
        block->right[i] += lines[1].low - lines[3].low;
    }
}

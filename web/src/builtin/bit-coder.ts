// Binary arithmetic coding with context mixing, after lpaq. One class both writes and reads, so that a model is
// written once. It uses only + - * /, whose results are the same in every browser.

const TABLE_BITS = 18;
const INPUTS = 3;
/** Probabilities of a one are in 65536ths. */
const EVEN = 0x8000;
const LOGIT_STEPS = 256;
const LOGIT_LIMIT = 8 * LOGIT_STEPS;
const LEARNING_RATE = 0.012 / 0x10000;
/** A context learns fast at first, and slows down for this many visits. */
const SETTLED = 60;
const RATES = Float32Array.from({ length: SETTLED + 1 }, (_, visits) => 1 / (visits + 1.7));

/** The logistic function and its inverse. */
const squash = new Uint16Array(2 * LOGIT_LIMIT + 1);
const stretch = new Float32Array(4096);
for (let step = 0, odds = 1 / 2935, filled = 0; step < squash.length; step++, odds *= 1 + 1 / LOGIT_STEPS) {
  squash[step] = (0x10000 * odds) / (1 + odds);
  stretch.fill((step - LOGIT_LIMIT) / LOGIT_STEPS, filled, (squash[step] >> 4) + 2);
  filled = (squash[step] >> 4) + 1;
}

export class BitCoder {
  /** How many bytes it has written or read. */
  length = 0;
  private readonly bytes: Uint8Array;
  readonly writes: boolean;
  /** The range, and where the input lies in it. They are unsigned, but kept as signed for speed. */
  private readonly state = Int32Array.of(0, -1, 0);
  private readonly chances = new Uint16Array(1 << TABLE_BITS).fill(EVEN);
  private readonly visits = new Uint8Array(1 << TABLE_BITS);
  private readonly weights = new Float32Array(256 * INPUTS).fill(0.4);

  constructor(bytes: Uint8Array, writes: boolean) {
    this.bytes = bytes;
    this.writes = writes;
    while (!writes && this.length < 4) this.state[2] = (this.state[2] << 8) | bytes[this.length++];
  }

  /** Each method returns the bit, and ignores the one that it is given while reading. */
  plain(bit: boolean, context: number): boolean {
    const chance = this.chances[context];
    const one = this.code(bit, chance);
    this.chances[context] += ((one ? 0xffff : 32) - chance) >> 5;
    return one;
  }

  /** Weighs what three contexts predict, by the weights of `mixer`, which is below 256. */
  mixed(bit: boolean, mixer: number, first: number, second: number, third: number): boolean {
    const { chances, weights } = this;
    const a = slotOf(first * 4 + 1);
    const b = slotOf(second * 4 + 2);
    const c = slotOf(third * 4 + 3);
    const x = stretch[chances[a] >> 4];
    const y = stretch[chances[b] >> 4];
    const z = stretch[chances[c] >> 4];
    const at = mixer * INPUTS;
    const logit = ((x * weights[at] + y * weights[at + 1] + z * weights[at + 2]) * LOGIT_STEPS) | 0;
    const chance = squash[Math.max(-LOGIT_LIMIT, Math.min(logit, LOGIT_LIMIT)) + LOGIT_LIMIT];
    const one = this.code(bit, chance);
    const target = one ? 0xffff : 0;
    const error = (target - chance) * LEARNING_RATE;
    weights[at] += x * error;
    weights[at + 1] += y * error;
    weights[at + 2] += z * error;
    this.learn(a, target);
    this.learn(b, target);
    this.learn(c, target);
    return one;
  }

  /** Ends the writing. */
  flush(): void {
    for (let shift = 24; shift >= 0; shift -= 8) this.bytes[this.length++] = this.state[0] >> shift;
  }

  private learn(slot: number, target: number): void {
    const visits = this.visits[slot];
    this.chances[slot] += ((target - this.chances[slot]) * RATES[visits]) | 0;
    if (visits < SETTLED) this.visits[slot]++;
  }

  private code(bit: boolean, chance: number): boolean {
    const { state } = this;
    const range = (state[1] - state[0]) | 0;
    const below = (Math.imul(range >>> 16, chance) + (Math.imul(range & 0xffff, chance) >>> 16)) | 0;
    const one = this.writes ? bit : (state[2] - state[0]) >>> 0 <= below >>> 0;
    if (one) state[1] = state[0] + below;
    else state[0] += below + 1;
    while ((state[0] ^ state[1]) >>> 24 === 0) {
      if (this.writes) this.bytes[this.length] = state[0] >> 24;
      state[0] <<= 8;
      state[1] = (state[1] << 8) | 255;
      state[2] = (state[2] << 8) | this.bytes[this.length++];
    }
    return one;
  }
}

const slotOf = (context: number) => Math.imul(context, 0x9e3779b1) >>> (32 - TABLE_BITS);

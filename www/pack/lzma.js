// The script that stands alone carries its wasm as LZMA, a seventh smaller than gzip. Browsers cannot
// unpack that, and the libraries that can are 3 to 14 kB and hold the page up in one long task.

const BYTES_PER_SLICE = 65_536;
const HEADER = 13;
/** Where each family of probabilities begins. */
const [IS_MATCH, IS_LONG, IS_REPEAT, LENGTHS, SLOTS, NEAR, ALIGN, LITERALS] = [0, 48, 96, 256, 1280, 1536, 1664, 1680];
/** States from here on mean that the last thing read was not a literal. */
const AFTER_MATCH = 7;
const [RANGE, CODE] = [0, 1];

/** Reads bits, each with a probability that learns from those before it. */
class Bits {
  chances = new Uint16Array(LITERALS + 8 * 768).fill(1024);
  /** The range and the code. As fields, numbers this wide would be boxed. */
  coder = Uint32Array.of(-1, 0);
  at = HEADER;

  /** @param {Uint8Array} bytes */
  constructor(bytes) {
    this.bytes = bytes;
    while (this.at < HEADER + 5) this.shiftIn();
  }

  shiftIn() {
    this.coder[CODE] = ((this.coder[CODE] ?? 0) << 8) | (this.bytes[this.at++] ?? 0);
  }

  /** @param {number} place of its probability, or −1 for even odds */
  bit(place) {
    const { coder, chances } = this;
    const range = coder[RANGE] ?? 0;
    const code = coder[CODE] ?? 0;
    const chance = place < 0 ? 0 : (chances[place] ?? 0);
    const bound = chance ? Math.imul(range >>> 11, chance) >>> 0 : range >>> 1;
    const isSet = code >= bound;
    const left = isSet && chance ? (range - bound) >>> 0 : bound;
    if (isSet) coder[CODE] = code - bound;
    if (chance) chances[place] = isSet ? chance - (chance >> 5) : chance + ((2048 - chance) >> 5);
    coder[RANGE] = left >>> 24 ? left : left << 8;
    if (!(left >>> 24)) this.shiftIn();
    return isSet ? 1 : 0;
  }

  /** @type {(place: number, count: number) => number} */
  highFirst(place, count) {
    let node = 1;
    while (node < 1 << count) node = 2 * node + this.bit(place < 0 ? place : place + node);
    return node - (1 << count);
  }

  /** @type {(place: number, count: number) => number} */
  lowFirst(place, count) {
    const bits = this.highFirst(place, count);
    let reversed = 0;
    for (let index = 0; index < count; index++) reversed = 2 * reversed + ((bits >> index) & 1);
    return reversed;
  }

  /**
   * @param {number} previous the byte before it
   * @param {number} expected the byte that the last match would have gone on with, or −1
   */
  literal(previous, expected) {
    const place = LITERALS + 768 * (previous >> 5);
    let node = 1;
    for (let shift = 7; shift >= 0; shift--) {
      const isOnCourse = expected >= 0 && node === (256 + expected) >> (shift + 1);
      node = 2 * node + this.bit(place + node + (isOnCourse ? 256 << ((expected >> shift) & 1) : 0));
    }
    return node & 255;
  }

  /** @type {(place: number, phase: number) => number} */
  length(place, phase) {
    if (!this.bit(place)) return 2 + this.highFirst(place + 8 + 8 * phase, 3);
    return this.bit(place + 1) ? 18 + this.highFirst(place + 128, 8) : 10 + this.highFirst(place + 64 + 8 * phase, 3);
  }

  /** @param {number} length */
  distance(length) {
    const slot = this.highFirst(SLOTS + 64 * Math.min(length - 2, 3), 6);
    if (slot < 4) return slot;
    const count = (slot >> 1) - 1;
    const base = (2 + (slot & 1)) << count;
    if (slot < 14) return base + this.lowFirst(NEAR + base - slot, count);
    return base + 16 * this.highFirst(-1, count - 4) + this.lowFirst(ALIGN, 4);
  }
}

/** @param {Uint8Array} packed an .lzma file that has the usual settings and states its size */
export async function unpack(packed) {
  const size = new DataView(packed.buffer, packed.byteOffset).getUint32(5, true);
  const [bits, out] = [new Bits(packed), new Uint8Array(size)];
  /** The last four distances back, less one. */
  const distances = [0, 0, 0, 0];
  let [at, state] = [0, 0];
  const repeated = () => out[at - 1 - (distances[0] ?? 0)] ?? 0;

  /** Reads how far back a match begins, and gives its length. @param {number} phase */
  function match(phase) {
    const isAfterMatch = state >= AFTER_MATCH;
    if (!bits.bit(IS_REPEAT + state)) {
      const length = bits.length(LENGTHS, phase);
      distances.pop();
      distances.unshift(bits.distance(length));
      state = isAfterMatch ? 10 : 7;
      return length;
    }
    let which = 0;
    while (which < 3 && bits.bit(IS_REPEAT + 12 * (which + 1) + state)) which++;
    const isOneByte = which === 0 && !bits.bit(IS_LONG + 4 * state + phase);
    if (which > 0) distances.unshift(...distances.splice(which, 1));
    state = isAfterMatch ? 11 : isOneByte ? 9 : 8;
    return isOneByte ? 1 : bits.length(LENGTHS + 512, phase);
  }

  /** @param {number} end */
  function readUpTo(end) {
    while (at < end) {
      if (bits.bit(IS_MATCH + 4 * state + (at & 3))) {
        for (let left = match(at & 3); left > 0; left--, at++) out[at] = repeated();
      } else {
        out[at] = bits.literal(out[at - 1] ?? 0, state < AFTER_MATCH ? -1 : repeated());
        state = Math.max(0, state - (state < 10 ? 3 : 6));
        at++;
      }
    }
  }

  while (at < size) {
    if (at > 0) await new Promise((resolve) => setTimeout(resolve));
    readUpTo(Math.min(size, at + BYTES_PER_SLICE));
  }
  return out;
}

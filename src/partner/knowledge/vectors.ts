export function dot(a: Float32Array, b: Float32Array): number {
  let sum = 0;
  for (let i = 0; i < a.length; i++) sum += (a[i] as number) * (b[i] as number);
  return sum;
}

/** Scales to unit length in place. The zero vector, which stands for "unknown", stays as it is. */
export function normalize(vector: Float32Array): Float32Array {
  const length = Math.sqrt(dot(vector, vector)) || 1;
  for (let i = 0; i < vector.length; i++) vector[i] = (vector[i] as number) / length;
  return vector;
}

/** A vectors.bin: for each word a unit vector at four bits a dimension, the low half of a byte first. */
export class Vectors {
  private readonly rowBytes: number;
  private readonly step: number;

  constructor(
    private readonly table: Uint8Array,
    readonly size: number,
  ) {
    this.rowBytes = table.length / size;
    if (!Number.isInteger(this.rowBytes)) throw new Error("The computer partner's vectors do not match its words");
    // The best uniform 16-level step for a normal variable, in standard deviations (Max, 1960).
    this.step = 0.3352 / Math.sqrt(2 * this.rowBytes);
  }

  /** The weighted sum of the words' vectors at unit length, or the zero vector if none of them has one. */
  blend(words: Iterable<readonly [word: number, weight: number]>): Float32Array {
    const { table, rowBytes } = this;
    const sum = new Float32Array(2 * rowBytes);
    for (const [word, weight] of words) {
      if (word >= this.size) continue;
      for (let i = 0, at = word * rowBytes; i < sum.length; i += 2, at++) {
        const byte = table[at] as number;
        sum[i] = (sum[i] as number) + weight * ((byte & 15) - 7.5);
        sum[i + 1] = (sum[i + 1] as number) + weight * ((byte >> 4) - 7.5);
      }
    }
    return normalize(sum);
  }

  /** The cosine of a unit vector with a word's. A `share` below 1 estimates it from that part of the dimensions. */
  cosine(vector: Float32Array, word: number, share = 1): number {
    if (word >= this.size) return 0;
    const { table, rowBytes } = this;
    const dimensions = vector.length * share;
    let even = 0;
    let odd = 0;
    for (let i = 0, at = word * rowBytes; i < dimensions; i += 2, at++) {
      const byte = table[at] as number;
      even += ((byte & 15) - 7.5) * (vector[i] as number);
      odd += ((byte >> 4) - 7.5) * (vector[i + 1] as number);
    }
    return ((even + odd) * this.step) / share;
  }
}

export const DIMENSIONS = 300;
export const BYTES_PER_VECTOR = DIMENSIONS / 2;

/** The best uniform 16-level step for a normal variable, in standard deviations (Max, 1960). */
const STEP = 0.3352 / Math.sqrt(DIMENSIONS);

export function dot(a: Float32Array, b: Float32Array): number {
  let sum = 0;
  for (let i = 0; i < DIMENSIONS; i++) sum += (a[i] as number) * (b[i] as number);
  return sum;
}

export function addScaled(sum: Float32Array, vector: Float32Array, scale: number): void {
  for (let i = 0; i < DIMENSIONS; i++) sum[i] = (sum[i] as number) + scale * (vector[i] as number);
}

/** Scales to unit length in place. The zero vector, which stands for "unknown", stays as it is. */
export function normalize(vector: Float32Array): Float32Array {
  const length = Math.sqrt(dot(vector, vector));
  if (length > 0) addScaled(vector, vector, 1 / length - 1);
  return vector;
}

/** A unit vector at four bits a dimension. */
export function packVector(vector: Float32Array): Uint8Array {
  const level = (i: number): number => Math.max(0, Math.min(15, Math.floor((vector[i] as number) / STEP) + 8));
  return Uint8Array.from({ length: BYTES_PER_VECTOR }, (_, i) => level(2 * i) | (level(2 * i + 1) << 4));
}

export function unpackVector(table: Uint8Array, row: number, into = new Float32Array(DIMENSIONS)): Float32Array {
  for (let i = 0; i < BYTES_PER_VECTOR; i++) {
    const byte = table[row * BYTES_PER_VECTOR + i] as number;
    into[2 * i] = (byte & 15) - 7.5;
    into[2 * i + 1] = (byte >> 4) - 7.5;
  }
  return normalize(into);
}

/** The cosine of a unit vector with a packed row, near enough to shortlist by, without unpacking the row. */
export function roughCosine(vector: Float32Array, table: Uint8Array, row: number): number {
  let sum = 0;
  for (let i = 0, at = row * BYTES_PER_VECTOR; i < DIMENSIONS; i += 2, at++) {
    const byte = table[at] as number;
    sum += ((byte & 15) - 7.5) * (vector[i] as number) + ((byte >> 4) - 7.5) * (vector[i + 1] as number);
  }
  return sum * STEP;
}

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

/** Adds a multiple of a packed row, which is within a few percent of unit length. */
export function addRow(sum: Float32Array, table: Uint8Array, row: number, scale: number): void {
  const step = scale * STEP;
  for (let i = 0, at = row * BYTES_PER_VECTOR; i < DIMENSIONS; i += 2, at++) {
    const byte = table[at] as number;
    sum[i] = (sum[i] as number) + step * ((byte & 15) - 7.5);
    sum[i + 1] = (sum[i + 1] as number) + step * ((byte >> 4) - 7.5);
  }
}

/** The cosine of a unit vector with a packed row; estimated from the first `dimensions` if those are not all. */
export function rowCosine(vector: Float32Array, table: Uint8Array, row: number, dimensions = DIMENSIONS): number {
  let even = 0;
  let odd = 0;
  for (let i = 0, at = row * BYTES_PER_VECTOR; i < dimensions; i += 2, at++) {
    const byte = table[at] as number;
    even += ((byte & 15) - 7.5) * (vector[i] as number);
    odd += ((byte >> 4) - 7.5) * (vector[i + 1] as number);
  }
  return ((even + odd) * STEP * DIMENSIONS) / dimensions;
}

/** Every way to choose `size` of the items. */
export function subsetsOf<T>(items: readonly T[], size: number): T[][] {
  if (size === 0) return [[]];
  return items.flatMap((item, at) =>
    items.length - at < size ? [] : subsetsOf(items.slice(at + 1), size - 1).map((rest) => [item, ...rest]),
  );
}

/** For each size up to `maxSize`, the sum over all subsets of that size of the product of their weights. */
export function subsetSums(weights: readonly number[], maxSize: number): number[] {
  const sums = [1, ...Array<number>(maxSize).fill(0)];
  for (const weight of weights) {
    for (let size = maxSize; size > 0; size--) {
      sums[size] = (sums[size] as number) + weight * (sums[size - 1] as number);
    }
  }
  return sums;
}

/** Every way to choose `size` of the items. */
export function subsetsOf<T>(items: readonly T[], size: number): T[][] {
  const subsets: T[][] = [];
  const chosen: T[] = [];
  const chooseFrom = (start: number): void => {
    if (chosen.length === size) {
      subsets.push([...chosen]);
      return;
    }
    for (let at = start; at <= items.length - size + chosen.length; at++) {
      chosen.push(items[at] as T);
      chooseFrom(at + 1);
      chosen.pop();
    }
  };
  chooseFrom(0);
  return subsets;
}

/** For each size up to `maxSize`, the sum over all subsets of that size of the product of their weights. */
export function subsetSums(weights: readonly number[], maxSize: number): number[] {
  const sums = Array<number>(maxSize + 1).fill(0);
  sums[0] = 1;
  for (const weight of weights) {
    for (let size = maxSize; size > 0; size--) {
      sums[size] = (sums[size] as number) + weight * (sums[size - 1] as number);
    }
  }
  return sums;
}

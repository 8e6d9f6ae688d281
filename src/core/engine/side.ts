export const SIDES = ['a', 'b'] as const;
export type Side = (typeof SIDES)[number];
export type BySide<T> = Readonly<Record<Side, T>>;

export function partnerOf(side: Side): Side {
  return side === 'a' ? 'b' : 'a';
}

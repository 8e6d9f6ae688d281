/**
 * What turns one JSON value into another. An object holds a patch for each field or index that changed. `[value]` puts
 * that value in place, and `[]` removes what was there.
 */
export type Patch = readonly [] | readonly [unknown] | { readonly [field: string]: Patch };

type Container = Readonly<Record<string, unknown>>;

/** Undefined when the two are the same as JSON. It looks at nothing else, so a patch tells no more than they do. */
export function patchBetween(before: unknown, after: unknown): Patch | undefined {
  if (before === after) return undefined;
  if (after === undefined) return [];
  if (!isContainer(before) || !isContainer(after) || Array.isArray(before) !== Array.isArray(after)) return [after];

  let patch: Record<string | number, Patch> | undefined;
  if (Array.isArray(before) && Array.isArray(after)) {
    for (let index = 0; index < before.length || index < after.length; index++) {
      const change = patchBetween(before[index], after[index]);
      if (change) patch = withChange(patch, index, change);
    }
    return patch;
  }
  for (const field in after) {
    const change = patchBetween(before[field], after[field]);
    if (change) patch = withChange(patch, field, change);
  }
  for (const field in before) {
    if (before[field] !== undefined && !(field in after)) patch = withChange(patch, field, []);
  }
  return patch;
}

function withChange(patch: Record<string, Patch> = {}, field: string | number, change: Patch): Record<string, Patch> {
  patch[field] = change;
  return patch;
}

/** Leaves `before` as it is, and shares with it whatever did not change. */
export function patched(before: unknown, patch: Patch): unknown {
  if (Array.isArray(patch)) return patch[0];
  const fields = new Map(Object.entries(before as Container));
  for (const [field, change] of Object.entries(patch as Record<string, Patch>))
    fields.set(field, patched(fields.get(field), change));
  const kept = [...fields].filter(([, value]) => value !== undefined);
  return Array.isArray(before) ? kept.map(([, value]) => value) : Object.fromEntries(kept);
}

function isContainer(value: unknown): value is Container {
  return typeof value === 'object' && value !== null;
}

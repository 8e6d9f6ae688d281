/** Remembers the most recently used results of a pure function, for as long as their owner lives. */
export function cachePer<Owner extends object, Value>(
  limit: number,
): (owner: Owner, key: string, compute: () => Value) => Value {
  const caches = new WeakMap<Owner, Map<string, Value>>();
  return (owner, key, compute) => {
    const values = caches.get(owner) ?? new Map<string, Value>();
    caches.set(owner, values);
    const value = values.get(key) ?? compute();
    values.delete(key);
    values.set(key, value);
    if (values.size > limit) values.delete(values.keys().next().value as string);
    return value;
  };
}

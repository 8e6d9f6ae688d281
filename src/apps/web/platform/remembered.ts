import { type Signal, signal } from '@preact/signals';

const PREFIX = 'duet ';
const known = new Map<string, Signal<unknown>>();

/** A value that survives a reload. Nothing that matters lives only here: storage may be off, full or erased. */
export function remembered<Value>(key: string, initial: Value): Signal<Value> {
  const existing = known.get(key);
  if (existing) return existing as Signal<Value>;
  const stored = quietly((): Value | null => JSON.parse(localStorage.getItem(PREFIX + key) ?? 'null'));
  const value = signal(stored ?? initial);
  value.subscribe((next) => quietly(() => save(key, next, initial)));
  known.set(key, value);
  return value;
}

/** Drops all that this browser remembers about one table. */
export function forgetTable(table: string): void {
  quietly(() => {
    for (const key of Object.keys(localStorage)) if (key.includes(table)) localStorage.removeItem(key);
  });
}

function save(key: string, value: unknown, initial: unknown): void {
  if (value === initial) localStorage.removeItem(PREFIX + key);
  else localStorage.setItem(PREFIX + key, JSON.stringify(value));
}

function quietly<Result>(useStorage: () => Result): Result | undefined {
  try {
    return useStorage();
  } catch {
    return undefined;
  }
}

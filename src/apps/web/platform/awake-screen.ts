import { useEffect } from 'preact/hooks';

export function useAwakeScreen(wanted: boolean): void {
  useEffect(() => {
    if (!wanted) return undefined;
    let lock: Promise<WakeLockSentinel | undefined> = Promise.resolve(undefined);
    // Plain HTTP has no wake lock, and a low battery refuses one.
    const request = (): void => {
      lock = lock.then((held) =>
        held && !held.released ? held : navigator.wakeLock?.request().catch(() => undefined),
      );
    };
    const stop = new AbortController();
    // The browser lets go whenever the page is hidden, and Safari grants a first lock only from a tap.
    for (const event of ['visibilitychange', 'click'])
      document.addEventListener(event, request, { signal: stop.signal });
    request();
    return () => {
      stop.abort();
      lock.then((held) => held?.release());
    };
  }, [wanted]);
}

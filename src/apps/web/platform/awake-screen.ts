import { useEffect } from 'preact/hooks';

export function useAwakeScreen(wanted: boolean): void {
  useEffect(() => {
    if (!wanted) return undefined;
    // The browser lets go whenever the page is hidden. Plain HTTP has no wake lock, and a low battery refuses one.
    const request = (): Promise<WakeLockSentinel | undefined> | undefined =>
      navigator.wakeLock?.request().catch(() => undefined);
    let lock = request();
    const renew = (): void => {
      if (!document.hidden) lock = request();
    };
    document.addEventListener('visibilitychange', renew);
    return () => {
      document.removeEventListener('visibilitychange', renew);
      lock?.then((held) => held?.release());
    };
  }, [wanted]);
}

import { useEffect, useState } from 'preact/hooks';

const SETTLE_MS = 400;

/** False for a moment after `moment` changes, while a finger may still be on its way to what was there before. */
export function useSettled(moment: unknown, milliseconds: number = SETTLE_MS): boolean {
  const [settled, setSettled] = useState<{ moment: unknown }>();
  useEffect(() => {
    const timer = setTimeout(() => setSettled({ moment }), milliseconds);
    return () => clearTimeout(timer);
  }, [moment]);
  return settled !== undefined && settled.moment === moment;
}

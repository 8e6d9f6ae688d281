/** A move passes through the event loop a few times, and waits this long for each long job at each of them. */
const SLICE_MS = 8;

export function pause(milliseconds: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}

/** A long job awaits this between its steps. Every few milliseconds it lets other tables' moves through. */
export type GiveWay = () => Promise<void>;

export function longJob(): GiveWay {
  let since = performance.now();
  return async () => {
    if (performance.now() - since < SLICE_MS) return;
    await pause(0);
    since = performance.now();
  };
}

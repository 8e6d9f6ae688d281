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
    const overrun = performance.now() - since - SLICE_MS;
    if (overrun < 0) return;
    // After a long step it rests long enough for a whole move, which would otherwise wait for the next one too.
    await pause(Math.min(overrun, SLICE_MS));
    since = performance.now();
  };
}

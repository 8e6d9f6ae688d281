import type { Browser, Page } from 'playwright-core';

interface TraceEvent {
  readonly name: string;
  readonly args?: { readonly frame_reporter?: { readonly state: string } };
}

/** Chromium's own count of the frames that it drew, and that it had to drop, while `act` ran. */
export async function framesDuring(
  browser: Browser,
  page: Page,
  act: () => Promise<void>,
): Promise<{ drawn: number; dropped: number }> {
  await browser.startTracing(page, { categories: ['benchmark', 'disabled-by-default-devtools.timeline.frame'] });
  await act();
  const { traceEvents }: { traceEvents: TraceEvent[] } = JSON.parse(String(await browser.stopTracing()));
  const states = traceEvents.flatMap(({ name, args }) =>
    name === 'PipelineReporter' ? (args?.frame_reporter?.state ?? []) : [],
  );
  const count = (prefix: string): number => states.filter((state) => state.startsWith(prefix)).length;
  if (count('STATE_PRESENTED') === 0) throw new Error('The trace has no frames');
  return { drawn: count('STATE_PRESENTED'), dropped: count('STATE_DROPPED') };
}

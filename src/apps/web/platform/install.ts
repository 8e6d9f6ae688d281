/** Lets the page work offline and receive notifications. Plain HTTP has no service workers, and does without. */
export async function install(): Promise<void> {
  if (import.meta.env.PROD) await navigator.serviceWorker?.register('./sw.js').catch(() => {});
}

/** A new release waits until the player is on the home page, so that it never interrupts a game. */
export async function updateWhenIdle(): Promise<void> {
  const waiting = (await navigator.serviceWorker?.getRegistration())?.waiting;
  if (!waiting) return;
  const home = location.hash;
  navigator.serviceWorker.addEventListener('controllerchange', () => location.hash === home && location.reload(), {
    once: true,
  });
  waiting.postMessage('update-if-alone');
}

/** For a page that is too old for its server: fetches the new release and puts it in charge. */
export async function applyUpdate(): Promise<void> {
  const registration = await navigator.serviceWorker?.getRegistration();
  await registration?.update().catch(() => {});
  const next = registration?.installing ?? registration?.waiting;
  if (!next) return;
  await new Promise<void>((resolve) => {
    const advance = (): void => {
      if (next.state === 'installed') next.postMessage('update-now');
      if (next.state === 'activated' || next.state === 'redundant') resolve();
    };
    next.addEventListener('statechange', advance);
    advance();
  });
}

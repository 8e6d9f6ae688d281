import { mkdtempSync, rmSync } from 'node:fs';
import { loadavg, tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { httpTransport, Lobby } from '../../src/client/index.js';
import { LAN_HOST, launchBrowser, Phone } from '../../test/support/browser.js';
import { CLUE, must, Player } from '../../test/support/players.js';
import { ServerProcess } from '../../test/support/server-process.js';
import { framesDuring } from './frames.js';

const RUNS = 7;
const REVEAL_MS = 2200;
/** Lighthouse's "slow 4G". Chromium adds the latency to each request, but not to the frames of an open socket. */
const SLOW_4G = { offline: false, latency: 150, downloadThroughput: 1_600_000 / 8, uploadThroughput: 750_000 / 8 };

/** Runs in the page. It taps "Take my seat" as soon as that is drawn, and times each later tap to its next paint. */
const PROBE = `
  const probe = (window.probe = { taps: [], shift: 0 });
  const painted = (then) => requestAnimationFrame(() => setTimeout(() => then(performance.now())));
  let joining, tappedAt;
  new MutationObserver(() => {
    const seat = document.querySelector('[type=submit]');
    if (seat && !joining) joining = painted((now) => { probe.invite = now; seat.click(); });
    if (!probe.board && document.querySelector('.card')) { probe.board = -1; painted((now) => { probe.board = now; }); }
    const tapped = tappedAt;
    tappedAt = undefined;
    if (tapped) painted((now) => probe.taps.push(now - tapped));
  }).observe(document, { subtree: true, childList: true, attributes: true });
  addEventListener('pointerup', (event) => { tappedAt = event.timeStamp; }, true);
  probe.watchShifts = () => new PerformanceObserver((list) => {
    for (const entry of list.getEntries()) probe.shift += entry.value;
  }).observe({ type: 'layout-shift' });`;

interface Probe {
  invite: number;
  board: number;
  taps: number[];
  shift: number;
}

const data = mkdtempSync(join(tmpdir(), 'duet-bench-'));
const server = await new ServerProcess(data).start();
const browser = await launchBrowser();
const transport = httpTransport(server.origin);

async function run(): Promise<Record<string, number>> {
  const { table, token, invite } = await must(new Lobby(transport).create());
  const partner = new Player(transport, table, token);
  await partner.play(CLUE);
  const phone = await Phone.open(browser, `http://${LAN_HOST}:${server.port}`, { reducedMotion: 'no-preference' });
  const { page } = phone;
  const devTools = await page.context().newCDPSession(page);
  await devTools.send('Network.enable');
  await devTools.send('Network.emulateNetworkConditions', SLOW_4G);
  await devTools.send('Emulation.setCPUThrottlingRate', { rate: 4 });
  await page.addInitScript(PROBE);
  await phone.visit(`#/join/${invite}`);
  // Looking for an element would take the slowed processor from the page.
  await sleep(3000);
  await phone.card(24).waitFor();
  const loaded: { name: string; bytes: number; body: number }[] = await page.evaluate(
    "[...performance.getEntriesByType('navigation'), ...performance.getEntriesByType('resource')].map((entry) => ({ name: entry.name, bytes: entry.transferSize, body: entry.encodedBodySize }))",
  );

  await page.evaluate('probe.watchShifts()');
  /** It finds the place first, so that looking for it is not measured. */
  const aimAt = async (selector: string, wait: number): Promise<() => Promise<void>> => {
    const box = await page.locator(selector).boundingBox();
    return () => page.mouse.click((box?.x ?? 0) + 20, (box?.y ?? 0) + 20).then(() => sleep(wait));
  };
  const frames = { drawn: 0, dropped: 0 };
  for (const identity of ['agent', 'bystander'] as const) {
    await (await aimAt(`.card >> nth=${(await partner.open(identity))[0]}`, 600))();
    const { drawn, dropped } = await framesDuring(browser, page, await aimAt('.dock .primary', REVEAL_MS));
    frames.drawn += drawn;
    frames.dropped += dropped;
  }
  const probe: Probe = await page.evaluate('({ ...probe, watchShifts: 0 })');

  await page.goto('about:blank');
  await phone.visit(`#/table/${table}`);
  await sleep(2000);
  const returned: number = await page.evaluate('probe.board');
  await page.context().close();
  const total = (bytes: number[]): number => bytes.reduce((sum, each) => sum + each, 0) / 1000;
  return {
    'script and style, gzipped (kB)': total(
      loaded.filter(({ name }) => /\.(js|css)$/.test(name)).map(({ body }) => body),
    ),
    'everything (kB)': total(loaded.map(({ bytes }) => bytes)),
    'link to invitation drawn (ms)': probe.invite,
    'link to playable board (ms)': probe.board,
    'return visit to playable board (ms)': returned,
    'tap to visible answer, worst of 4 (ms)': Math.max(...probe.taps),
    'frames drawn in two reveals': frames.drawn,
    'frames dropped in them': frames.dropped,
    'layout shift in play': probe.shift,
  };
}

try {
  const runs: Record<string, number>[] = [];
  for (let count = 0; count < RUNS; count++) runs.push(await run());
  for (const name of Object.keys(runs[0] ?? {})) {
    const values = runs.map((each) => each[name] ?? 0).sort((one, other) => one - other);
    const [low, median, high] = [values[0], values[RUNS >> 1], values.at(-1)].map((value) =>
      Number(value?.toPrecision(3)),
    );
    console.log(`| ${name} | ${median} (${low}–${high}) |`);
  }
  console.log(`${RUNS} runs, load average ${loadavg()[0]?.toFixed(1)}`);
} finally {
  await browser.close();
  await server.stop();
  rmSync(data, { recursive: true });
}

import { readFileSync } from 'node:fs';
import { httpTransport, Lobby } from '../../src/client/index.js';
import type { NewTable } from '../../src/protocol/replies.js';
import type { Phone } from '../support/browser.js';
import { CLUE, must, Player } from '../support/players.js';
import type { Stage } from '../support/tours.js';

type Anyone = Phone | Player;

/** Sam on a phone, and Ada by plain calls, which costs far less than a second browser. */
export async function withAda({ server, phone }: Pick<Stage, 'server' | 'phone'>, request: NewTable = {}) {
  const transport = httpTransport(server.origin);
  const { table, token, invite } = await must(new Lobby(transport).create({ name: 'Ada', ...request }));
  const sam = await phone();
  await sam.skipOffer();
  await sam.join(`${sam.origin}/#/join/${invite}`, 'Sam');
  return { server, phone, table, sam, ada: new Player(transport, table, token) };
}

/** Wins the game in two turns, off screen. */
export async function win(first: Anyone, second: Anyone) {
  for (const [giver, guesser] of [
    [first, second],
    [second, first],
  ]) {
    const agents = await giver.open('agent');
    await giver.play({ ...CLUE, intended: agents.slice(0, 2) });
    for (const card of agents) await guesser.play({ type: 'guess', card });
  }
}

/** Loses the game to an assassin, off screen. */
export async function lose(giver: Anyone, guesser: Anyone) {
  await giver.play(CLUE);
  await guesser.play({ type: 'guess', card: (await giver.open('assassin'))[0] });
}

/** The next POST to `path` reaches the server, and its answer never comes back. The phone must be on 127.0.0.1. */
export function loseAnswer({ page }: Phone, path: string) {
  let lost = false;
  return page.route(`**/${path}`, async (route) => {
    const request = route.request();
    if (lost || request.method() !== 'POST') return route.fallback();
    lost = true;
    await fetch(request.url(), { method: 'POST', headers: await request.allHeaders(), body: request.postData() });
    await route.abort();
  });
}

export async function download(phone: Phone, button: string) {
  const [file] = await Promise.all([phone.page.waitForEvent('download'), phone.tap(button)]);
  return readFileSync(await file.path());
}

export function choose({ page }: Phone, label: string, buffer: Buffer) {
  return page.getByLabel(label).setInputFiles({ name: 'chosen.txt', mimeType: 'text/plain', buffer });
}

export function shownLink({ page }: Phone) {
  return page.getByLabel('Link', { exact: true }).inputValue();
}

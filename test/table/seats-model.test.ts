import fc from 'fast-check';
import { expect, test } from 'vitest';
import { randomId } from '../../src/client/index.js';
import { seededRandom } from '../../src/core/engine/index.js';
import { CLUE, must } from '../support/players.js';
import { browserAt } from './browsers.js';
import { place } from './scenes.js';

const BROWSERS = 5;
const STEPS = ['invite', 'invite', 'reinvite', 'reinvite', 'recovery', 'pairing', 'watch'].concat([
  'join',
  'join',
  'join',
  'join',
  'lostJoin',
  'remove',
  'revoke',
  'accept',
  'move',
  'clue',
  'clue',
  'deal',
]);

/** Five browsers at one table, beside a model of what each of them has been through. */
class World {
  browsers;
  table = '';
  /** Every ticket ever made, with the seat that made it and the one that it opens. */
  tickets = [];
  lastArrivals = 0;
  removedSeats = new Set();
  /** For each game, the sides whose face each browser was shown while it was secret. */
  faces = new Map();
  /** How often the steps that matter came off, so that the test cannot pass by doing nothing. */
  static seen = { evicted: 0, contested: 0, repeated: 0, removed: 0 };

  constructor(seed: number) {
    const { host } = place({ random: seededRandom(String(seed)) });
    this.browsers = Array.from({ length: BROWSERS }, () => ({
      ...browserAt(host),
      view: undefined,
      provedThere: false,
    }));
  }

  async start() {
    const { table, invite } = await must(this.browsers[0].lobby.create());
    this.table = table;
    await must(this.browsers[1].lobby.join(invite));
    await this.check('start');
  }

  async take(step: string, who: number, pick: number) {
    const joins = step === 'join' || step === 'lostJoin';
    const fitting = this.browsers.filter(({ view }) => (joins ? !view?.side : view?.side));
    const browser = fitting[who % fitting.length];
    if (!browser) return;
    if (joins) await this.join(browser, this.tickets.at(-1 - (pick % 3)), step === 'lostJoin');
    else await this.act(browser, step, pick);
    await this.check(step);
  }

  async join(browser, made, loseAnswer: boolean) {
    if (!made) return;
    const id = randomId();
    browser.jar.loseNext = loseAnswer;
    let result = await browser.lobby.join(made.ticket, '', id);
    if (loseAnswer) {
      const arrivals = await this.arrivals();
      result = await browser.lobby.join(made.ticket, '', id);
      expect(await this.arrivals(), 'a repeat adds no seat and no device').toEqual(arrivals);
      if (arrivals > this.lastArrivals) expect(result.ok, 'what the lost answer gave, the repeat gives').toBe(true);
      World.seen.repeated += Number(result.ok);
    }
    if (!result.ok) return;
    expect(this.removedSeats.has(made.by), 'a removed player’s tickets open nothing').toBe(false);
    // The link of a seat's own player may show its face to any browser: that is what it is for.
    if (['recovery', 'pairing'].includes(made.kind)) browser.trusted = true;
    browser.givenBack = made.kind === 'reinvite' && result.value.view.seat;
    browser.provedThere = false;
    if (made.kind === 'reinvite') for (const other of this.browsers) other.provedThere = false;
  }

  async act(browser, step: string, pick: number) {
    const player = browser.at(this.table);
    const { seats, giveBack, seat: by } = browser.view;
    const seat = seats[pick % seats.length];
    const side = pick % 2 ? 'a' : 'b';
    const { devices } = await must(player.details());
    const action = {
      remove: { type: 'remove-seat', seat: seat.id },
      revoke: { type: 'revoke-device', device: devices[pick % devices.length].id },
      accept: { type: 'accept-device', device: giveBack?.device ?? 'none' },
      move: { type: 'move-seat', seat: seat.id, side },
      clue: CLUE,
      deal: { type: 'new-game', abandon: true },
    }[step];
    const request = { invite: { side }, reinvite: { seat: seat.id } }[step];
    const result = await (action ? player.act(action) : player.ticket({ kind: step, ...request }));
    if (!result.ok) return;
    if (!action) this.tickets.push({ ticket: result.value.ticket, kind: step, by });
    if (step === 'remove') this.removedSeats.add(seat.id);
    if (step === 'accept') for (const other of this.browsers) other.trusted ||= other.view?.seat === by;
    World.seen.removed += Number(step === 'remove');
    World.seen.contested += Number(Boolean(giveBack));
    if (giveBack) browser.provedThere = true;
  }

  async arrivals() {
    const { seats } = await this.browsers
      .find(({ view }) => view?.side)
      .at(this.table)
      .view()
      .then(({ value }) => value ?? { seats: [] });
    return seats.reduce((sum, { arrivals }) => sum + arrivals, 0);
  }

  async check(step: string) {
    for (const browser of this.browsers) {
      const before = browser.view;
      const result = await browser.at(this.table).view();
      browser.view = result.value;
      if (!result.ok) {
        if (before) expect(result.reason, `nobody loses a seat by ${step} without being told`).toBeDefined();
        if (before && result.reason === 'given-back') {
          expect(browser.provedThere, 'a give-back evicts nobody who is still there').toBe(false);
          World.seen.evicted++;
        }
        continue;
      }
      const { seat, side, game, revision } = result.value;
      expect(this.removedSeats.has(seat), 'a removed player holds nothing').toBe(false);
      if (before) expect(revision, 'a revision never falls').toBeGreaterThanOrEqual(before.revision);
      if (side && !browser.trusted) {
        const key = `${game.id} ${this.browsers.indexOf(browser)}`;
        expect(this.faces.get(key) ?? side, 'no browser sees both faces of a game').toBe(side);
        this.faces.set(key, side);
      }
      const contested = result.value.seats.find(({ id }) => id === seat).contested;
      if (!side && !contested)
        expect(game.log.length, 'nobody waits for a key before the first clue').toBeGreaterThan(0);
    }
    expect(
      this.browsers.some(({ view }) => view?.side),
      'somebody can always deal',
    ).toBe(true);
    for (const { ticket, by } of this.tickets.filter((each) => this.removedSeats.has(each.by))) {
      const peeked = await this.browsers[0].lobby.peek(ticket);
      expect(peeked.value?.kind ?? null, `the tickets of ${by} ended with the seat`).toBeNull();
    }
    this.lastArrivals = await this.arrivals();
  }
}

test('seats and tickets keep their promises through any run of joins, lost answers, removals and deals', async () => {
  const steps = fc.array(fc.tuple(fc.constantFrom(...STEPS), fc.nat(11), fc.nat(11)), { minLength: 20, maxLength: 40 });
  await fc.assert(
    fc.asyncProperty(fc.nat(), steps, async (seed, run) => {
      const world = new World(seed);
      await world.start();
      for (const step of run) await world.take(...step);
    }),
    { seed: 1, numRuns: Number(process.env.DUET_LONG ? 3000 : 80) },
  );
  for (const [what, count] of Object.entries(World.seen)) expect(count, what).toBeGreaterThan(3);
});

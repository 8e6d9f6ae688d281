import { type Browser, type BrowserContextOptions, chromium, type Locator, type Page } from 'playwright-core';
import { findChromium } from '../../scripts/find-chromium.js';
import { type Card, cardsOf, type Identity, partnerOf } from '../../src/core/engine/index.js';
import type { Action, PlayerView } from '../../src/core/table/index.js';

/** A made-up name for loopback, which the browser treats as it would a home network: plain HTTP, not secure. */
export const LAN_HOST = 'duet.test';

export const SIZES = {
  upright: { width: 360, height: 640 },
  keyboard: { width: 360, height: 370 },
  sideways: { width: 640, height: 360 },
  desktop: { width: 1280, height: 800 },
};

export function launchBrowser() {
  return chromium.launch({
    executablePath: findChromium(),
    args: [
      '--disable-gpu',
      '--disable-quic',
      `--host-resolver-rules=MAP ${LAN_HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost`,
    ],
  });
}

/** One person's browser, driven as they would: by what is on the screen. */
export class Phone {
  /** Uncaught errors and broken content security rules. */
  readonly errors: string[] = [];
  private lastTap = { at: 0, x: 0, y: 0 };

  constructor(
    readonly page: Page,
    readonly origin: string,
  ) {
    page.setDefaultTimeout(30_000);
    page.on('pageerror', (error) => this.errors.push(error.message));
    page.on(
      'console',
      (message) => /Content Security Policy/i.test(message.text()) && this.errors.push(message.text()),
    );
  }

  static async open(browser: Browser, origin: string, options: BrowserContextOptions = {}) {
    const context = await browser.newContext({
      viewport: SIZES.upright,
      reducedMotion: 'reduce',
      locale: 'en-US',
      serviceWorkers: 'block',
      ...options,
    });
    return new Phone(await context.newPage(), origin);
  }

  async visit(hash = '') {
    await this.page.goto(`${this.origin}/${hash}`);
  }

  /** A button or a link, by its name. */
  control(name: string | RegExp) {
    const options = { name, exact: true };
    return this.page.getByRole('button', options).or(this.page.getByRole('link', options)).last();
  }

  tap(name: string | RegExp) {
    return this.press(this.control(name));
  }

  pick(card: Card) {
    return this.press(this.card(card));
  }

  /** No faster than a person means it: the page takes two quick taps in one place for a slip. */
  async press(target: Locator) {
    await target.click({ trial: true });
    const box = await target.boundingBox();
    if (!box) throw new Error('The control went away');
    const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
    const { at, ...last } = this.lastTap;
    if (Math.hypot(x - last.x, y - last.y) < 40) await this.page.waitForTimeout(Math.max(0, at + 460 - Date.now()));
    await target.click();
    this.lastTap = { at: Date.now(), x, y };
  }

  sees(text: string | RegExp) {
    return this.page.getByText(text).filter({ visible: true }).first().waitFor();
  }

  card(card: Card) {
    return this.page.locator('.board button').nth(card);
  }

  /** Opens the table's own page, and then follows each of these from it. */
  async fromTable(...items: (string | RegExp)[]) {
    for (const item of ['Menu', /^Our table/, ...items]) await this.tap(item);
  }

  /** Goes straight to one of the table's screens. */
  async goTo(screen = '') {
    await this.page.evaluate((to) => {
      location.hash = [...location.hash.split('/').slice(0, 3), ...(to ? [to] : [])].join('/');
    }, screen);
  }

  /** As for someone who has been offered the recovery link before. */
  skipOffer() {
    return this.page.context().addInitScript(() => {
      const { getItem } = Storage.prototype;
      Storage.prototype.getItem = function (key) {
        return key.startsWith('duet offer') ? '"made"' : getItem.call(this, key);
      };
    });
  }

  /** What the server tells this seat, for a test to choose its moves by. */
  view(): Promise<PlayerView> {
    return this.page.evaluate(async () => (await fetch(`api/tables/${location.hash.split('/')[2]}`)).json());
  }

  /** Acts for this seat without touching the screen, to get a test quickly to where it begins. */
  async play(action: Action) {
    const { table, game } = await this.view();
    const body = JSON.stringify({ ...action, id: crypto.randomUUID(), game: game.id });
    const refusal = await this.page.evaluate(
      async (call) => (await (await fetch(call.path, { method: 'POST', body: call.body })).json()).message,
      { path: `api/tables/${table}/commands`, body },
    );
    if (refusal) throw new Error(refusal);
  }

  /** As if the player had switched to another app, or come back. */
  async setHidden(hidden: boolean) {
    await this.page.evaluate(`Object.defineProperty(document, 'hidden', { value: ${hidden}, configurable: true });
      document.dispatchEvent(new Event('visibilitychange', { bubbles: true }))`);
  }

  /** The cards of one kind on this seat's face that the partner may still pick. */
  async open(identity: Identity) {
    const { game, side } = await this.view();
    const closed = [...game.foundCards, ...game.missed[partnerOf(side)]];
    return cardsOf(game.face, identity).filter((card) => !closed.includes(card));
  }

  clueField() {
    return this.page.getByLabel('Clue', { exact: true });
  }

  /** The number is that of the words marked, or else 2. */
  async clue(word: string, intended: readonly Card[] = []) {
    await this.clueField().fill(intended.length > 0 ? word : `${word} 2`);
    for (const card of intended) await this.pick(card);
    await this.tap(/^Send( anyway)?$/);
    await this.clueField().waitFor({ state: 'detached' });
  }

  /** Selects, confirms, and waits for the outcome. */
  async guess(card: Card) {
    await this.control('Tap a word').waitFor();
    const before = await this.card(card).getAttribute('aria-label');
    await this.pick(card);
    await this.tap(/^Guess /);
    await this.page.locator(`.board button[aria-label=${JSON.stringify(before)}]`).waitFor({ state: 'detached' });
  }

  /** Makes a table and gives its invite link. */
  async startTable() {
    await this.visit();
    await this.tap(/^Start a table/);
    return this.page.getByLabel('Invite link').inputValue();
  }

  async join(link: string, name = '') {
    await this.page.goto(link);
    await this.page.getByLabel('Your name').fill(name);
    await this.tap('Take my seat');
    await this.card(0).waitFor();
  }
}

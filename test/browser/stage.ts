import type { Browser, BrowserContextOptions } from 'playwright-core';
import { afterAll, beforeAll, expect, onTestFinished } from 'vitest';
import { LAN_HOST, launchBrowser, Phone } from '../support/browser.js';
import { serve } from '../support/server-process.js';
import { seatPair } from '../support/tours.js';

/** One Chromium for a test file. Each test gets its own server, and each player a browser context of their own. */
export function useBrowser() {
  let browser: Browser;
  beforeAll(async () => {
    browser = await launchBrowser();
  });
  afterAll(() => browser.close());

  async function phoneAt(origin: string, options?: BrowserContextOptions) {
    const opened = await Phone.open(browser, origin, options);
    onTestFinished(async () => {
      await opened.page.context().close();
      expect(opened.errors).toEqual([]);
    });
    return opened;
  }

  /** Plain HTTP on a name that is not localhost, unless a secure origin is asked for. */
  async function stage(host = LAN_HOST) {
    const server = await serve(['--computer-pace', '0']);
    return { server, phone: (options?: BrowserContextOptions) => phoneAt(`http://${host}:${server.port}`, options) };
  }

  async function pair() {
    const set = await stage();
    const [ada, sam] = await seatPair(set);
    return { ...set, ada, sam };
  }

  return { phoneAt, stage, pair };
}

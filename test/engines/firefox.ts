import { launch } from 'puppeteer-core';
import { onTestFinished } from 'vitest';
import { type Engine, findProgram } from './engine.js';

const program = findProgram('firefox-esr', 'firefox');

/** Firefox would otherwise call its makers. */
const QUIET = {
  'app.update.disabledForTesting': true,
  'datareporting.policy.dataSubmissionEnabled': false,
  'toolkit.telemetry.enabled': false,
  'network.captive-portal-service.enabled': false,
  'network.connectivity-service.enabled': false,
  'dom.push.connection.enabled': false,
};

async function open(): Promise<Engine> {
  const browser = await launch({
    browser: 'firefox',
    executablePath: program,
    extraPrefsFirefox: QUIET,
    timeout: 90_000,
  });
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  return {
    visit: (address) => page.goto(address),
    evaluate: (expression) => page.evaluate(expression),
    click: (x, y) => page.mouse.click(x, y),
    type: (text) => page.keyboard.type(text),
    resize: (width, height) => page.setViewport({ width, height }),
    screenshot: () => page.screenshot(),
  };
}

export const firefox = { name: 'Firefox', needs: 'firefox-esr', isInstalled: Boolean(program), open };

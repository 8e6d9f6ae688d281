import { readdirSync, readFileSync } from 'node:fs';
import { mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join, relative } from 'node:path';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { packagesUsedBy } from '../../scripts/import-graph.js';
import { httpTransport, Lobby } from '../../src/client/index.js';
import { launchBrowser, Phone } from '../support/browser.js';
import { CLUE, must, Player, seatPair, win } from '../support/players.js';
import { ServerProcess, scratchFolder } from '../support/server-process.js';
import { CHECKOUT, copyCheckout, install, pack, run } from './install.js';

/** Packing builds everything again. */
const INSTALL_TIMEOUT_MS = 300_000;
/** Fastify's own dependency, named only to hold it at a version that runs on Node 20. */
const HELD_BACK = 'light-my-request';

let scratch: string;

beforeAll(async () => {
  scratch = await mkdtemp(join(tmpdir(), 'duet-package-'));
  const source = join(scratch, 'source');
  await copyCheckout(source);
  await mkdir(join(source, 'dist'));
  await writeFile(join(source, 'dist', 'left-over.js'), '');
  await install(join(scratch, 'project'), await pack(source));
}, INSTALL_TIMEOUT_MS);
afterAll(() => rm(scratch, { recursive: true, force: true, maxRetries: 3 }));

const PROGRAM = `
import { CITIES, type PlayerView, replay } from 'duet';
import { httpTransport, Lobby, TableApi } from 'duet/client';
import { cardsOf, type Side } from 'duet/engine';

const transport = httpTransport('ORIGIN');
const made = await new Lobby(transport).create({ rules: { turns: 10 } });
if (!made.ok) throw new Error(made.message);
const seen = await new TableApi(transport, made.value.table, made.value.token).view();
if (!seen.ok || !seen.value.side) throw new Error('No view');
const view: PlayerView = seen.value;
// @ts-expect-error The types are real, not \`any\`.
const side: Side = view.game.turnsLeft;
console.log(view.game.turnsLeft, cardsOf(view.game.face, 'agent').length, CITIES[0].name, typeof replay);
`;

describe('installed from npm pack', () => {
  const project = (...path: string[]) => join(scratch, 'project', ...path);
  const installed = (...path: string[]) => project('node_modules', 'duet', ...path);
  const command = () =>
    process.platform === 'win32'
      ? [process.execPath, installed('dist/apps/cli/main.js')]
      : [project('node_modules/.bin/duet')];

  async function serveInstalled() {
    const server = new ServerProcess(scratchFolder(), ['--computer-pace', '0'], command());
    onTestFinished(async () => void (await server.stop()));
    return server.start();
  }

  function files() {
    return readdirSync(installed(), { recursive: true, withFileTypes: true })
      .filter((entry) => entry.isFile())
      .map((entry) => relative(installed(), join(entry.parentPath, entry.name)).replaceAll('\\', '/'));
  }

  test('it holds only what it needs, and its licences', () => {
    const needed = [
      /^(package\.json|README\.md|LICENSE|LICENSES\.md)$/,
      /^dist\/(index|(apps\/(cli|files|server)|client|core|host|partner|protocol|stores)\/[\w/-]+)\.(js|d\.ts)$/,
      /^dist\/web\/.*(?<!\.map)$/,
      /^data\/(packs|lexicons|partner(\/\w\w)?|associations)\/[^/]+$/,
    ];
    expect(files().filter((file) => !needed.some((pattern) => pattern.test(file)))).toEqual([]);
    expect(files()).toEqual(expect.arrayContaining(['LICENSE', 'LICENSES.md']));
    const { dependencies } = JSON.parse(readFileSync(installed('package.json'), 'utf8'));
    const used = packagesUsedBy('apps/cli/', 'apps/server/', 'index.ts');
    expect(Object.keys(dependencies)).toEqual([...used, HELD_BACK].sort());
  });

  test('a game is refereed and won, and the computer gives a clue', async () => {
    const transport = httpTransport((await serveInstalled()).origin);
    const pair = await seatPair(transport);
    const [word] = (await pair.a.look()).game.words;
    expect(await pair.a.act({ ...CLUE, word })).toMatchObject({ code: 'illegal-clue' });
    expect(await win(pair)).toMatchObject({ found: 15 });

    const { table, token } = await must(new Lobby(transport).create({ computer: true }));
    const me = new Player(transport, table, token);
    await me.play({ type: 'computer-opens' });
    await expect
      .poll(async () => (await me.look()).game.log[0]?.clue, { timeout: 60_000 })
      .toMatchObject({ giver: 'b', word: expect.stringMatching(/\w/) });
  });

  test('the referee has its lexicon', async () => {
    const [program, ...args] = command();
    const answer = await run(project(), program, [...args, 'referee'], '{"words":["MOUSE"],"clue":"mice"}\n');
    expect(JSON.parse(answer)).toMatchObject({ verdict: 'refuse' });
  });

  test('it serves every file of the page, on which two people begin a game', async () => {
    const { origin } = await serveInstalled();
    const assets = files().flatMap((file) => /^dist\/web(\/.*)(?<!\.gz|\.br)$/.exec(file)?.[1] ?? []);
    expect(assets).toEqual(expect.arrayContaining(['/index.html', '/sw.js', expect.stringMatching(/\.woff2$/)]));
    for (const asset of assets) {
      const served = Buffer.from(await (await fetch(origin + asset)).arrayBuffer());
      expect(served.equals(readFileSync(installed('dist/web', asset))), asset).toBe(true);
    }

    const browser = await launchBrowser();
    onTestFinished(() => browser.close());
    const [one, other] = [await Phone.open(browser, origin), await Phone.open(browser, origin)];
    await other.join(await one.startTable());
    await other.clue('zzyzx');
    await one.guess((await other.open('agent'))[0]);
    expect((await other.view()).game.found).toBe(1);
    expect([...one.errors, ...other.errors]).toEqual([]);
  });

  test('a program that uses the exports type-checks and runs', async () => {
    const { origin } = await serveInstalled();
    await writeFile(project('program.ts'), PROGRAM.replace('ORIGIN', origin));
    const tsc = join(CHECKOUT, 'node_modules/typescript/bin/tsc');
    await run(project(), process.execPath, [tsc, '--strict', '--module', 'nodenext', 'program.ts']);
    expect(await run(project(), process.execPath, ['program.js'])).toBe('10 9 Prague function\n');
  });
});

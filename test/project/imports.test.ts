import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { type Module, packagesUsedBy, readModule, sourceModules } from '../../scripts/import-graph.js';

const PAGE = ['core/', 'protocol/', 'client/', 'partner/', '../data/'];
/** The page's layers, lowest first. */
const LAYERS = ['platform/', 'kit/', 'game/', 'session/', 'local/'].map((layer) => `apps/web/${layer}`);
const upTo = (layer: string) => [...PAGE, ...LAYERS.slice(0, LAYERS.indexOf(`apps/web/${layer}/`) + 1)];
const SCREENS = readdirSync('src/apps/web/screens', { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .map(({ name }) => `apps/web/screens/${name}/`);
const BELOW_APPS = ['core/', 'protocol/', 'host/', 'client/', 'partner/', 'stores/'];

/** What each place under src/ may import. The first line that fits a file is the one that counts. */
const MAY_IMPORT: Record<string, string[]> = {
  'core/': ['core/'],
  'protocol/': ['protocol/', 'core/'],
  'host/': ['host/', 'core/', 'protocol/'],
  'client/': ['client/', 'core/', 'protocol/'],
  'partner/': ['partner/', 'core/'],
  'stores/': ['stores/', 'host/', 'core/'],
  'apps/web/platform/': upTo('platform'),
  'apps/web/kit/': upTo('kit'),
  'apps/web/game/': upTo('game'),
  'apps/web/session/': upTo('session'),
  // It plays without a server, so it runs a host of its own.
  'apps/web/local/': [...upTo('local'), 'host/', 'stores/'],
  // No screen knows of another: only the routes, directly under screens/, do.
  ...Object.fromEntries(SCREENS.map((screen) => [screen, [...upTo('local'), screen]])),
  'apps/web/screens/': [...upTo('local'), 'apps/web/screens/'],
  'apps/web/main.tsx': [...upTo('kit'), 'apps/web/screens/app.js'],
  'apps/files/': [...BELOW_APPS, 'apps/files/'],
  'apps/server/': [...BELOW_APPS, 'apps/files/', 'apps/server/'],
  'apps/cli/': [...BELOW_APPS, 'apps/files/', 'apps/server/', 'apps/cli/'],
  'index.ts': BELOW_APPS,
};
const RUNS_IN_BROWSERS = ['core/', 'protocol/', 'host/', 'client/', 'partner/', 'apps/web/'];
const SEES_ONE_FACE = ['apps/web/', 'partner/'];

function faultsOf({ path, imports, identifiers }: Module) {
  const within = (file: string, places: string[]) => places.some((place) => file.startsWith(place));
  const allowed = Object.entries(MAY_IMPORT).find(([place]) => path.startsWith(place))?.[1];
  if (!allowed) return [`${path} is in no known layer`];
  const faults = imports
    .filter(({ target, kind }) =>
      kind === 'file' ? !within(target, allowed) : kind === 'node' && within(path, RUNS_IN_BROWSERS),
    )
    .map(({ target }) => `${path} imports ${target}`);
  return within(path, SEES_ONE_FACE) && identifiers.has('GameState') ? [...faults, `${path} uses GameState`] : faults;
}

test('imports point only one way, and the page and the partner never use GameState', () => {
  const modules = sourceModules();
  for (const place of Object.keys(MAY_IMPORT)) {
    expect(
      modules.some(({ path, imports }) => path.startsWith(place) && imports.length > 0),
      `no imports were read in ${place}`,
    ).toBe(true);
  }
  expect(modules.flatMap(faultsOf)).toEqual([]);
});

test.each([
  ['core/engine/x.ts', "import { Host } from '../../host/host.js';", 'imports host/host.js'],
  ['core/x.ts', "import { readFileSync } from 'fs';", 'imports fs'],
  ['protocol/x.ts', "import type { Lobby } from '../client/api.js';", 'imports client/api.js'],
  ['host/x.ts', "export * from '../stores/memory/memory-store.js';", 'imports stores/memory/memory-store.js'],
  ['client/x.ts', "export { Host } from '../host/host.js';", 'imports host/host.js'],
  ['partner/x.ts', "const load = () => import('../apps/files/knowledge.js');", 'imports apps/files/knowledge.js'],
  ['stores/x.ts', "type Frame = import('../protocol/replies.js').ServerFrame;", 'imports protocol/replies.js'],
  ['index.ts', "import './apps/cli/main.js';", 'imports apps/cli/main.js'],
  ['apps/cli/x.ts', "import '../../../test/support/players.js';", 'imports ../test/support/players.js'],
  ['apps/web/screens/play/x.tsx', "import { Host } from '../../../../host/host.js';", 'imports host/host.js'],
  ['apps/web/screens/play/x.tsx', "const home = import('../home/home.js');", 'imports apps/web/screens/home/home.js'],
  ['apps/web/screens/play/x.tsx', "import type { App } from '../app.js';", 'imports apps/web/screens/app.js'],
  ['apps/web/game/x.ts', "import type { X } from '../session/session.js';", 'imports apps/web/session/session.js'],
  ['apps/web/kit/x.css', '@import "../game/layout.css";', 'imports apps/web/game/layout.css'],
  ['apps/web/local/x.ts', "import '../../server/server.js';", 'imports apps/server/server.js'],
  ['apps/web/game/x.ts', "import type { GameState as Game } from '../../../core/engine/index.js';", 'uses GameState'],
  ['apps/web/loose.ts', '', 'is in no known layer'],
  ['partner/x.ts', "import * as engine from '../core/engine/index.js'; let x: engine.GameState;", 'uses GameState'],
  ['utils/x.ts', '', 'is in no known layer'],
])('the check catches %s with %s', (path, text, fault) => {
  expect(faultsOf(readModule(path, text))).toEqual([`${path} ${fault}`]);
});

test('the client and the board load no schema', () => {
  const screens = ['join', 'play'].map((screen) => `apps/web/screens/${screen}/`);
  expect(packagesUsedBy('client/', 'apps/web/session/', ...screens)).not.toContain('zod');
  expect(packagesUsedBy('host/')).toContain('zod');
});

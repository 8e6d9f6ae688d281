import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { lazy } from '../kit/loading.js';
import { closeSheets, Overlays } from '../kit/sheet.js';
import { doorCode } from '../platform/preferences.js';
import { go, route } from '../platform/route.js';
import { server } from '../platform/server.js';
import { Join } from './join/join.js';
import { ServerTable } from './table.js';

const Home = lazy(() => import('./home/home.js'));
const Help = lazy(() => import('./help/help.js'));
const Tutorial = lazy(() => import('./help/tutorial.js'));
const LocalTable = lazy(() => import('./local-table.js'));
const SharedGame = lazy(() => import('./debrief/shared-game.js'));
const Box = lazy(() => import('./box/box.js'));

export function App(): JSX.Element {
  const path = route.value;
  useLayoutEffect(() => {
    scrollTo(0, 0);
    return closeSheets;
  }, [path]);
  return (
    <>
      <Screen path={path} />
      <Overlays />
    </>
  );
}

function Screen({ path: [kind, name = '', ...rest] }: { path: readonly string[] }): JSX.Element {
  const { transport } = server;
  switch (kind) {
    case 'table':
      return <ServerTable key={name} transport={transport} table={name} path={rest} />;
    case 'watch':
      return <ServerTable key={name} transport={transport} table={name.split('.')[0] ?? ''} token={name} path={[]} />;
    case 'join':
    case 'recover':
      return <Join key={name} ticket={name} recovery={kind === 'recover'} />;
    case 'local':
      return <LocalTable key={name} table={name} path={rest} />;
    case 'replay':
      return <SharedGame key={name} packed={name} />;
    case 'box':
      return <Box path={name} detail={rest[0] ?? ''} />;
    case 'door':
      return <Door code={[name, ...rest].join('/')} />;
    case 'learn':
      return <Tutorial />;
    case 'help':
      return <Help />;
    default:
      return <Home />;
  }
}

/** The link that a host hands out. It leaves the door code in this browser, and leads home. */
function Door({ code }: { code: string }): null {
  useLayoutEffect(() => {
    // Unlike `decodeURIComponent`, this takes a stray % in a link that was typed by hand.
    doorCode.value = new URLSearchParams(`code=${code.replace(/[+&]/g, encodeURIComponent)}`).get('code') ?? '';
    go('#/', true);
  }, [code]);
  return null;
}

import { openDB } from 'idb';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { CITIES, type City, withMark } from '../../../../core/campaign/index.js';
import { type DeckCode, newDeck, readDeckCode } from '../../game/deck-code.js';
import { Button } from '../../kit/button.js';
import { lazy, Spinner } from '../../kit/loading.js';
import { toast } from '../../kit/notices.js';
import { install } from '../../platform/install.js';
import { t } from '../../platform/language.js';
import { go } from '../../platform/route.js';
import { type BoxState, freshBox, withKey, withMission } from './box-game.js';
import { KeyScreen } from './key-screen.js';
import { Pairing, ShowCode } from './pairing.js';

const CampaignScreen = lazy(() => import('../../game/campaign/campaign.js'));
const STORE = 'box';
const SCREENS = ['', 'pair', 'code', 'campaign'];
const database = openDB('duet-box', 1, { upgrade: (opened) => opened.createObjectStore(STORE) });

/** Key-only mode, for people who own the cards. `path` is a screen, or the code from the other phone's link. */
export default function Box({ path, detail }: { path: string; detail: string }): JSX.Element {
  const [box, setBox] = useState<BoxState | null>();
  function save(next: BoxState): void {
    setBox(next);
    database.then((opened) => opened.put(STORE, next, 'state')).catch(() => toast(t('refusal.storage-unavailable')));
  }
  useEffect(() => {
    install();
    database
      .then((opened) => opened.get(STORE, 'state'))
      .then(
        (stored) => setBox(stored ?? null),
        () => setBox(null),
      );
  }, []);

  function follow({ deck, number, side }: DeckCode): void {
    // A phone that has this deck keeps its side, or opening its own link would show it the other face.
    if (box?.deck !== deck) save(withKey(freshBox(deck, side, box?.campaign), number));
    // An old link may serve as a bookmark, so only a code that is typed goes back to an earlier key.
    else if (linked ? number > box.number : number !== box.number) save(withKey(box, number));
    go('#/box', true);
  }
  const linked = readDeckCode(path);
  const foreign = linked && box && linked.deck !== box.deck;
  useEffect(() => {
    if (linked && box !== undefined && !foreign) follow(linked);
  }, [path, box === undefined]);

  async function begin(): Promise<void> {
    await go('#/box/code', Boolean(path));
    // Only once the code is on its way to the screen, so that the key is not shown first.
    setTimeout(
      save,
      0,
      freshBox(
        newDeck(() => crypto.getRandomValues(new Uint32Array(1))[0] ?? 0),
        'a',
        box?.campaign,
      ),
    );
  }

  if (box === undefined || (linked && !foreign)) return <Spinner />;
  if (!box || path === 'pair' || !SCREENS.includes(path)) {
    const link = SCREENS.includes(path) ? '' : path;
    return <Pairing key={link} begin={begin} follow={follow} link={link} paired={box !== null} />;
  }
  if (path === 'code') return <ShowCode box={box} />;
  if (path === '') return <KeyScreen box={box} save={save} />;

  const start = ({ name }: City): JSX.Element => (
    <>
      <Button kind="primary" href="#/box" onClick={() => name === box.city || save(withMission(box, name))}>
        {t(name === box.city ? 'campaign.continue' : 'campaign.play')}
      </Button>
      {name !== box.city && <small>{t('box.missionText')}</small>}
    </>
  );
  return (
    <CampaignScreen
      campaign={box.campaign}
      back="#/box"
      running={box.city ?? undefined}
      arrived={CITIES.find(({ name }) => encodeURIComponent(name) === detail)?.name}
      start={start}
      onMark={({ name }, won) => save({ ...box, campaign: withMark(box.campaign, name, won) })}
    />
  );
}

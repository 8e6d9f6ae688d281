import { openDB } from 'idb';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { withMark } from '../../../../core/campaign/index.js';
import { newId, readTicket, secureRandom } from '../../../../host/secrets.js';
import { Button } from '../../kit/button.js';
import { Cover } from '../../kit/cover.js';
import { Form, TextField } from '../../kit/fields.js';
import { lazy, Problem, Spinner } from '../../kit/loading.js';
import { toast } from '../../kit/toast.js';
import { install } from '../../platform/install.js';
import { t } from '../../platform/language.js';
import { go } from '../../platform/route.js';
import { type BoxState, freshBox } from './box-game.js';
import { KeyScreen, showDeck } from './key-screen.js';

const CampaignScreen = lazy(() => import('../../game/campaign/campaign.js'));
const STORE = 'box';
const database = openDB('duet-box', 1, { upgrade: (opened) => opened.createObjectStore(STORE) });

/** The last letter is a check on the others, because a mistyped code would give a key that looks right and is not. */
function withCheck(code: string): string {
  const sum = [...code].reduce((total, letter, index) => total + (index + 1) * letter.charCodeAt(0), 0);
  return code + '0123456789abcdefghjkmnpqrstvwxy'[sum % 31];
}

function deckIn(text: string): string | undefined {
  const code = readTicket(text).ticket;
  return code.length === 12 && withCheck(code.slice(0, -1)) === code ? code : undefined;
}

/** Key-only mode, for people who own the cards. `path` is a screen, or the code from the other phone's link. */
export default function Box({ path }: { path: string }): JSX.Element {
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

  function follow(deck: string): void {
    if (box?.deck !== deck) save(freshBox(deck, 'b', box?.campaign));
    go('#/box', true);
  }
  const linked = deckIn(path);
  useEffect(() => {
    if (linked && box !== undefined) follow(linked);
  }, [linked, box === undefined]);

  function begin(): void {
    const deck = withCheck(newId(secureRandom()).slice(0, 11));
    save(freshBox(deck, 'a', box?.campaign));
    if (path) go('#/box', true);
    // After the change of address, which closes any sheet.
    setTimeout(() => showDeck(deck), 50);
  }

  if (box === undefined || linked) return <Spinner />;
  if (!box || path === 'pair') return <Pairing begin={begin} follow={follow} />;
  if (path !== 'campaign') return <KeyScreen box={box} save={save} />;
  return (
    <CampaignScreen
      campaign={box.campaign}
      back="#/box"
      onMark={({ name }, won) => save({ ...box, campaign: withMark(box.campaign, name, won) })}
      onPlay={({ name }) => {
        save({ ...box, city: name });
        go('#/box');
      }}
    />
  );
}

function Pairing({ begin, follow }: { begin(): void; follow(deck: string): void }): JSX.Element {
  const [code, setCode] = useState('');
  const [wrong, setWrong] = useState(false);
  function submit(): void {
    const deck = deckIn(code);
    if (deck) follow(deck);
    else setWrong(true);
  }
  return (
    <Cover title={t('home.box')} text={t('box.text')}>
      <Button kind="primary" onClick={begin}>
        {t('box.first')}
      </Button>
      <Form onSubmit={submit}>
        <TextField label={t('box.codeLabel')} value={code} onChange={setCode} />
        {wrong && <Problem text={t('box.wrongCode')} />}
        <Button submit disabled={!code.trim()}>
          {t('box.second')}
        </Button>
      </Form>
      <Button kind="quiet" icon="home" href="#/">
        {t('menu.home')}
      </Button>
    </Cover>
  );
}

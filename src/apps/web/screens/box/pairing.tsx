import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { partnerOf } from '../../../../core/engine/index.js';
import { type DeckCode, readDeckCode, sealOf, writeDeckCode } from '../../game/deck-code.js';
import { Button } from '../../kit/button.js';
import { Cover } from '../../kit/cover.js';
import { Form, TextField } from '../../kit/fields.js';
import { Answer, Problem } from '../../kit/loading.js';
import { Folder, Page } from '../../kit/page.js';
import { QrCode } from '../../kit/sharing.js';
import { t } from '../../platform/language.js';
import { linkTo } from '../../platform/server.js';
import type { BoxState } from './box-game.js';

interface PairingProps {
  /** What a link held that was not followed: it is broken, or would replace this phone's keys. */
  readonly link: string;
  readonly paired: boolean;
  begin(): unknown;
  follow(code: DeckCode): void;
}

export function Pairing({ link, paired, begin, follow }: PairingProps): JSX.Element {
  const isCode = readDeckCode(link) !== undefined;
  const [code, setCode] = useState(isCode ? link.toUpperCase() : '');
  const [wrong, setWrong] = useState(false);
  function submit(): void {
    const read = readDeckCode(code.split('/').at(-1) ?? '');
    if (read) follow(read);
    else setWrong(true);
  }
  return (
    <Cover title={t('home.box')} text={t('box.text')}>
      {link && !isCode && <Problem text={t('box.brokenLink')} />}
      {paired && <p class="note">{t('box.paired')}</p>}
      {!isCode && (
        <Button kind={link ? 'plain' : 'primary'} onClick={begin}>
          {t('box.first')}
        </Button>
      )}
      <Form onSubmit={submit}>
        <TextField label={t('box.codeLabel')} value={code} maxLength={300} onChange={setCode} />
        {wrong && <Problem text={t('box.wrongCode')} />}
        <Button kind={isCode ? 'primary' : 'plain'} submit disabled={!code.trim()}>
          {t('box.second')}
        </Button>
      </Form>
      <Button kind="quiet" icon={paired ? 'key' : 'home'} href={paired ? '#/box' : '#/'}>
        {t(paired ? 'box.showKey' : 'menu.home')}
      </Button>
    </Cover>
  );
}

/** A screen of its own with no key on it, since the partner is looking. */
export function ShowCode({ box }: { box: BoxState }): JSX.Element {
  const code = writeDeckCode({ ...box, side: partnerOf(box.side) });
  return (
    <Page title={t('box.pair')} back="#/box/pair">
      <Folder title={t('box.seal', { seal: sealOf(box) })}>
        <p>{t('box.pairText')}</p>
        <div class="share">
          <Answer ask={async () => ({ ok: true, value: await linkTo(`#/box/${code}`) })} watch={[code]}>
            {(url) => <QrCode text={url} />}
          </Answer>
        </div>
        <p class="code deck">{code}</p>
        <p>{t('box.sealText', { seal: sealOf(box) })}</p>
      </Folder>
      <Button kind="primary" href="#/box">
        {t('box.showKey')}
      </Button>
    </Page>
  );
}

import './box.css';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { CARDS, identityOf } from '../../../../core/engine/index.js';
import { Board } from '../../game/board/board.js';
import type { CardLook } from '../../game/board/card.js';
import { toggled } from '../../game/board/looks.js';
import { BankMeter } from '../../game/board/meters.js';
import { sealOf } from '../../game/deck-code.js';
import { Dock } from '../../game/dock.js';
import { modeName } from '../../game/names.js';
import { TurnChoice } from '../../game/rules-form.js';
import { Button } from '../../kit/button.js';
import { Choice, LabelledStepper } from '../../kit/fields.js';
import { toast } from '../../kit/notices.js';
import { openSheet } from '../../kit/sheet.js';
import { useAwakeScreen } from '../../platform/awake-screen.js';
import { t } from '../../platform/language.js';
import { go } from '../../platform/route.js';
import { afterGame, type BoxState, bankOf, faceOf, rulesOf, type Spending, winningScore, withKey } from './box-game.js';

interface BoxProps {
  readonly box: BoxState;
  save(box: BoxState): void;
}

export function KeyScreen({ box, save }: BoxProps): JSX.Element {
  useAwakeScreen(true);
  const face = faceOf(box);
  const { bank, lostBy } = bankOf(box);
  const empty = bank.turnsLeft === 0;
  const looks = CARDS.map((card): CardLook => {
    const word = t('box.place', { row: Math.floor(card / 5) + 1, column: (card % 5) + 1 });
    return box.covered.includes(card)
      ? { word, cover: 'agent', portrait: card }
      : { word, face: identityOf(face, card) };
  });
  const spend = (spending: Spending) => (): void => save({ ...box, spent: [...box.spent, spending] });
  const detail = t(
    lostBy
      ? 'end.time'
      : empty
        ? 'box.suddenDeath'
        : box.side === 'b' && box.spent.length === 0
          ? box.opposite
            ? 'box.turned'
            : 'box.notTurned'
          : 'box.turnText',
  );

  return (
    <main class="play box">
      <header class="bar">
        <Button kind="quiet" icon="back" label={t('menu.home')} href="#/" />
        <h1 class="who">
          <b>{t('box.key', { number: box.number, letter: box.side.toUpperCase() })}</b>
          <small>
            {t('box.seal', { seal: sealOf(box) })} ·{' '}
            {modeName(box.city ? { kind: 'mission', city: box.city } : { kind: 'single' })}
          </small>
        </h1>
        <Button kind="tool" icon="globe" href="#/box/campaign">
          {t('menu.campaign')}
        </Button>
        <Button kind="quiet" icon="sliders" label={t('menu.options')} onClick={() => openOptions({ box, save })} />
      </header>
      <div class="meters">
        <BankMeter bank={bank} rules={rulesOf(box)} />
      </div>
      <Board
        key={box.number}
        looks={looks}
        names={{ far: '' }}
        onPick={(card) => save({ ...box, covered: toggled(box.covered, card) })}
      />
      <Dock
        prompt={{ title: t(lostBy ? 'statistics.lost' : empty ? 'news.suddenDeath' : 'box.turn'), detail, mine: true }}
        moment={`${box.number} ${box.spent.length}`}
      >
        <div class="line">
          <Button disabled={empty} onClick={spend('stop')}>
            {t('box.stopped')}
          </Button>
          <Button disabled={empty} onClick={spend('mistake')}>
            {t('box.missed')}
          </Button>
          <Button kind="tool" icon="flag" disabled={empty} onClick={spend('penalty')}>
            {t('penalty.stamp')}
          </Button>
        </div>
        <div class="line">
          <Button disabled={box.spent.length === 0} onClick={() => save({ ...box, spent: box.spent.slice(0, -1) })}>
            {t('box.undo')}
          </Button>
          <Button kind={empty ? 'primary' : undefined} onClick={() => askForResult({ box, save })}>
            {t('box.over')}
          </Button>
        </div>
      </Dock>
    </main>
  );
}

function askForResult({ box, save }: BoxProps): void {
  const finish = (score: number | null, close: () => void) => (): void => {
    save(afterGame(box, score));
    close();
    toast(t('box.nextKey', { number: box.number + 1 }));
    if (box.city && score !== null) go(`#/box/campaign/${encodeURIComponent(box.city)}`);
  };
  const score = winningScore(box);
  openSheet(
    () => t('box.over'),
    (close) => (
      <>
        <p>{t('box.overText')}</p>
        <Button kind="primary" disabled={Boolean(bankOf(box).lostBy)} onClick={finish(score, close)}>
          {t('statistics.won')} · {t('end.score', { score })}
        </Button>
        <Button onClick={finish(null, close)}>{t('statistics.lost')}</Button>
        {/* Where "Game over" was, for a second tap that comes late. */}
        <Button kind="quiet" onClick={close}>
          {t('common.cancel')}
        </Button>
      </>
    ),
  );
}

function openOptions(props: BoxProps): void {
  function Options(): JSX.Element {
    const [box, setBox] = useState(props.box);
    function change(next: BoxState): void {
      setBox(next);
      props.save(next);
    }
    const seating = [true, false].map((value) => ({ value, label: t(value ? 'box.opposite' : 'box.beside') }));
    return (
      <>
        <LabelledStepper
          label={t('box.number')}
          note={t('box.numberNote')}
          value={box.number}
          min={1}
          max={99_999}
          // Stepping back to the key that was in play brings its game back too.
          onChange={(number) => change(number === props.box.number ? props.box : withKey(box, number))}
        />
        <TurnChoice rules={rulesOf(box)} onChange={({ turns }) => change({ ...box, turns, city: null })} />
        {box.side === 'b' && (
          <Choice
            label={t('box.seating')}
            value={box.opposite}
            options={seating}
            onChange={(opposite) =>
              change({ ...box, opposite, covered: box.covered.map((card) => CARDS.length - 1 - card) })
            }
          />
        )}
        <Button href="#/box/code">{t('box.pair')}</Button>
        <Button href="#/box/pair">{t('box.pairAgain')}</Button>
      </>
    );
  }
  openSheet(
    () => t('menu.options'),
    () => <Options />,
  );
}

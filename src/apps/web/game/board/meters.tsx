import './meters.css';
import type { JSX } from 'preact';
import { AGENTS_IN_ALL, type Bank, type Rules } from '../../../../core/engine/index.js';
import { t } from '../../platform/language.js';

function pips(count: number, classOf: (index: number) => string): JSX.Element {
  return (
    <span class="pips" aria-hidden="true">
      {Array.from({ length: count }, (_, index) => (
        <i key={index} class={classOf(index)} />
      ))}
    </span>
  );
}

/** A full token still allows a mistake, and a ring does not. */
export function BankMeter({ bank, rules, over }: { bank: Bank; rules: Rules; over?: boolean }): JSX.Element {
  const { turnsLeft, mistakesLeft } = bank;
  const limited = rules.mistakes < rules.turns;
  return (
    <p class="meter bank">
      <span class="label">
        <span>
          {turnsLeft === 1 && !over ? t('bank.lastTurn') : t('bank.turns', { count: turnsLeft })}
          {limited && ' ·'}
        </span>{' '}
        {limited && (
          <span>{mistakesLeft > 0 ? t('bank.mistakes', { count: mistakesLeft }) : t('bank.noMistakes')}</span>
        )}
      </span>
      {pips(rules.turns, (index) => (index < mistakesLeft ? 'full' : index < turnsLeft ? 'ring' : 'spent'))}
    </p>
  );
}

export function Meters({ game, over }: { game: Bank & { rules: Rules; found: number }; over?: boolean }): JSX.Element {
  return (
    <div class="meters">
      <BankMeter bank={game} rules={game.rules} over={over} />
      <p class="meter agents">
        <span class="label">{t('bank.found', { found: game.found, total: AGENTS_IN_ALL })}</span>
        {pips(AGENTS_IN_ALL, (index) => (index < game.found ? 'full' : 'spent'))}
      </p>
    </div>
  );
}

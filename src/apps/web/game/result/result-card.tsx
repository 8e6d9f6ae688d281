import './result.css';
import type { JSX } from 'preact';
import { Emblem } from '../../kit/art.js';
import { lazy } from '../../kit/loading.js';
import { openSheet } from '../../kit/sheet.js';
import { t } from '../../platform/language.js';
import type { GameResult } from './result.js';

const ShareResult = lazy(() => import('./share-result.js'));

export function ResultStamp({ result }: { result: GameResult }): JSX.Element {
  return <span class={`stamp ${result.won ? 'good' : 'bad'}`}>{result.stamp}</span>;
}

export function ResultCard({ result }: { result: GameResult }): JSX.Element {
  return (
    <div class={`result ${result.won ? 'won' : ''}`}>
      <div>
        <h3 dir="auto">{result.names}</h3>
        <p>{result.account}</p>
        {result.bestClue && <p>{result.bestClue}</p>}
        {result.occasion && <b>{result.occasion}</b>}
      </div>
      <p class="figure">
        <b>{result.figure}</b> <small>{result.figureLabel}</small>
      </p>
    </div>
  );
}

/** The game as a column of squares for each turn. */
export function TurnSquares({ result }: { result: GameResult }): JSX.Element {
  return (
    <div class="squares" aria-hidden="true">
      {result.turns.map((turn, index) => (
        <div key={index}>
          {turn.map((identity, place) => (
            <span key={place} class={identity}>
              <Emblem identity={identity} />
            </span>
          ))}
        </div>
      ))}
    </div>
  );
}

export function shareResult(result: GameResult): void {
  openSheet(
    () => t('result.share'),
    () => <ShareResult result={result} />,
  );
}

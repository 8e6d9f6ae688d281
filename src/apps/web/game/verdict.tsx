import type { JSX } from 'preact';
import { AGENTS_IN_ALL, type BoardView } from '../../../core/engine/index.js';
import { t } from '../platform/language.js';
import { endingOf } from './story.js';

export function Verdict({ game }: { game: BoardView }): JSX.Element {
  const { score, grade, found } = game;
  return (
    <div class="verdict" role="status">
      <div class="spread">
        <h2>
          <span class={`stamp ${grade ? 'good' : ''}`}>{t(grade ? 'end.wonStamp' : 'end.lostStamp')}</span>
        </h2>
        <b>
          {grade ? t('end.score', { score: score ?? 0 }) : t('bank.found', { found, total: AGENTS_IN_ALL })}
          {grade && <small>{t(`grade.${grade}`)}</small>}
        </b>
      </div>
      <p>{endingOf(game)}</p>
    </div>
  );
}

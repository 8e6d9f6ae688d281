import type { JSX } from 'preact';
import type { TableView } from '../../../../core/table/index.js';
import { Briefing, Postcard } from '../../game/campaign/postcard.js';
import { budgetText, departuresOf } from '../../game/terms.js';
import { t } from '../../platform/language.js';

/** What this game is played for, and by which rules. */
export default function Terms({ game }: { game: TableView['game'] }): JSX.Element {
  const { mode, rules } = game;
  return (
    <>
      {mode.kind === 'mission' && <Postcard city={mode.city} />}
      {mode.kind === 'mission' && <Briefing city={mode.city} />}
      <ul class="ruled">
        <li>
          {budgetText(rules)}
          {rules.mistakes < rules.turns && <small>{t('terms.tokens')}</small>}
        </li>
        {departuresOf(game).map((rule) => (
          <li key={rule}>
            <b>{t(`rule.${rule}`)}</b>
            <small>{t(`rule.${rule}.text`)}</small>
          </li>
        ))}
      </ul>
    </>
  );
}

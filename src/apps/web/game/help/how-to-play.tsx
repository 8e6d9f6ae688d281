import '../board/board.css';
import './help.css';
import type { JSX } from 'preact';
import { completeRules } from '../../../../core/engine/index.js';
import { Button } from '../../kit/button.js';
import { type MessageKey, t } from '../../platform/language.js';
import { type CardLook, SampleCard } from '../board/card.js';
import { Meters } from '../board/meters.js';
import { ClueSlip } from '../dock.js';
import { LESSON } from './lesson.js';

const TOPICS = ['clues', 'spoken', 'missions', 'score', 'controls'] as const;

export default function HowToPlay(): JSX.Element {
  const words = t('learn.words').split(' ');
  const legend = (card: number, look: Omit<CardLook, 'word'>, text: MessageKey): JSX.Element => (
    <li class="legend">
      <SampleCard look={{ word: words[card] ?? '', ...look }} />
      <span>{t(text)}</span>
    </li>
  );
  const [apple, banana] = LESSON.fruit;
  return (
    <div class="stack help">
      <p>{t('help.goal')}</p>
      <Button kind="primary" icon="target" href="#/learn">
        {t('home.learn')}
      </Button>
      <h3>{t('help.key')}</h3>
      <p>{t('help.key.text')}</p>
      <ul class="stack">
        {legend(apple, { near: 'agent' }, 'help.agent')}
        {legend(LESSON.shark, { near: 'assassin' }, 'help.assassin')}
        {legend(LESSON.whale, { near: 'bystander' }, 'help.bystander')}
      </ul>
      <h3>{t('help.turn')}</h3>
      <p>{t('help.turn.text')}</p>
      <div class="legend" aria-hidden="true">
        <ClueSlip clue={{ giver: 'a', word: t('learn.fruit'), count: 2 }} />
        <SampleCard look={{ word: words[apple] ?? '', near: 'agent' }} />
        <SampleCard look={{ word: words[banana] ?? '', near: 'agent' }} />
      </div>
      <p class="note">{t('help.judged')}</p>
      <ul class="stack">
        {legend(banana, { found: 1 }, 'help.found')}
        {legend(LESSON.beach, { missedNear: true }, 'help.missedNear')}
        {legend(LESSON.crown, { missedFar: true }, 'help.missedFar')}
      </ul>
      <h3>{t('help.bank')}</h3>
      <Meters game={{ rules: completeRules(), turnsLeft: 6, mistakesLeft: 6, found: 7 }} />
      <p>{t('help.bank.text')}</p>
      <p>{t('help.finished')}</p>
      <div>
        {TOPICS.map((topic) => (
          <details key={topic}>
            <summary>{t(`help.${topic}`)}</summary>
            <p>{t(`help.${topic}.text`)}</p>
          </details>
        ))}
      </div>
      <small>{t('home.credit')}</small>
    </div>
  );
}

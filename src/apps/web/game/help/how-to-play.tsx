import '../board/board.css';
import './help.css';
import type { JSX } from 'preact';
import { completeRules } from '../../../../core/engine/index.js';
import { Button } from '../../kit/button.js';
import { type MessageKey, t } from '../../platform/language.js';
import { type CardLook, StillCard } from '../board/card.js';
import { Meters } from '../board/meters.js';
import { ClueSlip } from '../dock.js';
import { LESSON } from './lesson.js';

const TOPICS = ['clues', 'spoken', 'missions', 'score', 'controls'] as const;

/** A card that is only a picture. */
function SampleCard({ look }: { look: CardLook }): JSX.Element {
  return (
    <span class="cell sample" aria-hidden="true">
      <StillCard look={look} />
    </span>
  );
}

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
        {legend(apple, { face: 'agent' }, 'help.agent')}
        {legend(LESSON.shark, { face: 'assassin' }, 'help.assassin')}
        {legend(LESSON.whale, { face: 'bystander' }, 'help.bystander')}
      </ul>
      <h3>{t('help.turn')}</h3>
      <p>{t('help.turn.text')}</p>
      <div class="legend" aria-hidden="true">
        <ClueSlip clue={{ giver: 'a', word: t('learn.fruit'), count: 2 }} />
        <SampleCard look={{ word: words[apple] ?? '', face: 'agent' }} />
        <SampleCard look={{ word: words[banana] ?? '', face: 'agent' }} />
      </div>
      <p class="note">{t('help.judged')}</p>
      <ul class="stack">
        {legend(LESSON.shark, { face: 'assassin', muted: true }, 'help.muted')}
        {legend(banana, { cover: 'agent', portrait: 1 }, 'help.found')}
        {legend(LESSON.beach, { cover: 'bystander' }, 'help.missedNear')}
        {legend(LESSON.crown, { missedFar: true }, 'help.missedFar')}
      </ul>
      <p>{t('help.leftovers')}</p>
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

import type { JSX } from 'preact';
import { cardsOf, type Identity, type SeatView } from '../../../../core/engine/index.js';
import { Emblem } from '../../kit/art.js';
import { t } from '../../platform/language.js';

/** What is left of my own face, as two lists. */
export function KeyList({ game }: { game: SeatView }): JSX.Element {
  function list(identity: Exclude<Identity, 'bystander'>): JSX.Element {
    const cards = cardsOf(game.face, identity).filter((card) => !game.foundCards.includes(card));
    return (
      <section class="stack">
        <h3>{t(`key.${identity}`, { count: cards.length })}</h3>
        <ul class="chips large">
          {cards.map((card) => (
            <li key={card} class={`chip ${identity}`}>
              <Emblem identity={identity} />
              <bdi>{game.words[card]}</bdi>
            </li>
          ))}
        </ul>
      </section>
    );
  }
  return (
    <>
      {list('agent')}
      {list('assassin')}
    </>
  );
}

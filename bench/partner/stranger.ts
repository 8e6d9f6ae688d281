import { readFileSync } from 'node:fs';
import snowball from 'snowball-stemmers';
import { type Card, guessableCards, type Move, type SeatView } from '../../src/core/engine/index.js';
import { associationLines } from '../../src/partner/knowledge/associations.js';

type Links = Map<string, Map<string, number>>;

/** Below this a link is only a hunch: enough for a guess that must be made, not for one that may be declined. */
const SURE = 0.3;
const stemmer = snowball.newStemmer('english');

function readLinks(): Links {
  const links: Links = new Map();
  const link = (from: string, to: string, strength: number): void => {
    const known = links.get(from) ?? new Map<string, number>();
    links.set(from, known.set(to, Math.max(strength, known.get(to) ?? 0)));
  };
  const text = readFileSync(new URL('cross-play-associations.txt', import.meta.url), 'utf8');
  for (const { names, clues } of associationLines(text)) {
    const [word = ''] = names;
    for (const [rank, clue] of clues.entries()) {
      const strength = 1 - (0.6 * rank) / clues.length;
      link(stemmer.stem(word), stemmer.stem(clue), strength);
      link(stemmer.stem(clue), stemmer.stem(word), 0.8 * strength);
    }
  }
  return links;
}

/** A guesser that knows only its own association lists: none of the partner's lists, WordNet or vectors. */
export function createStranger(): (view: SeatView) => { move: Move; strength: number } {
  const links = readLinks();
  const strengthOf = (clue: string, word: string): number => {
    const [ofClue, ofWord] = [clue, word].map((text) => links.get(stemmer.stem(text.toLowerCase())));
    if (!ofClue || !ofWord) return 0;
    let shared = 0;
    for (const [other, strength] of ofClue) shared += strength * (ofWord.get(other) ?? 0);
    const cosine = shared / (Math.hypot(...ofClue.values()) * Math.hypot(...ofWord.values()));
    return (ofWord.get(stemmer.stem(clue)) ?? 0) + 2 * cosine;
  };

  return (view) => {
    const clues = view.log.flatMap(({ clue }, turn) =>
      clue?.word && clue.count && clue.giver !== view.side ? [{ word: clue.word, owed: clue.count, turn }] : [],
    );
    const strengthFor = (clue: { word: string }, card: Card) => strengthOf(clue.word, view.words[card] as string);
    // Each agent that it found pays off the clue that it fits best, among those given by then.
    for (const [turn, { guesses }] of view.log.entries()) {
      for (const { card } of guesses.filter(({ by, identity }) => by === view.side && identity === 'agent')) {
        const owing = clues.filter((clue) => clue.turn <= turn && clue.owed > 0);
        const [paid] = owing.sort((a, b) => strengthFor(b, card) - strengthFor(a, card) || b.turn - a.turn);
        if (paid) paid.owed--;
      }
    }
    const mustGuess = view.phase === 'sudden-death' || view.log.at(-1)?.guesses.length === 0;
    const opening = mustGuess && view.phase === 'guess';
    const live = opening ? clues.slice(-1) : clues.filter((clue) => clue.owed > 0);
    const best = guessableCards(view, view.side)
      .map((card) => ({ card, strength: Math.max(0, ...live.map((clue) => strengthFor(clue, card))) }))
      .reduce((a, b) => (b.strength > a.strength ? b : a));
    const goesOn = mustGuess || best.strength >= SURE || view.turnsLeft === 1;
    return { move: goesOn ? { type: 'guess', card: best.card } : { type: 'stop' }, strength: best.strength };
  };
}

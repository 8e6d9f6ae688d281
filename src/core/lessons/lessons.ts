import { type Card, type GameState, MAX_CLUE_COUNT, type Side, type Turn } from '../engine/index.js';

/** How many of each kind of lesson a table keeps. The oldest go first. */
export const MAX_LESSONS = 300;
/** The record of its guesses is halved when it passes this many, so that it follows how the person plays now. */
const RECENT_GUESSES = 150;

/** A clue and the words that it stood for. */
export interface Lesson {
  readonly language: string;
  readonly clue: string;
  readonly words: readonly string[];
}

/** All that the computer partner has learnt at one table. It comes from finished games alone. */
export interface Lessons {
  /** What the person meant by their clues. */
  readonly meant: readonly Lesson[];
  /** The computer's own clues, with the words that the person did not get from them. */
  readonly missed: readonly Lesson[];
  /** Of its recent guesses on the person's clues, how many there were and how many found an agent. */
  readonly guesses: number;
  readonly agents: number;
}

export const NO_LESSONS: Lessons = { meant: [], missed: [], guesses: 0, agents: 0 };

/** A clue has one lesson, which moves to the end when it is met again. `forget` are words that no longer belong in it. */
function revised(lessons: readonly Lesson[], news: Lesson, forget: readonly string[] = []): readonly Lesson[] {
  const old = lessons.find(({ language, clue }) => language === news.language && clue === news.clue);
  const kept = old?.words.filter((word) => !news.words.includes(word) && !forget.includes(word)) ?? [];
  const words = [...kept, ...news.words].slice(-MAX_CLUE_COUNT);
  const others = lessons.filter((lesson) => lesson !== old);
  return words.length > 0 ? [...others, { ...news, words }].slice(-MAX_LESSONS) : others;
}

function agentsIn(turns: readonly Turn[]) {
  return turns.flatMap(({ guesses }) => guesses).filter(({ identity }) => identity === 'agent');
}

export function lessonsAfter(before: Lessons, game: GameState, computer: Side, language: string): Lessons {
  let { meant, missed, guesses: guessed, agents } = before;
  const wordsOn = (cards: readonly Card[]): string[] => [...new Set(cards)].map((card) => game.words[card] as string);
  for (const [index, turn] of game.log.entries()) {
    const { clue, guesses } = turn;
    if (!clue?.word || !clue.count) continue;
    const lesson = (cards: readonly Card[]): Lesson => ({
      language,
      clue: clue.word.toLowerCase(),
      words: wordsOn(cards),
    });
    const marked = clue.intended?.filter((card) => game.key[clue.giver][card] === 'G') ?? [];

    if (clue.giver !== computer) {
      // With no words marked, it learns only from the agents that it found for this clue, and not from luck.
      const answers = agentsIn(game.log.slice(index)).filter(({ reason }) => reason?.clue === clue.word);
      const wrong = guesses.filter(({ identity }) => identity !== 'agent').map(({ card }) => card);
      const cards = marked.length > 0 ? marked : answers.slice(0, clue.count).map(({ card }) => card);
      meant = revised(meant, lesson(cards), wordsOn(wrong));
      guessed += guesses.length;
      agents += agentsIn([turn]).length;
    } else if (guesses.length > 0) {
      // A word that was found only after another clue for it was still missed from this one.
      const again = (card: Card): number =>
        game.log.findIndex(
          (later, at) => at > index && later.clue?.giver === computer && later.clue.intended?.includes(card),
        );
      const wasGot = (card: Card): boolean =>
        agentsIn(game.log.slice(index, again(card) < 0 ? undefined : again(card))).some((guess) => guess.card === card);
      missed = revised(missed, lesson(marked.filter((card) => !wasGot(card))), wordsOn(marked.filter(wasGot)));
    }
  }
  const scale = guessed > RECENT_GUESSES ? 0.5 : 1;
  return { meant, missed, guesses: Math.round(guessed * scale), agents: Math.round(agents * scale) };
}

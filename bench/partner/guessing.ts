// How well the partner reads clues, with the shipped weights. Usage: tsx bench/partner/guessing.ts FILE...
import { knowsClue, rankWords, TableWords } from '../../src/partner/index.js';
import { readSamples, type SampleTurn, shareOf } from './sample.js';

function measure(turns: readonly SampleTurn[]): Record<string, string | number> {
  const results = turns.map((turn) => {
    const table = new TableWords(turn.knowledge);
    const { ranking, guesses } = rankWords(table, turn);
    const areMeant = (words: readonly string[]): boolean => words.every((word) => turn.intended.includes(word));
    return {
      several: turn.count > 1,
      known: knowsClue(table, turn.clue, turn.words),
      first: areMeant(guesses.slice(0, 1)),
      onTop: areMeant(ranking.slice(0, turn.count)),
      played: areMeant(guesses) && guesses.length === turn.count,
      strayed: !areMeant(guesses),
    };
  });
  const several = results.filter((result) => result.several);
  const doubted = results.filter(({ known }) => !known);
  return {
    clues: results.length,
    'first meant': shareOf(results, ({ first }) => first),
    doubted: doubted.length,
    'first meant then': shareOf(doubted, ({ first }) => first),
    'for several': several.length,
    'all on top': shareOf(several, ({ onTop }) => onTop),
    'all played': shareOf(several, ({ played }) => played),
    'other played': shareOf(several, ({ strayed }) => strayed),
  };
}

const rows: Record<string, object> = {};
for (const [name, turns] of await readSamples(process.argv.slice(2))) {
  rows[name] = measure(turns);
  const languages = new Set(turns.map(({ knowledge }) => knowledge));
  for (const each of languages.size > 1 ? languages : []) {
    rows[`${name}, ${each.language}`] = measure(turns.filter(({ knowledge }) => knowledge === each));
  }
}
console.table(rows);

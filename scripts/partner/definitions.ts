import { spellingOf } from '../../src/partner/knowledge/spelling.js';
import type { Entry } from './entry.js';
import { FILLERS } from './unfit-clues.js';
import type { WordNet } from './wordnet.js';

type Bag = Map<number, number>;

const WEIGHT = { synonym: 3, definition: 1.2, example: 0.3, linkedDefinition: 0.15, mention: 0.45, phrase: 0.7 };
const POINTER_WEIGHT: Record<string, number> = { '@': 1.5, '@i': 1.5, '+': 1.5, '&': 1.3, '\\': 2, '~': 0.7, ';u': 0 };
const OTHER_POINTER_WEIGHT = 1;
/** A term is stored in two bytes. */
const TERM_ROWS = 2 ** 16;

/** Common words have more senses, and are looked up more. */
const termsKept = (entry: Entry): number => (entry.count >= 150 ? 70 : entry.count >= 20 ? 24 : 7);

/** For each word, the words of its synonyms, glosses and linked senses, and those whose glosses mention it. */
function collectBags(entries: readonly Entry[], wordnet: WordNet): Bag[] {
  const rows = new Map(entries.map((entry, row) => [entry.word, row]));
  const termOf = new Map(
    entries
      .map(({ word, base }) => [word, rows.get(base) as number] as const)
      .filter(([word, row]) => word.length > 1 && !FILLERS.has(word) && row < TERM_ROWS),
  );
  const termsIn = (text: string): number[] => text.split(/[^a-z]+/).flatMap((word) => termOf.get(word) ?? []);
  const bags = entries.map((): Bag => new Map());
  const add = (row: number, term: number, weight: number): void => {
    if (term !== row && term < TERM_ROWS && weight > 0) bags[row]?.set(term, (bags[row]?.get(term) ?? 0) + weight);
  };

  for (const [lemma, senses] of wordnet.senses) {
    const parts = termsIn(lemma);
    for (const a of parts) for (const b of parts) add(a, b, WEIGHT.phrase);
    const row = rows.get(spellingOf(lemma));
    if (row === undefined) continue;
    for (const { synset, weight } of senses) {
      const addText = (text: string, scale: number): void => {
        for (const term of termsIn(text)) add(row, term, scale * weight);
      };
      const addLemmas = (lemmas: readonly string[], scale: number): void => {
        for (const other of lemmas) addText(other, /[_-]/.test(other) ? scale / 3 : scale);
      };
      addLemmas(synset.lemmas, WEIGHT.synonym);
      addText(synset.definition, WEIGHT.definition);
      addText(synset.examples, WEIGHT.example);
      for (const { symbol, target } of synset.pointers) {
        const linked = wordnet.synsets.get(target);
        const scale = POINTER_WEIGHT[symbol] ?? OTHER_POINTER_WEIGHT;
        addLemmas(linked?.lemmas ?? [], scale);
        addText(linked?.definition ?? '', scale * WEIGHT.linkedDefinition);
      }
      for (const term of termsIn(synset.definition)) add(term, row, WEIGHT.mention * weight);
    }
  }
  return bags;
}

/** Each word's heaviest terms by tf-idf, in the form that `Definitions` reads. */
export function buildDefinitions(entries: readonly Entry[], wordnet: WordNet): Uint8Array {
  const bags = collectBags(entries, wordnet);
  const mentions = new Map<number, number>();
  for (const bag of bags) for (const term of bag.keys()) mentions.set(term, (mentions.get(term) ?? 0) + 1);

  const kept = bags.map((bag, row) => {
    const weighed = [...bag].map(([term, weight]): [number, number] => {
      const rarity = Math.log(entries.length / (30 + (mentions.get(term) ?? 0)));
      // A term that nobody says will not be a clue, so it gives way to one that might.
      const familiarity = Math.min(1, 0.4 + 0.15 * Math.log1p(entries[term]?.count ?? 0));
      return [term, Math.log1p(weight) * rarity * familiarity];
    });
    return weighed.sort((a, b) => b[1] - a[1] || a[0] - b[0]).slice(0, termsKept(entries[row] as Entry));
  });
  const terms = kept.flatMap((bag) => {
    const heaviest = bag[0]?.[1] ?? 1;
    return bag.flatMap(([term, weight]) => [term & 255, term >> 8, Math.ceil((255 * weight) / heaviest)]);
  });
  return Uint8Array.from([...kept.map((bag) => bag.length), ...terms]);
}

import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const DATA = fileURLToPath(new URL('../../../data/', import.meta.url));

/** The languages that the computer partner plays in. The first is taken where none is named. */
export function partnerLanguages(): string[] {
  const manifest: { tag: string }[] = JSON.parse(readFileSync(join(DATA, 'partner/languages.json'), 'utf8'));
  return manifest.map(({ tag }) => tag);
}

/** Everything that it needs for one of them, as paths under data/. */
export function knowledgeFiles(language: string): string[] {
  const filesIn = (folder: string, name: RegExp): string[] =>
    readdirSync(join(DATA, folder))
      .filter((file) => name.test(file))
      .map((file) => `${folder}/${file}`)
      .sort();
  return [
    ...filesIn(`partner/${language}`, /^\w+\.(tsv|bin|json)$/),
    ...filesIn('associations', new RegExp(`^(unfit-)?${language}(-\\w+)?\\.txt$`)),
  ];
}

export interface PackInfo {
  /** The name of its file in `data/packs`, without the ending. */
  readonly id: string;
  readonly name: string;
  readonly language: string;
  readonly kind: 'standard' | 'easy' | 'theme';
  readonly size: number;
}

export interface Pack extends Omit<PackInfo, 'size'> {
  readonly words: readonly string[];
}

/** The default pack. */
export const STANDARD_PACK = 'en';

export function packInfo({ id, name, language, kind, words }: Pack): PackInfo {
  return { id, name, language, kind, size: words.length };
}

export function standardPackIn(packs: readonly PackInfo[], language: string): string | undefined {
  const [base] = language.split('-');
  return packs.find((pack) => pack.kind === 'standard' && pack.language === base)?.id;
}

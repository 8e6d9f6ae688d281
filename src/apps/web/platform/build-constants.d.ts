/** True in the build for plain file hosts, which has no server behind it. */
declare const STATIC_SITE: boolean;
/** The computer partner's data for each language that it plays in, as this build expects it. */
declare const KNOWLEDGE_FILES: Readonly<Record<string, readonly KnowledgeFile[]>>;
/** The word packs that are bundled for offline play. */
declare const BUNDLED_PACKS: readonly import('../../../core/words/pack.js').PackInfo[];

/** It is fetched from `knowledge/HASH/PATH`, beside the page. */
interface KnowledgeFile {
  readonly path: string;
  /** The start of its SHA-256, in hexadecimal. */
  readonly hash: string;
  readonly size: number;
}

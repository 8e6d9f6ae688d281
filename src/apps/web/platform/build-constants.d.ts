/** True in the build for plain file hosts, which has no server behind it. */
declare const STATIC_SITE: boolean;
/** Where the computer partner's data is, relative to the page. It changes when the data does. */
declare const KNOWLEDGE_FOLDER: string;
/** The word packs that are bundled for offline play. */
declare const BUNDLED_PACKS: readonly import('../../../core/words/pack.js').PackInfo[];

/** Printed by bench/partner/fit.ts. One set serves every language. */
export const WEIGHTS = { nearWordsLink: 5.2, nearCluesLink: 4, sharedLinks: 7.4, cosine: 3.7, hasNoList: 2 };

/** For a quick estimate of the same sum. */
export const ROUGH_WEIGHTS = { linked: 5.5, cosine: 5.6, centre: 4.9, constant: 3.5 };

export type Evidence = Readonly<Record<keyof typeof WEIGHTS, number>>;
export type RoughEvidence = Readonly<Record<keyof typeof ROUGH_WEIGHTS, number>>;

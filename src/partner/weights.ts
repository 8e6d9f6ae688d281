export const SIGNALS = [
  'nearestFacet',
  'sharedNeighbours',
  'sharedTerms',
  'termsListed',
  'cosine',
  'centre',
  'definition',
  'constant',
] as const;

export type Evidence = Readonly<Record<(typeof SIGNALS)[number], number>>;

/** Printed by bench/partner/fit.ts. A board word with no association list has to lean on the other layers. */
export const WEIGHTS: { readonly withList: Evidence; readonly withoutList: Evidence } = {
  withList: {
    nearestFacet: 3.97,
    sharedNeighbours: 1.51,
    sharedTerms: 0.25,
    termsListed: 1.19,
    cosine: 2.17,
    centre: 1.83,
    definition: 2.13,
    constant: -0.28,
  },
  withoutList: {
    nearestFacet: 2.38,
    sharedNeighbours: 2.57,
    sharedTerms: 1.31,
    termsListed: 0.49,
    cosine: 4.48,
    centre: 2.3,
    definition: 3.74,
    constant: 0.28,
  },
};

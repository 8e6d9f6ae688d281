export const SIGNALS = [
  'nearestFacet',
  'sharedNeighbours',
  'sharedTerms',
  'termsListed',
  'cosine',
  'centre',
  'definition',
  'surroundings',
  'constant',
] as const;

export type Evidence = Readonly<Record<(typeof SIGNALS)[number], number>>;

/** Printed by bench/partner/fit.ts. A board word with no association list has to lean on the other layers. */
export const WEIGHTS: { readonly withList: Evidence; readonly withoutList: Evidence } = {
  withList: {
    nearestFacet: 3.86,
    sharedNeighbours: 0.8,
    sharedTerms: 0.19,
    termsListed: 1.24,
    cosine: 0.7,
    centre: 1.89,
    definition: 1.61,
    surroundings: 2.35,
    constant: -0.27,
  },
  withoutList: {
    nearestFacet: 2.26,
    sharedNeighbours: 2.21,
    sharedTerms: 1.49,
    termsListed: 0.82,
    cosine: 2.34,
    centre: 1.95,
    definition: 3,
    surroundings: 3.38,
    constant: 0.27,
  },
};

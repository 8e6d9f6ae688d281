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
    sharedNeighbours: 1.48,
    sharedTerms: 0.26,
    termsListed: 1.28,
    cosine: 2.16,
    centre: 1.81,
    definition: 2.13,
    constant: -0.28,
  },
  withoutList: {
    nearestFacet: 2.38,
    sharedNeighbours: 2.58,
    sharedTerms: 1.34,
    termsListed: 0.46,
    cosine: 4.47,
    centre: 2.29,
    definition: 3.77,
    constant: 0.28,
  },
};

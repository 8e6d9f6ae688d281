export const SIGNALS = [
  'listed',
  'listedBack',
  'sharedNeighbours',
  'sharedTerms',
  'termsListed',
  'cosine',
  'nearestFacets',
  'centre',
  'constant',
] as const;

export type Evidence = Readonly<Record<(typeof SIGNALS)[number], number>>;

/** Printed by bench/partner/fit.ts. A board word with no association list has to lean on the other layers. */
export const WEIGHTS: { readonly withList: Evidence; readonly withoutList: Evidence } = {
  withList: {
    listed: 0.76,
    listedBack: 0.59,
    sharedNeighbours: 2.03,
    sharedTerms: 1.1,
    termsListed: 1.94,
    cosine: 3.26,
    nearestFacets: 3.58,
    centre: 1.67,
    constant: -0.1,
  },
  withoutList: {
    listed: 0,
    listedBack: 1.36,
    sharedNeighbours: 3.19,
    sharedTerms: 3.59,
    termsListed: 2.21,
    cosine: 7.5,
    nearestFacets: 1.42,
    centre: 1.57,
    constant: 0.1,
  },
};

const KIB = 1024;
const MIB = 1024 * KIB;

export const WIRE_LIMITS = {
  /** A socket frame, and any HTTP body without a limit of its own. */
  commandBytes: 16 * KIB,
  wordListBytes: 2 * MIB,
  recordBytes: 256 * KIB,
  recordMoves: 1000,
  tableFileBytes: 64 * MIB,
  importedGames: 20_000,
  /** What is parsed at once: one game or word, or all of a file that is not its games, lists and words. */
  pieceBytes: 4 * MIB,
  pieceValues: 25_000,
  nesting: 16,
  /** Past this many objects and arrays, each needs that many characters. The shortest move has 25. */
  freeContainers: 25_000,
  charactersPerContainer: 20,
  historyPage: 20,
} as const;

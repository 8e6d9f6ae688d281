export const TABLE_LIMITS = {
  seatsPerSide: 6,
  devicesPerSeat: 12,
  openInvites: 24,
  lists: 20,
  nameLength: 40,
  messageLength: 300,
  messagesKept: 40,
  pairingMinutes: 10,
  /** How long a table that nobody played at is kept. */
  unplayedDays: 30,
  /** How long a deleted table can be restored: 30 days. */
  graceMs: 30 * 86_400_000,
  departures: 48,
  absentPlayers: 12,
  starredClues: 100,
  hintsPerList: 2000,
  hintLength: 80,
  /** Corrections of one clue. */
  corrections: 3,
  nudgeHours: 4,
} as const;

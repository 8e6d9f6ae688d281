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
} as const;

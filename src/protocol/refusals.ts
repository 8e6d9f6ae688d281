import { describeVerdict } from '../core/referee/verdict.js';
import type { Refusal, RefusalCode } from '../core/table/refusal.js';

/** A refusal as it is sent: the code and its facts for programs, and a sentence for their authors. */
export interface WordedRefusal extends Refusal {
  readonly message: string;
}

/** Each code's HTTP status and English wording. `#` stands for the refusal's `count`. */
export const REFUSALS: Readonly<Record<RefusalCode, readonly [status: number, message: string]>> = {
  'game-over': [409, 'The game is over.'],
  'not-clue-time': [409, 'No clue can be given now.'],
  'not-giving': [409, 'The other side gives this clue.'],
  'bad-count': [400, 'The number of a clue is a whole number from 0 to 9.'],
  'bad-card': [400, 'A card is a whole number from 0 to 24.'],
  'not-guessing': [409, 'It is not this side’s turn to guess.'],
  'already-found': [409, 'That word is already covered.'],
  'already-missed': [409, 'This side has already tried that word.'],
  'no-clue': [409, 'No clue is being played.'],
  'guess-first': [409, 'At least one guess comes before a stop.'],
  'already-penalised': [409, 'This clue has had its penalty.'],
  'stale-game': [409, 'That command was meant for another game.'],
  'stale-turn': [409, 'The game moved on before that command arrived.'],
  'illegal-clue': [422, 'That clue is not allowed.'],
  'not-spoken': [409, 'This side gave no unwritten clue in that turn.'],
  'game-under-way': [409, 'A game is under way. Finish it, or send new-game with "abandon": true.'],
  'no-swap': [409, 'Words can be swapped only before the first clue, and not on the daily board.'],
  'unknown-city': [404, 'The campaign has no such city.'],
  'city-locked': [409, 'Win a city one route away first.'],
  'daily-played': [409, 'This table has had its attempt at today’s board.'],
  'unknown-pack': [404, 'This server has no such word pack.'],
  'unknown-list': [404, 'This table has no such word list.'],
  'too-few-words': [422, 'Too few different words: # more needed.'],
  'too-many-words': [422, 'The lists of one board may hold # words together. Choose fewer.'],
  'too-many-lists': [409, 'A table keeps at most # lists. Delete one first.'],
  'computer-unknown-clue': [422, 'The computer does not know that word. Choose another, or send "insist": true.'],
  'computer-unknown-words': [422, 'The computer does not know # of the words. Set knownWordsOnly to leave them out.'],
  'computer-language': [422, 'The computer does not play in that language, or in several at once.'],
  'no-computer': [409, 'No computer partner is available for this.'],
  'no-seat': [401, 'You have no seat at that table, or there is no such table.'],
  'not-a-player': [403, 'Only a player of the current game may do that.'],
  'unknown-seat': [404, 'This table has no such seat or device.'],
  'last-seat': [409, 'That is the last way into this table or seat.'],
  'side-full': [409, 'That side has no room.'],
  'too-many-devices': [409, 'A seat has at most # devices. Revoke one first.'],
  'bad-invite': [404, 'That invite or code is wrong, used up or expired.'],
  'already-seated': [409, 'This browser already has a seat at that table.'],
  'chat-closed': [409, 'The table’s chat is closed during play.'],
  'push-refused': [422, 'This server does not send notifications to that address.'],
  'link-exists': [409, 'There is such a link already. Leave out "replace": false to end it and get a new one.'],
  'list-exists': [409, 'This table has a list of that name already.'],
  'list-changed': [409, 'That list has been changed or deleted since it was read.'],
  'no-correction': [409, 'Only its giver can correct a clue, three times at most, and only before the first guess.'],
  'nudged-lately': [409, 'The other side was nudged not long ago. Try again in # minutes.'],
  'hall-full': [409, 'A table keeps at most # starred clues. Take a star off first.'],
  'door-code': [403, 'This server needs its door code, as "doorCode", to make or import a table.'],
  'server-full': [507, 'This server has no room for new tables, lists or imports. Games go on as usual.'],
  'bad-request': [400, 'That could not be read.'],
  'too-large': [413, 'That is larger than the limit of # bytes.'],
  'not-found': [404, 'There is nothing at that address.'],
  'foreign-origin': [403, 'That request came from another site. Behind a proxy, start Duet with --public-url.'],
  'rate-limited': [429, 'Too many at once. Try again in # s.'],
  'storage-unavailable': [503, 'The server cannot reach its storage, or the disk is full. Try again shortly.'],
  'table-unreadable': [500, 'This table’s stored data is damaged. The host can restore it from a backup.'],
  'server-error': [500, 'The server made a mistake.'],
};

/** What a former player is told in place of the plain `no-seat`. */
const LOST_SEAT: Readonly<Record<NonNullable<Refusal['reason']>, string>> = {
  left: 'You have no seat at that table: you left it.',
  removed: 'You have no seat at that table: another player removed you.',
  revoked: 'You have no seat at that table: this device was revoked.',
  'given-back': 'You have no seat at that table: it was given back to a new device.',
  deleted: 'You have no seat at that table: a player deleted it. It can be restored for # more days.',
  expired: 'You have no seat at that table: it has expired. It can be restored for # more days.',
};

export function statusOf({ code }: Refusal): number {
  return REFUSALS[code][0];
}

export function worded(refusal: Refusal): WordedRefusal {
  const { code, fault, words, count, detail, reason } = refusal;
  if (fault) return { ...refusal, message: describeVerdict({ verdict: 'refuse', reason: fault, word: words?.[0] }) };
  const sentence = (reason ? LOST_SEAT[reason] : REFUSALS[code][1]).replace('#', String(count));
  return { ...refusal, message: detail ? `${sentence.slice(0, -1)}: ${detail}` : sentence };
}

export { type Bank, fullBank, payForMistake, spendToken } from './bank.js';
export {
  guessableCards,
  isCovered,
  isOver,
  isUnderWay,
  mayGiveClue,
  mayGuess,
  moveRefusal,
  type OpenBoard,
  sidesToMove,
  turnNumber,
  visibleWords,
} from './board.js';
export { decide } from './decide.js';
export { evolve, startGame, stateOf } from './evolve.js';
export {
  AGENTS_IN_ALL,
  BOARD_SIZE,
  CARDS,
  type Card,
  cardsOf,
  dealKey,
  type Face,
  type Identity,
  identityOf,
  isValidKey,
  type Key,
} from './key.js';
export { type Random, sample, seededRandom } from './random.js';
export { completeRules, MAX_CLUE_COUNT, MAX_CLUE_LENGTH, MAX_TURNS, type Rules } from './rules.js';
export { type Grade, gradeOf, scoreOf } from './score.js';
export { type BySide, partnerOf, SIDES, type Side } from './side.js';
export type * from './types.js';
export {
  type BoardView,
  boardView,
  type ClueView,
  type SeatView,
  standingOf,
  type TurnView,
  type Unfinished,
  viewFor,
} from './view.js';

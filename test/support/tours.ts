import { alone } from './tours/alone.js';
import { game } from './tours/game.js';
import { scripts } from './tours/scripts.js';
import { setup } from './tours/setup.js';
import { table } from './tours/table.js';

export { clearFace, type Stage, seatPair } from './tours/stage.js';

export const TOURS = { game, setup, table, alone, scripts };

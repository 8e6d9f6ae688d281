import {
  type Card,
  identityOf,
  mayGiveClue,
  mayGuess,
  partnerOf,
  payForMistake,
} from '../../../../core/engine/index.js';
import type { PlayerView, TableView } from '../../../../core/table/index.js';
import type { Prompt } from '../../game/dock.js';
import { opposite, partnerName, sideName, withComputer } from '../../game/names.js';
import { currentClue, guessLine, wordOn } from '../../game/story.js';
import { t } from '../../platform/language.js';
import { hasPlayed } from '../../platform/preferences.js';

type Advice = Omit<Prompt, 'title'>;

/** On a `shared` device the title names the player, since "you" could be either. */
export function promptFor(view: TableView, picked: Card | undefined, shared: boolean): Prompt {
  if (!view.side) return watcherPrompt(view);
  const { game, side } = view;
  const name = partnerName(view);
  const me = { name: sideName(view, side) };
  if (mayGiveClue(game, side)) {
    const title = t(game.giver ? 'prompt.giveClue' : game.log.length > 0 ? 'prompt.eitherGives' : 'prompt.eitherOpens');
    return { title: shared ? t('prompt.namedClue', me) : title, mine: true, ...clueAdvice(view) };
  }
  if (mayGuess(game, side)) {
    const usual = shared ? t('prompt.namedGuess', me) : t('prompt.guess');
    const inSuddenDeath = shared ? `${t('news.suddenDeath')}: ${me.name}` : t('news.suddenDeath');
    return { title: game.phase === 'guess' ? usual : inSuddenDeath, mine: true, ...guessAdvice(view, picked, shared) };
  }
  if (opposite(view).length === 0) return { title: t('prompt.alone'), detail: t('prompt.alone.text') };
  if (game.phase === 'clue') {
    const title = t(opposite(view).some(({ typing }) => typing) ? 'prompt.theyType' : 'prompt.theyThink', { name });
    const idle = t(game.finished.includes(side) ? 'news.mineFinished' : 'prompt.meanwhile', { name });
    return { title, ...(afterMiss(view) ?? { detail: idle }) };
  }
  if (game.phase === 'guess')
    return { title: t('prompt.theyGuess', { name }), detail: lastGuess(view) || t('prompt.theyGuess.text') };
  return { title: t('news.suddenDeath'), detail: `${lastGuess(view)} ${t('prompt.nothingToGuess', { name })}` };
}

function watcherPrompt(view: TableView): Prompt {
  const { phase, giver } = view.game;
  const contested = view.seats.find(({ id }) => id === view.seat)?.contested;
  const waiting = view.seat && t(contested ? 'prompt.contested' : 'prompt.nextDeal');
  const advice: Advice = waiting
    ? { detail: waiting, tone: 'hint' }
    : { detail: lastGuess(view) || t('prompt.spectator') };
  if (!giver) return { title: t(phase === 'clue' ? 'prompt.awaitingClue' : 'news.suddenDeath'), ...advice };
  const title =
    phase === 'clue'
      ? t('prompt.theyThink', { name: sideName(view, giver) })
      : t('prompt.theyGuess', { name: sideName(view, partnerOf(giver)) });
  return { title, ...advice };
}

function lastGuess(view: TableView): string {
  const guess = view.game.log.at(-1)?.guesses.at(-1);
  return guess ? guessLine(view, guess) : '';
}

function clueAdvice(view: PlayerView): Advice {
  const { turnsLeft, rules } = view.game;
  if (turnsLeft === 1)
    return { detail: t(rules.suddenDeath ? 'prompt.lastClue' : 'prompt.veryLastClue'), tone: 'hint' };
  return afterMiss(view) ?? { detail: t('prompt.giveClue.text') };
}

function afterMiss(view: PlayerView): Advice | undefined {
  const { game, side } = view;
  const guess = game.log.at(-1)?.guesses.at(-1);
  if (guess?.identity !== 'bystander') return undefined;
  if (hasPlayed.value || game.missed[partnerOf(guess.by)].includes(guess.card)) return { detail: lastGuess(view) };
  const values = { name: partnerName(view), word: wordOn(game, guess.card) };
  return { detail: t(guess.by === side ? 'hint.myMiss' : 'hint.theirMiss', values), tone: 'hint' };
}

function guessAdvice(view: PlayerView, picked: Card | undefined, shared: boolean): Advice {
  const { game } = view;
  const name = partnerName(view);
  if (game.phase === 'sudden-death') {
    const opening = t(withComputer(view) ? 'prompt.suddenDeath.computer' : 'prompt.suddenDeath.text');
    return {
      detail: lastGuess(view) ? `${lastGuess(view)} ${t('prompt.suddenDeath.goOn')}` : opening,
      tone: 'warning',
    };
  }
  const turn = game.log.at(-1);
  const routine = !turn?.guesses.length && turn?.clue?.count !== 0;
  if (game.mistakesLeft === 0 && (picked !== undefined || routine)) {
    return {
      detail: t(payForMistake(game, game.rules).lostBy ? 'prompt.missLoses' : 'prompt.missCostsTwo'),
      tone: 'warning',
    };
  }
  // The hints are about the guesser's own colours, which a shared device does not show.
  const newcomer = !hasPlayed.value && !shared;
  if (newcomer && picked !== undefined && identityOf(game.face, picked) === 'assassin') {
    return { detail: t('hint.myAssassin', { name }), tone: 'hint' };
  }
  if (turn?.guesses.length) return { detail: `${lastGuess(view)} ${t('prompt.goOn')}` };
  const slip = currentClue(game)?.corrected;
  if (slip)
    return { detail: t('prompt.corrected', { name, word: slip.word.toUpperCase(), count: slip.count }), tone: 'hint' };
  if (turn?.clue?.count === 0) return { detail: t('prompt.zero'), tone: 'hint' };
  return newcomer ? { detail: t('hint.theirKey', { name }), tone: 'hint' } : { detail: t('prompt.guess.text') };
}

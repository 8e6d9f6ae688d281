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
import { awaitsDeal, opposite, partnerName, sideName } from '../../game/names.js';
import { guessLine, wordOn } from '../../game/story.js';
import { t } from '../../platform/language.js';
import { hasPlayed } from '../../platform/preferences.js';

export function promptFor(view: TableView, picked: Card | undefined): Prompt {
  if (!view.side) return watcherPrompt(view);
  const { game, side } = view;
  const name = partnerName(view);
  if (mayGiveClue(game, side)) {
    const title = t(game.giver ? 'prompt.giveClue' : game.log.length > 0 ? 'prompt.eitherGives' : 'prompt.eitherOpens');
    return { title, mine: true, ...(afterMiss(view) ?? { detail: t('prompt.giveClue.text') }) };
  }
  if (mayGuess(game, side)) {
    const title = t(game.phase === 'guess' ? 'prompt.guess' : 'prompt.suddenDeath');
    return { title, mine: true, ...guessAdvice(view, picked) };
  }
  if (awaitsDeal(view)) return { title: t('prompt.alone'), detail: t('prompt.partnerBack', { name }), tone: 'hint' };
  if (opposite(view).length === 0) return { title: t('prompt.alone'), detail: t('prompt.alone.text') };
  if (game.phase === 'clue')
    return { title: t('prompt.theyThink', { name }), ...(afterMiss(view) ?? { detail: lastGuess(view) }) };
  const detail =
    game.phase === 'guess' ? lastGuess(view) || t('prompt.theyGuess.text') : t('prompt.nothingToGuess', { name });
  return { title: t('prompt.theyGuess', { name }), detail };
}

function watcherPrompt(view: TableView): Prompt {
  const { phase, giver } = view.game;
  const detail = view.seat ? t('prompt.nextDeal') : lastGuess(view) || t('prompt.spectator');
  if (!giver) return { title: t(phase === 'clue' ? 'prompt.awaitingClue' : 'news.suddenDeath'), detail };
  const title =
    phase === 'clue'
      ? t('prompt.theyThink', { name: sideName(view, giver) })
      : t('prompt.theyGuess', { name: sideName(view, partnerOf(giver)) });
  return { title, detail };
}

function lastGuess(view: TableView): string {
  const guess = view.game.log.at(-1)?.guesses.at(-1);
  return guess ? guessLine(view, guess) : '';
}

function afterMiss(view: PlayerView): Omit<Prompt, 'title'> | undefined {
  const { game, side } = view;
  const guess = game.log.at(-1)?.guesses.at(-1);
  if (guess?.identity !== 'bystander') return undefined;
  if (hasPlayed.value || game.missed[partnerOf(guess.by)].includes(guess.card)) return { detail: lastGuess(view) };
  const values = { name: partnerName(view), word: wordOn(game, guess.card) };
  return { detail: t(guess.by === side ? 'hint.myMiss' : 'hint.theirMiss', values), tone: 'hint' };
}

function guessAdvice(view: PlayerView, picked: Card | undefined): Omit<Prompt, 'title'> {
  const { game } = view;
  const name = partnerName(view);
  if (game.phase === 'sudden-death') return { detail: t('prompt.suddenDeath.text', { name }), tone: 'warning' };
  const turn = game.log.at(-1);
  const routine = !turn?.guesses.length && turn?.clue?.count !== 0;
  if (game.mistakesLeft === 0 && (picked !== undefined || routine)) {
    return {
      detail: t(payForMistake(game, game.rules).lostBy ? 'prompt.missLoses' : 'prompt.missCostsTwo'),
      tone: 'warning',
    };
  }
  const newcomer = !hasPlayed.value;
  if (newcomer && picked !== undefined && identityOf(game.face, picked) === 'assassin') {
    return { detail: t('hint.myAssassin', { name }), tone: 'hint' };
  }
  if (turn?.guesses.length) return { detail: `${lastGuess(view)} ${t('prompt.goOn')}` };
  if (turn?.clue?.count === 0) return { detail: t('prompt.zero'), tone: 'hint' };
  return newcomer ? { detail: t('hint.theirKey', { name }), tone: 'hint' } : { detail: t('prompt.guess.text') };
}

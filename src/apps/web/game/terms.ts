import type { Rules } from '../../../core/engine/index.js';
import type { TableView } from '../../../core/table/index.js';
import { t } from '../platform/language.js';

export const HOUSE_RULES = ['freeOrder', 'guessCap', 'noSuddenDeath', 'hardMistakes', 'hideOldClues'] as const;
export type HouseRule = (typeof HOUSE_RULES)[number];

export function houseRulesOf(rules: Rules): Record<HouseRule, boolean> {
  const { guessCap, hardMistakes, hideOldClues } = rules;
  return {
    freeOrder: rules.clueOrder === 'free',
    guessCap,
    noSuddenDeath: !rules.suddenDeath,
    hardMistakes,
    hideOldClues,
  };
}

/** All the ways in which a game departs from the printed rules. */
export function departuresOf({
  rules,
  allowNames,
  warnOnly,
}: Pick<TableView['game'], 'rules' | 'allowNames' | 'warnOnly'>): (HouseRule | 'allowNames' | 'warnOnly')[] {
  const chosen = { ...houseRulesOf(rules), allowNames, warnOnly };
  return [...HOUSE_RULES, 'allowNames' as const, 'warnOnly' as const].filter((rule) => chosen[rule]);
}

/** A bank in plain words. */
export function budgetText({ turns, mistakes }: Pick<Rules, 'turns' | 'mistakes'>): string {
  const allowance =
    mistakes >= turns
      ? t('terms.anyMistakes')
      : mistakes > 0
        ? t('terms.mistakes', { count: mistakes })
        : t('terms.noMistakes');
  return `${t('terms.turns', { count: turns })} ${allowance}`;
}

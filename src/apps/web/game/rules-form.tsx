import type { JSX } from 'preact';
import { MAX_TURNS, type Rules } from '../../../core/engine/index.js';
import { COMPUTER_STYLES, type ComputerStyle } from '../../../core/table/computer.js';
import { Choice, LabelledStepper, Toggle } from '../kit/fields.js';
import { t } from '../platform/language.js';
import { HOUSE_RULES, type HouseRule, houseRulesOf } from './terms.js';

interface RulesProps {
  readonly rules: Rules;
  onChange(rules: Rules): void;
}

/** While every turn allows a mistake, that stays so as the turns change. */
function withTurns(rules: Rules, turns: number): Rules {
  return { ...rules, turns, mistakes: rules.mistakes === rules.turns ? turns : Math.min(rules.mistakes, turns) };
}

export function TurnChoice({ rules, onChange }: RulesProps): JSX.Element {
  const options = ([9, 10, 11] as const).map((value) => ({
    value: value as number,
    label: String(value),
    note: t(`turns.${value}`),
  }));
  return (
    <Choice
      label={t('setup.turns')}
      value={rules.turns}
      options={options}
      onChange={(turns) => onChange(withTurns(rules, turns))}
    />
  );
}

export function StyleChoice(props: { value: ComputerStyle; onChange(style: ComputerStyle): void }): JSX.Element {
  const options = COMPUTER_STYLES.map((value) => ({ value, label: t(`style.${value}`) }));
  return <Choice label={t('computer.style')} options={options} {...props} />;
}

function withHouseRule(rules: Rules, rule: HouseRule, on: boolean): Rules {
  if (rule === 'freeOrder') return { ...rules, clueOrder: on ? 'free' : 'alternate' };
  return rule === 'noSuddenDeath' ? { ...rules, suddenDeath: !on } : { ...rules, [rule]: on };
}

export function HouseRules({ rules, onChange }: RulesProps): JSX.Element {
  const chosen = houseRulesOf(rules);
  return (
    <>
      <LabelledStepper
        label={t('setup.turns')}
        value={rules.turns}
        min={1}
        max={MAX_TURNS}
        onChange={(turns) => onChange(withTurns(rules, turns))}
      />
      <LabelledStepper
        label={t('setup.mistakes')}
        note={t('setup.mistakesNote')}
        value={rules.mistakes}
        min={0}
        max={rules.turns}
        onChange={(mistakes) => onChange({ ...rules, mistakes })}
      />
      {HOUSE_RULES.map((rule) => (
        <Toggle
          key={rule}
          label={t(`rule.${rule}`)}
          note={t(`rule.${rule}.text`)}
          value={chosen[rule]}
          onChange={(on) => onChange(withHouseRule(rules, rule, on))}
        />
      ))}
    </>
  );
}

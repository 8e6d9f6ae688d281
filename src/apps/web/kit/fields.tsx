import type { ComponentChildren, JSX } from 'preact';
import { useId } from 'preact/hooks';
import { t } from '../platform/language.js';
import { Button } from './button.js';
import { Icon } from './icon.js';

/** A field shows `value` and nothing else, so a change that is not taken up never looks made. */
interface Field<Value> {
  readonly label: string;
  readonly value: Value;
  onChange(value: Value): void;
}

export interface Option<Value> {
  readonly value: Value;
  readonly label: string;
  readonly note?: string;
}

/** One of a few options, all in sight. */
export function Choice<Value>(props: Field<Value> & { options: readonly Option<Value>[] }): JSX.Element {
  const name = useId();
  return (
    <fieldset class="choice">
      <legend class="label">{props.label}</legend>
      <div>
        {props.options.map(({ value, label, note }) => (
          <label key={label}>
            <input type="radio" name={name} checked={value === props.value} onChange={() => props.onChange(value)} />
            <b>{label}</b>
            {note && <small>{note}</small>}
          </label>
        ))}
      </div>
    </fieldset>
  );
}

export function Select({
  label,
  value,
  options,
  onChange,
}: Field<string> & { options: readonly Option<string>[] }): JSX.Element {
  return (
    <label class="field">
      <span class="label">{label}</span>
      <select
        value={value}
        onChange={({ currentTarget: field }) => {
          const chosen = field.value;
          field.value = value;
          onChange(chosen);
        }}
      >
        {options.map((option) => (
          <option key={option.value} value={option.value}>
            {option.label}
          </option>
        ))}
      </select>
    </label>
  );
}

export function Toggle({ label, value, note, onChange }: Field<boolean> & { note?: string }): JSX.Element {
  return (
    <label class="toggle">
      <input
        type="checkbox"
        checked={value}
        onChange={({ currentTarget: field }) => {
          field.checked = value;
          onChange(!value);
        }}
      />
      <span>
        <b dir="auto">{label}</b>
        {note && <small>{note}</small>}
      </span>
    </label>
  );
}

export function Stepper({
  label,
  value,
  min,
  max,
  onChange,
}: Field<number> & { min: number; max: number }): JSX.Element {
  const step = (by: number): void => onChange(Math.min(max, Math.max(min, value + by)));
  return (
    <fieldset class="stepper" aria-label={label}>
      <Button kind="quiet" icon="minus" label={t('common.less')} onClick={() => step(-1)} />
      <output>{value}</output>
      <Button kind="quiet" icon="plus" label={t('common.oneMore')} onClick={() => step(1)} />
    </fieldset>
  );
}

export function LabelledStepper(props: Parameters<typeof Stepper>[0] & { note?: string }): JSX.Element {
  return (
    <div class="spread">
      <span>
        <b>{props.label}</b>
        {props.note && <small>{props.note}</small>}
      </span>
      <Stepper {...props} />
    </div>
  );
}

export function TextField(props: Field<string> & { maxLength?: number; onBlur?(): void }): JSX.Element {
  return (
    <label class="field">
      <span class="label">{props.label}</span>
      <input
        dir="auto"
        value={props.value}
        maxLength={props.maxLength ?? 40}
        autocomplete="off"
        onInput={(event) => props.onChange(event.currentTarget.value)}
        onBlur={props.onBlur}
      />
    </label>
  );
}

export function Form(props: { onSubmit(): unknown; class?: string; children: ComponentChildren }): JSX.Element {
  function submit(event: Event): void {
    event.preventDefault();
    props.onSubmit();
  }
  return (
    <form class={props.class ?? 'stack'} onSubmit={submit}>
      {props.children}
    </form>
  );
}

export function FileButton(props: { kind?: 'plain' | 'row'; label: string; onFile(file: File): unknown }): JSX.Element {
  function choose({ currentTarget: input }: { currentTarget: HTMLInputElement }): void {
    const file = input.files?.[0];
    if (file) props.onFile(file);
    // Or choosing the same file again, after mending it, would do nothing.
    input.value = '';
  }
  return (
    <label class={`button ${props.kind ?? 'plain'}`}>
      <input class="unseen" type="file" onChange={choose} />
      <Icon name="folder" />
      <span>{props.label}</span>
    </label>
  );
}

import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { MAX_CLUE_COUNT, MAX_CLUE_LENGTH } from '../../../../core/engine/index.js';
import { readTypedClue } from '../../game/typed-clue.js';
import { Button } from '../../kit/button.js';
import { t } from '../../platform/language.js';
import type { Draft } from './notes.js';

const NUMBERS = Array.from({ length: MAX_CLUE_COUNT + 1 }, (_, number) => number);
/** Higher numbers are rare, and share one place. */
const IN_SIGHT = 5;

let draftHadFocus = false;

interface FieldProps {
  readonly draft: Draft;
  setDraft(draft: Draft): void;
}

export function ClueWord({
  draft,
  setDraft,
  language,
  label,
  invalid,
}: FieldProps & { language: string; label?: string; invalid?: boolean }): JSX.Element {
  const field = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => {
    const input = field.current;
    if (draftHadFocus) input?.focus();
    return () => {
      // The turn may come round in mid-word, and the keyboard should stay for the field that takes over.
      draftHadFocus = label !== undefined && document.activeElement === input;
      setTimeout(() => {
        draftHadFocus = false;
      });
    };
  }, []);
  return (
    <input
      ref={field}
      class="clue-word"
      dir="auto"
      lang={language === 'und' ? undefined : language}
      aria-label={label ?? t('clue.word')}
      aria-invalid={invalid}
      placeholder={label ?? t(draft.spoken ? 'log.spoken' : 'clue.placeholder')}
      disabled={draft.spoken}
      value={draft.spoken ? '' : draft.word}
      maxLength={MAX_CLUE_LENGTH + ': 9'.length}
      autocomplete="off"
      autocapitalize="off"
      enterkeyhint={label ? 'done' : 'send'}
      // A draft has nothing to send, so Enter puts the keyboard away.
      onKeyDown={(event) => label && event.key === 'Enter' && !event.isComposing && event.currentTarget.blur()}
      onInput={(event) => setDraft({ ...draft, word: event.currentTarget.value })}
    />
  );
}

export function ClueNumber({
  draft,
  setDraft,
  count,
  children,
}: FieldProps & { count?: number; children?: ComponentChildren }): JSX.Element {
  // A number that was typed would otherwise overrule the one that is tapped.
  const choose = (chosen: number): void => setDraft({ ...draft, word: readTypedClue(draft.word).word, chosen });
  const high = count !== undefined && count >= IN_SIGHT;
  return (
    <div class="line">
      <fieldset class="numbers" aria-label={t('clue.count')}>
        {NUMBERS.slice(0, IN_SIGHT).map((number) => (
          <Button key={number} pressed={number === count} onClick={() => choose(number)}>
            {String(number)}
          </Button>
        ))}
        <select
          class={high ? 'chosen' : ''}
          aria-label={t('clue.higher')}
          value={high ? count : ''}
          onChange={(event) => choose(Number(event.currentTarget.value))}
        >
          <option value="" hidden>
            {IN_SIGHT}+
          </option>
          {NUMBERS.slice(IN_SIGHT).map((number) => (
            <option key={number} value={number}>
              {number}
            </option>
          ))}
        </select>
      </fieldset>
      {children}
    </div>
  );
}

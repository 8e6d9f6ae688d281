import { chooseLanguage, LANGUAGES, language, t } from '../platform/language.js';
import { hasPlayed, theme } from '../platform/preferences.js';
import { Choice, Select, Toggle } from './fields.js';
import { openSheet } from './sheet.js';

const THEMES = ['auto', 'light', 'dark'] as const;

export function openPreferences(): void {
  openSheet(
    () => t('menu.preferences'),
    () => (
      <>
        <Select
          label={t('preferences.language')}
          value={language()}
          options={Object.entries(LANGUAGES).map(([value, label]) => ({ value, label }))}
          onChange={chooseLanguage}
        />
        <Choice
          label={t('preferences.theme')}
          value={theme.value}
          options={THEMES.map((value) => ({ value, label: t(`theme.${value}`) }))}
          onChange={(chosen) => {
            theme.value = chosen;
          }}
        />
        <Toggle
          label={t('preferences.hints')}
          value={!hasPlayed.value}
          onChange={(on) => {
            hasPlayed.value = !on;
          }}
        />
        <small>{t('preferences.note')}</small>
      </>
    ),
  );
}

import { followPreferences, type Preferences, usePreferences } from '../session/preferences.ts';
import { matchLocale } from '../ui/locale.ts';
import { loadLocale } from '../ui/translate.ts';

function applyLocale({ locale }: Preferences): Promise<void> {
  // Offline, a language that was never cached leaves the interface as it is.
  return loadLocale(locale ?? matchLocale(navigator.languages)).catch(() => undefined);
}

/** Keeps the page's language and theme as preferred. Resolves once the language has loaded. */
export function startAppearance(): Promise<void> {
  followPreferences();
  document.documentElement.dataset.theme = usePreferences.getState().theme;
  usePreferences.subscribe((preferences, before) => {
    document.documentElement.dataset.theme = preferences.theme;
    if (preferences.locale !== before.locale) void applyLocale(preferences);
  });
  addEventListener('languagechange', () => void applyLocale(usePreferences.getState()));
  return applyLocale(usePreferences.getState());
}

import { createIntl, type IntlShape, useIntl } from 'react-intl';
import { create } from 'zustand';
import type { Locale } from './locale.ts';

/** A folder's `messages/en.ts`: ICU messages whose ids start with the folder's name. */
export type Messages = Readonly<Record<string, string>>;

/** The type of a folder's other `messages/` files, which must have every English id. */
export type Translation<English extends Messages> = Record<keyof English, string>;

export type Translate<English extends Messages> = (
  id: keyof English & string,
  values?: Record<string, string | number | Date>,
) => string;

/** English travels with the code that uses it; each other language is one file, fetched when chosen. */
const CATALOGUES = {
  en: () => Promise.resolve({ default: {} }),
  'zh-Hant': () => import('./locales/zh-Hant.ts'),
  'zh-Hans': () => import('./locales/zh-Hans.ts'),
  ur: () => import('./locales/ur.ts'),
};

export const useCurrentIntl = create<IntlShape>(() => createIntl({ locale: 'en' }));

export async function loadLocale(locale: Locale): Promise<void> {
  const { default: folders } = await CATALOGUES[locale]();
  const messages: Record<string, string> = Object.assign({}, ...Object.values(folders));
  useCurrentIntl.setState(createIntl({ locale, messages }), true);
  document.documentElement.lang = locale;
  document.documentElement.dir = locale === 'ur' ? 'rtl' : 'ltr';
}

/** Translates a folder's messages outside React, in the language in force at the call. */
export function translator<English extends Messages>(english: English, intl?: IntlShape): Translate<English> {
  return (id, values) =>
    (intl ?? useCurrentIntl.getState()).formatMessage({ id, defaultMessage: english[id] }, values);
}

/** Translates a folder's messages in a component. */
export function useMessages<English extends Messages>(english: English): Translate<English> {
  return translator(english, useIntl());
}

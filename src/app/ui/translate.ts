import { createIntl, type IntlShape, useIntl } from 'react-intl';
import { create } from 'zustand';
import type { Locale } from './locale.ts';
import english from './messages/en.ts';

export type MessageId = keyof typeof english;

/** A locale's ICU messages. It must have every English id. */
export type Messages = Record<MessageId, string>;

export type Translate = (id: MessageId, values?: Record<string, string | number | Date>) => string;

/** English travels with the code; each other language is fetched when chosen. */
const CATALOGUES = {
  en: () => Promise.resolve({ default: english }),
  'zh-Hant': () => import('./messages/zh-Hant.ts'),
  'zh-Hans': () => import('./messages/zh-Hans.ts'),
  ur: () => import('./messages/ur.ts'),
};

export const useCurrentIntl = create<IntlShape>(() => createIntl({ locale: 'en', messages: english }));

export async function loadLocale(locale: Locale): Promise<void> {
  const { default: messages } = await CATALOGUES[locale]();
  useCurrentIntl.setState(createIntl({ locale, messages }), true);
  document.documentElement.lang = locale;
  document.documentElement.dir = locale === 'ur' ? 'rtl' : 'ltr';
}

/** Translates outside React, in the language in force at the call. */
export const translate: Translate = (id, values) => useCurrentIntl.getState().formatMessage({ id }, values);

/** Translates in a component, which is drawn again when the language changes. */
export function useMessages(): Translate {
  const intl = useIntl();
  return (id, values) => intl.formatMessage({ id }, values);
}

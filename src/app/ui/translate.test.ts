import { createIntl } from 'react-intl';
import { expect, it } from 'vitest';
import { matchLocale } from './locale.ts';

const files = import.meta.glob('./messages/*.ts', { eager: true, import: 'default' });
const argumentsOf = (message) => message.match(/\{\w+(?=[,}])/g) ?? [];

it.each(Object.keys(files))(
  '%s has every English message, well formed and asking for no other values',
  (path) => {
    const [, locale] = /([^/]+)\.ts$/.exec(path);
    const english = files['./messages/en.ts'];
    const messages = files[path];
    expect(Object.keys(messages).sort()).toEqual(Object.keys(english).sort());
    const errors = [];
    const intl = createIntl({ locale, messages, onError: (error) => errors.push(error.message) });
    for (const id of Object.keys(messages)) {
      const values = Object.fromEntries(argumentsOf(english[id]).map((name) => [name.slice(1), 2]));
      intl.formatMessage({ id }, values);
    }
    expect(errors).toEqual([]);
  },
);

it.each([
  [['zh-TW'], 'zh-Hant'],
  [['zh-HK', 'en'], 'zh-Hant'],
  [['zh'], 'zh-Hans'],
  [['zh-Hans-HK'], 'zh-Hans'],
  [['pa', 'ur-PK', 'en'], 'ur'],
  [['en-US@posix', 'zh'], 'en'],
  [['C', '', 'c.utf-8', 'zh_TW.UTF-8'], 'zh-Hant'],
  [['*', 'UR_pk'], 'ur'],
  [[], 'en'],
  [['fr'], 'en'],
])('a browser set to %j gets %s', (languages, locale) => {
  expect(matchLocale(languages)).toBe(locale);
});

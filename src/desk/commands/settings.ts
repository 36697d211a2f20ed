import type { Language } from '../../text/language.ts';
import type { Options } from '../content/content.ts';
import { rulesOf } from '../rules/index.ts';
import type { Desk } from '../state.ts';
import type { Transaction } from '../transaction.ts';

/** Changes some of one language's settings. */
export function tune<Key extends Language>(
  { content: { settings } }: Desk,
  language: Key,
  patch: Options['settings'][Key],
): Transaction {
  return { options: { settings: { ...settings, [language]: { ...settings[language], ...patch } } } };
}

/** The fewer/more control moves β by this much a notch, and this many notches each way from its tuned value. */
const NOTCH = 0.3;
export const NOTCHES = 10;

const tunedBeta = ({ defaults }: Desk): number => defaults.lzh?.beta ?? 0;

export const betaOf = (desk: Desk): number => desk.content.settings.lzh?.beta ?? tunedBeta(desk);

export const notchOf = (desk: Desk): number => Math.round((betaOf(desk) - tunedBeta(desk)) / NOTCH);

/** At the middle notch β is left unset, so that it follows the model. */
export function setNotch(desk: Desk, notch: number): Transaction | undefined {
  if (!rulesOf(desk).hasBreakRate || Math.abs(notch) > NOTCHES) return undefined;
  const beta = notch === 0 ? undefined : Number((tunedBeta(desk) + notch * NOTCH).toFixed(3));
  return tune(desk, 'lzh', { beta });
}

import type { Language } from '../../text/language.ts';
import type { DoubtRule } from '../shown/doubts.ts';
import { type Desk, languageOf } from '../state.ts';
import { CHINESE } from './chinese.ts';
import type { Rules } from './rules.ts';
import { URDU } from './urdu.ts';

export const RULES: Readonly<Record<Language, Rules>> = { lzh: CHINESE, ur: URDU };

/** Until the language is known there are no results, and so nothing for the rules to differ on. */
export const rulesOf = (desk: Pick<Desk, 'content' | 'analysis'>): Rules => RULES[languageOf(desk) ?? 'lzh'];

export const doubtRuleOf = (desk: Desk): DoubtRule => ({
  matter: rulesOf(desk).matter(desk.content),
  below: desk.queue.doubtBelow,
  counts: desk.queue.counts,
});

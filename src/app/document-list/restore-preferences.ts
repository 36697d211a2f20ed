import * as z from 'zod/mini';
import { CONCERNS } from '../../desk/shown/doubts.ts';
import { TYPESETTINGS, typesettingOf } from '../../formats/edition/typesetting.ts';
import { BACKENDS } from '../../network/backend.ts';
import { STYLE_CHOICES, type HouseStyle } from '../../text/house-style.ts';
import { joinHouseWords } from '../../urdu/findings/spelling-list.ts';
import {
  CLOSER_READING_CHOICES,
  DEFAULT_PREFERENCES,
  prefer,
  usePreferences,
} from '../session/preferences.ts';
import { LOCALES } from '../ui/locale.ts';
import { chooseBackend, useBackendChoice } from '../session/engine.ts';

/** One that this release does not know is passed over, and costs none of the others. */
const lenient = <Value>(schema: z.ZodMiniType<Value>): z.ZodMiniType<Value | undefined> =>
  z.catch(z.optional(schema), undefined);

const PREFERENCES = z.object({
  locale: lenient(z.enum(LOCALES)),
  theme: lenient(z.enum(['system', 'light', 'dark'])),
  textScale: lenient(z.number().check(z.gte(0.5), z.lte(3))),
  heatMap: lenient(z.boolean()),
  commentsOnFindings: lenient(z.boolean()),
  closerReading: lenient(z.enum(CLOSER_READING_CHOICES)),
  typesetting: lenient(
    z.pipe(
      z.object({
        direction: lenient(z.enum(TYPESETTINGS.direction)),
        names: lenient(z.boolean()),
        titles: lenient(z.enum(TYPESETTINGS.titles)),
        notes: lenient(z.enum(TYPESETTINGS.notes)),
        pages: lenient(z.boolean()),
        trim: lenient(z.enum(TYPESETTINGS.trim)),
        contents: lenient(z.boolean()),
        index: lenient(z.enum(TYPESETTINGS.index)),
      }),
      z.transform((choices) => typesettingOf(choices)),
    ),
  ),
  order: lenient(z.enum(['reading', 'least-sure'])),
  doubtBelow: lenient(z.number().check(z.gte(0), z.lte(1))),
  counts: lenient(z.array(z.enum(CONCERNS))),
  houseStyle: lenient(
    z.object({
      quotes: lenient(z.enum(STYLE_CHOICES.quotes)),
      digits: lenient(z.enum(STYLE_CHOICES.digits)),
      colon: lenient(z.enum(STYLE_CHOICES.colon)),
      words: lenient(z.string()),
    }),
  ),
  backend: lenient(z.enum(BACKENDS)),
} satisfies Record<keyof typeof DEFAULT_PREFERENCES | 'backend', z.ZodMiniType>);

/** A list of spellings is a person's work, so a backup's is added to the one that is here. */
const joined = (own: HouseStyle, stored: HouseStyle): HouseStyle => ({
  quotes: own.quotes ?? stored.quotes,
  digits: own.digits ?? stored.digits,
  colon: own.colon ?? stored.colon,
  words: own.words && stored.words ? joinHouseWords(own.words, stored.words) : (own.words ?? stored.words),
});

/** Takes a backup's preferences, but for those that the person has set otherwise here. */
export function restorePreferences(stored: object): void {
  const { backend, houseStyle, ...preferences } = PREFERENCES.parse(stored);
  const isUnset = (name: string): boolean =>
    JSON.stringify(Reflect.get(usePreferences.getState(), name)) ===
    JSON.stringify(Reflect.get(DEFAULT_PREFERENCES, name));
  prefer(
    Object.fromEntries(
      Object.entries(preferences).filter(([name, value]) => value !== undefined && isUnset(name)),
    ),
  );
  if (houseStyle) prefer({ houseStyle: joined(usePreferences.getState().houseStyle ?? {}, houseStyle) });
  if (backend && useBackendChoice.getState().preference === 'auto') chooseBackend(backend);
}

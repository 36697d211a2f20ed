import { create } from 'zustand';
import { persist } from 'zustand/middleware';
import type { Queue } from '../../desk/shown/doubts.ts';
import { EMPTY_DESK, type View } from '../../desk/state.ts';
import { type Typesetting, typesettingOf } from '../../formats/edition/typesetting.ts';
import type { HouseStyle } from '../../text/house-style.ts';
import type { Locale } from '../ui/locale.ts';
import { localState } from '../ui/local-storage.ts';

/** With `auto`, the large network is used unless the device is slow or the browser is set to save data. */
export const CLOSER_READING_CHOICES = ['auto', 'always', 'never'] as const;

/** How this person likes the desk, whatever the document. */
export interface Preferences extends Queue {
  /** Left out to follow the browser. */
  readonly locale?: Locale;
  readonly theme: 'system' | 'light' | 'dark';
  /** The size of the text, as a multiple of the usual. */
  readonly textScale: number;
  readonly heatMap: boolean;
  readonly closerReading: (typeof CLOSER_READING_CHOICES)[number];
  /** For every Urdu document. Left out until a choice is made. */
  readonly houseStyle?: HouseStyle;
  /** Whether open Urdu findings go to the writer as comments in Word. */
  readonly commentsOnFindings: boolean;
  /** How the edition is set. */
  readonly typesetting: Typesetting;
}

export const DEFAULT_PREFERENCES: Preferences = {
  theme: 'system',
  textScale: 1,
  heatMap: false,
  commentsOnFindings: false,
  closerReading: 'auto',
  typesetting: typesettingOf(),
  ...EMPTY_DESK.queue,
};

export const usePreferences = create<Preferences>()(
  persist(() => DEFAULT_PREFERENCES, { name: 'caesura.desk', storage: localState() }),
);

export const prefer = (patch: Partial<Preferences>): void => void usePreferences.setState(patch);

export const preferTypesetting = (patch: Partial<Typesetting>): void =>
  prefer({ typesetting: { ...usePreferences.getState().typesetting, ...patch } });

/** The view that shows the edition in the direction preferred. */
export const editionView = (): View =>
  usePreferences.getState().typesetting.direction === 'columns' ? 'columns' : 'reading';

/** The whole state is written at each choice, so a tab must know of those made in the others. */
export function followPreferences(): void {
  addEventListener('storage', ({ key }) => {
    if (key === usePreferences.persist.getOptions().name) void usePreferences.persist.rehydrate();
  });
}

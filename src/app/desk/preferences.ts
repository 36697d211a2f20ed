import { create } from 'zustand';
import type { Locale } from '../i18n/locale.ts';

/** How this person likes the desk, whatever the document. */
export interface Preferences {
  /** Left out to follow the browser. */
  readonly locale?: Locale;
  readonly theme: 'system' | 'light' | 'dark';
  /** The size of the text, as a multiple of the usual. */
  readonly textScale: number;
  readonly heatMap: boolean;
  readonly order: 'reading' | 'least-sure';
  /** A gap is doubtful when the chance that it is right as shown is below this. */
  readonly doubtBelow: number;
}

const KEY = 'caesura.desk';
const DEFAULTS: Preferences = {
  theme: 'system',
  textScale: 1,
  heatMap: false,
  order: 'reading',
  doubtBelow: 0.7,
};

function stored(): Partial<Preferences> {
  try {
    return JSON.parse(localStorage.getItem(KEY) ?? '{}');
  } catch {
    return {};
  }
}

export const usePreferences = create<Preferences>(() => ({ ...DEFAULTS, ...stored() }));

export function prefer(patch: Partial<Preferences>): void {
  usePreferences.setState(patch);
  try {
    localStorage.setItem(KEY, JSON.stringify({ ...stored(), ...patch }));
  } catch {
    // Where storage is barred or full, the choice holds until the page closes.
  }
}

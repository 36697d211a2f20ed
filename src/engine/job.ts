import type { ReadingOptions } from '../formats/layout.ts';
import type { Decision } from '../text/decision.ts';
import type { Language } from '../text/language.ts';
import type { ChineseSettings, UrduSettings } from '../text/settings.ts';

export interface LanguageSettings {
  readonly lzh?: ChineseSettings;
  readonly ur?: UrduSettings;
}

/** A text to segment. All offsets count code units of `source`. */
export interface Job {
  readonly source: string;
  /** Detected from the script when left out. */
  readonly language?: Language;
  readonly reading?: ReadingOptions;
  /** In any order. One that lies in markup has no effect. */
  readonly decisions?: readonly Decision[];
  readonly settings?: LanguageSettings;
}

import type { ReadingOptions } from '../formats/layout.ts';
import type { Decision } from '../text/decision.ts';
import type { Language } from '../text/language.ts';
import type { ChineseSettings, UrduSettings } from '../text/settings.ts';
import type { Learnt } from './references/learnt.ts';

export interface LanguageSettings {
  readonly lzh?: ChineseSettings;
  readonly ur?: UrduSettings;
}

/** What is known of Chinese text besides the model. */
export interface JobReferences {
  /** Names and terms, a line each. */
  readonly glossary?: string;
  /** Another edition, with a paragraph a line and no markup, as `Service.punctuatedText` gives it. */
  readonly like?: { readonly text: string };
  readonly learnt?: Learnt;
}

/** A text to segment. All offsets count code units of `source`. */
export interface Job extends JobReferences {
  readonly source: string;
  /** Detected from the script when left out. */
  readonly language?: Language;
  readonly reading?: ReadingOptions;
  /** @internal In any order. One that lies in markup has no effect. */
  readonly decisions?: readonly Decision[];
  readonly settings?: LanguageSettings;
}

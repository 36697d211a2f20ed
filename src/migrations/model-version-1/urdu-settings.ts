// Version 2 weighs the same beliefs of the tagger in another order. These calibrations come closest to the old results on dev.

interface Calibration {
  readonly scale: number;
  readonly shift: number;
}

export interface Version1Settings {
  readonly threshold: number;
  readonly findingThreshold: number;
  readonly calibration: Readonly<Record<'blind' | 'informed' | 'question', Calibration>>;
}

/** Version 1 took a sentence that opens with کیا to ask with a chance of at least 0.75, whatever the tagger believed. */
const OPENING: Calibration = { scale: 0.3, shift: 1.6 };

const NEVER: Calibration = { scale: 0, shift: -20 };

export function migrateSettings({ threshold, findingThreshold, calibration }: Version1Settings): object {
  const { blind, informed, question } = calibration;
  return {
    threshold,
    findingThreshold,
    commaThreshold: findingThreshold,
    blind,
    questions: { opens: OPENING, asks: question, tells: question, idiom: question, unclear: question },
    doubts: {
      'missing-terminator': informed,
      'mid-sentence-terminator': { scale: 1, shift: 0 },
      list: NEVER,
      call: NEVER,
      'stray-comma': NEVER,
      quotation: NEVER,
      bracket: NEVER,
    },
  };
}

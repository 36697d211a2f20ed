import { seededRandom } from '../../network/random.ts';
import type { Excerpt, Segmentation } from '../../text/segmentation.ts';
import type { ChineseSettings } from '../../text/settings.ts';
import type { Models } from './models.ts';

/** Where each stage ends a sentence. They agree after 也, and each has an ending of its own. */
export const ENDINGS = [/[也矣]/g, /[也乎]/g];

export function prose(length: number, seed = 1): string {
  const random = seededRandom(seed);
  const characters = '天地玄黃宇宙洪荒日月盈昃辰宿列張寒來暑往秋收冬藏閏餘成歲也矣乎';
  return Array.from({ length }, () => characters[Math.floor(random() * characters.length)]).join('');
}

function answer({ text, decisions }: Excerpt, stage: number, proofread?: boolean): Segmentation {
  const decided = decisions.filter((decision) => decision.type === 'gap');
  const sure = { confidence: 1, markConfidence: 1 };
  const breaks = [
    ...Array.from(text.matchAll(ENDINGS[stage]), ({ index }) => index + 1)
      .filter((offset) => !decided.some((decision) => decision.offset === offset))
      .map((offset) => ({ offset, mark: '。', origin: 'model', ...sure })),
    ...decided
      .filter(({ mark }) => mark)
      .map(({ offset, mark }) => ({ offset, mark, origin: 'person', ...sure })),
  ].sort((a, b) => a.offset - b.offset);
  const findings = breaks.map(({ offset }) => ({
    kind: 'missing-break',
    from: offset,
    to: offset,
    replacement: '。',
  }));
  return {
    breaks: [],
    declined: [],
    pairs: [],
    findings: [],
    ...(proofread ? { findings } : { breaks }),
  } as unknown as Segmentation;
}

export interface TwoStages {
  readonly models: Models;
  /** Each call: its stage, and how many characters it read. */
  readonly calls: { stage: number; length: number }[];
}

/** A model of two stages that follow rules. The second is loaded by `load`, which may wait or fail. */
export function twoStages(load: () => Promise<unknown> = async () => undefined): TwoStages {
  const calls: TwoStages['calls'] = [];
  const loaded = new Set<number>();
  const models = {
    host: { batchSize: () => 4096 },
    stages: async () => ENDINGS.map(() => ({ settings: {} })),
    key: async () => 'rules',
    isLoaded: (_: string, stage: number) => loaded.has(stage),
    async segmenter(_: string, stage: number) {
      if (stage > 0) await load();
      loaded.add(stage);
      return {
        async segment(excerpts: readonly Excerpt[], { proofread }: ChineseSettings) {
          calls.push({ stage, length: excerpts.reduce((sum, { text }) => sum + text.length, 0) });
          return excerpts.map((excerpt) => answer(excerpt, stage, proofread));
        },
      };
    },
  };
  return { models: models as unknown as Models, calls };
}

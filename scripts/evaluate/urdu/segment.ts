import type { Segment } from '../../../src/evaluation/urdu/ends.ts';
import type { Model } from '../../../src/network/manifest.ts';
import type { Tagger } from '../../../src/network/tagger.ts';
import type { Segmentation } from '../../../src/text/segmentation.ts';
import type { UrduSettings } from '../../../src/text/settings.ts';
import { createUrduSegmenter } from '../../../src/urdu/index.ts';

/** Reads each text as a paragraph by itself. Most copies get no slip planted, so a text is read only once. */
export function segmentWith(model: Model, tagger: Tagger, settings: UrduSettings = {}): Segment {
  const segmenter = createUrduSegmenter(model, tagger);
  const known = new Map<string, Segmentation>();
  return async (texts) => {
    const fresh = [...new Set(texts)].filter((text) => !known.has(text));
    const results = await segmenter.segment(
      fresh.map((text) => ({ text, role: 'prose', decisions: [] })),
      settings,
    );
    fresh.forEach((text, index) => known.set(text, results[index]));
    return texts.flatMap((text) => known.get(text) ?? []);
  };
}

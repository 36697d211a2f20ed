// How a lesson reaches each stage of a model, though only the first, the draft, is fitted to it.
import type { Segmenter } from '../../text/segmenter.ts';
import type { ChineseSettings } from '../../text/settings.ts';
import { tagExcerpts, type Tagged } from '../decoding/decode-texts.ts';
import { AT, HEADS, OUTPUTS, type HeadName } from '../model/heads.ts';
import { segmenterOver, type ChineseStage } from '../index.ts';
import type { ChineseTuning } from '../model/tuning.ts';
import type { Fit } from './fit.ts';

type Teaching = Pick<Fit, 'trust' | 'taught'>;

/**
 * The share of the change in the draft's logits that a later stage takes over, chosen on dev works. The choice of mark
 * is the editor's style, and carries over whole. Of the breaks, much was the draft's own error, which is not shared.
 */
const SHARES: Partial<Record<HeadName, number>> = {
  tag: 0.55,
  mark: 0.95,
  quoteStart: 0.8,
  quoteEnd: 0.8,
  quoteDepth: 0.2,
  title: 0.5,
};
/** The fitted draft knows the book better, so a later stage also moves this far towards it. */
const PULL = 0.25;

/** A lesson shows how often its own editor writes ；, so the decoder need no longer lean towards it. */
function tuningAfter({ trust, taught }: Teaching, tuning: ChineseTuning): ChineseTuning {
  const { semicolonWeight = 1 } = tuning;
  return taught.includes('mark') ? { ...tuning, semicolonWeight: semicolonWeight ** (1 - trust) } : tuning;
}

/** A head that the lesson says nothing of, such as that for names, stays the stage's own. */
function guide({ trust, taught }: Teaching, own: Tagged, draft: Tagged, fitted: Tagged): Tagged {
  const logits = own.logits.slice();
  for (const { name, classes } of HEADS) {
    const share = SHARES[name];
    if (!share || !taught.includes(name)) continue;
    for (let index = 0; index < own.characters.count; index++) {
      for (let output = AT[name]; output < AT[name] + classes; output++) {
        const at = index * OUTPUTS + output;
        // The fitted weights were scaled by the trust already, so their change is not scaled again.
        const change = fitted.logits[at] - draft.logits[at];
        logits[at] += share * change + trust * PULL * (fitted.logits[at] - logits[at]);
      }
    }
  }
  return { ...own, logits };
}

export function fittedSegmenter(teaching: Teaching, fitted: ChineseStage): Segmenter<ChineseSettings> {
  return segmenterOver(
    (excerpts, settings) => tagExcerpts(fitted, excerpts, settings),
    tuningAfter(teaching, fitted.tuning),
  );
}

/** A later stage, with what the draft has learnt added to its logits. */
export function guidedSegmenter(
  teaching: Teaching,
  { stage, draft, fitted }: Record<'stage' | 'draft' | 'fitted', ChineseStage>,
): Segmenter<ChineseSettings> {
  return segmenterOver(
    async (excerpts, settings) => {
      const [own, before, after] = await Promise.all(
        [stage, draft, fitted].map((network) => tagExcerpts(network, excerpts, settings)),
      );
      return own.map((tagged, index) => guide(teaching, tagged, before[index], after[index]));
    },
    tuningAfter(teaching, stage.tuning),
  );
}

import type { Gap, Pair } from '../../text/mark.ts';
import type { Segmentation } from '../../text/segmentation.ts';
import type { ChineseSettings } from '../../text/settings.ts';
import type { Decoded } from '../decoding/decode-texts.ts';
import { BREAK } from '../decoding/beam-search.ts';
import { listFindings } from './findings.ts';
import { unfinishedGaps } from '../input/finished.ts';
import { listGaps } from './gaps.ts';
import { withGivenNames } from './given-names.ts';
import { withKnownNames, withKnownPairs } from '../references/lent-spans.ts';
import { listNames } from './names.ts';
import { isOtherLanguage } from '../input/other-language.ts';
import { listPairs } from './pairs.ts';
import { proposeParagraphEnds } from './paragraph-ends.ts';

const isClassical = ({ excerpt, characters }: Decoded): boolean =>
  excerpt.role !== 'heading' && !excerpt.isLeftAlone && !isOtherLanguage(characters);

const modernises = ({ known }: Decoded, { modernise }: ChineseSettings): boolean =>
  known.isOldStyle && modernise === true;

/** 1 for each gap in which the model may add a mark, or `undefined` if it may in all. */
function openGaps(decoded: Decoded, settings: ChineseSettings): Uint8Array | undefined {
  if (settings.proofread || !isClassical(decoded)) return new Uint8Array(decoded.characters.count);
  return modernises(decoded, settings) ? undefined : unfinishedGaps(decoded);
}

/** A passage without the breaks that the model would make but may not. */
export function asReported(
  decoded: Decoded,
  settings: ChineseSettings,
  open = openGaps(decoded, settings),
): Decoded {
  if (!open) return decoded;
  const { isBreak, known } = decoded;
  return {
    ...decoded,
    isBreak: isBreak.map((flag, index) => (open[index] || known.bindings[index] === BREAK ? flag : 0)),
  };
}

/** What is reported of a passage, given its role, how far it is punctuated, and the settings. */
export function segmentationOf(decoded: Decoded, settings: ChineseSettings): Segmentation {
  const { isOldStyle, isPunctuated } = decoded.known;
  const open = openGaps(decoded, settings);
  const isModernised = modernises(decoded, settings);
  const isChecked = (settings.proofread || settings.modernise) && isClassical(decoded);
  const gaps = listGaps(decoded, {
    addsAt: (index) => open?.[index] !== 0,
    keepsOldStyle: isOldStyle && !isModernised,
  });
  // A writer who has punctuated a passage without quotation or title marks chose to.
  const addsPairs = !open && (isModernised || !isPunctuated);
  const pairs = addsPairs ? withKnownPairs(decoded, listPairs(decoded, true)) : listPairs(decoded, false);
  const variants = decoded.excerpt.references?.borrowed?.variants;
  const reported = open ? asReported(decoded, settings, open) : decoded;
  const paragraphEnds = proposeParagraphEnds(reported, { ...gaps, pairs });
  const offered = <Item extends Gap | Pair>(items: readonly Item[]): readonly Item[] =>
    isModernised ? items.map((item) => (item.origin === 'model' ? { ...item, isOffer: true } : item)) : items;
  return {
    breaks: offered(gaps.breaks),
    declined: offered(gaps.declined),
    pairs: offered(pairs),
    names: withGivenNames(decoded, withKnownNames(reported, listNames(reported)), pairs),
    ...(paragraphEnds.length > 0 && { paragraphEnds }),
    ...(variants && { variants }),
    findings: isChecked ? listFindings(decoded, settings) : [],
  };
}

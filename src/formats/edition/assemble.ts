import { insertionsOf } from '../../text/insertion.ts';
import type { Landmark } from '../layout.ts';
import type { Marked } from '../marked.ts';
import { SCRIPTS } from '../script.ts';
import { compose } from './compose.ts';
import type { EditionBlock, Edition } from './edition.ts';
import { withProposals, type Run } from './runs.ts';
import { headerOf } from './source-header.ts';
import { titlesAndNames } from './spans.ts';
import { lineText } from './text.ts';

const LONGEST_TITLE = 40;
/** The same few common characters, in each script. */
const SIMPLIFIED = /[为这来说国时东门书见长问学与]/g;
const TRADITIONAL = /[為爲這來說説國時東門書見長問學與]/g;

/** The first heading, which is usually the book's name with its juan; or else what the file's header calls it. */
function titleOf(source: string, blocks: readonly EditionBlock[]): string | undefined {
  const first = blocks.find(({ kind }) => kind === 'heading');
  const heading = first && lineText(first.lines[0].filter(({ type }) => type !== 'note'));
  const stated = /^#\+TITLE: *(\S.*)/m.exec(source.slice(0, 2000))?.[1].trim();
  if (first?.level !== 1) return stated;
  return stated && heading && /^[卷巻第]/.test(heading) ? `${stated}\u3000${heading}` : heading;
}

function tagOf({ source, language }: Pick<Marked, 'source' | 'language'>): Edition['tag'] {
  const count = (script: RegExp): number => source.slice(0, 50_000).match(script)?.length ?? 0;
  return language === 'ur' ? 'ur' : count(SIMPLIFIED) > count(TRADITIONAL) ? 'zh-Hans' : 'zh-Hant';
}

/** The edition of a source whose runs are known. */
export function assemble(marked: Marked, bare: readonly Run[], landmarks: readonly Landmark[]): Edition {
  const { source, language, segmentation, style } = marked;
  const runs = withProposals(bare, segmentation.paragraphEnds);
  const marks = SCRIPTS[language].addsMarks ? insertionsOf(segmentation, style) : [];
  const spans = titlesAndNames(source, runs, segmentation);
  const blocks = compose({ source, language, runs, marks, spans, landmarks });
  const header = headerOf(source);
  const title = [...(titleOf(source, blocks) ?? (header?.title || marked.title) ?? '')]
    .slice(0, LONGEST_TITLE)
    .join('');
  return { title, language, tag: tagOf(marked), blocks, ...(header && { header }) };
}

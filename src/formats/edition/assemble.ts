import { insertionsOf } from '../../text/insertion.ts';
import type { Landmark } from '../layout.ts';
import type { Marked } from '../marked.ts';
import { isSimplified, SCRIPTS } from '../script.ts';
import { compose } from './compose.ts';
import type { EditionBlock, Edition } from './edition.ts';
import { withProposals, type Run } from './runs.ts';
import { headerOf } from './source-header.ts';
import { titlesAndNames } from './spans.ts';
import { lineText } from './text.ts';

const LONGEST_TITLE = 40;

/** The first heading, which is usually the book's name with its juan; or else what the file's header calls it. */
function titleOf(source: string, blocks: readonly EditionBlock[]): string | undefined {
  const first = blocks.find(({ kind }) => kind === 'heading');
  const heading = first && lineText(first.lines[0].filter(({ type }) => type !== 'note'));
  const stated = /^#\+TITLE: *(\S.*)/m.exec(source.slice(0, 2000))?.[1].trim();
  if (first?.level !== 1) return stated;
  return stated && heading && /^[卷巻第]/.test(heading) ? `${stated}\u3000${heading}` : heading;
}

function tagOf({ source, language }: Pick<Marked, 'source' | 'language'>): Edition['tag'] {
  return language === 'ur' ? 'ur' : isSimplified(source) ? 'zh-Hans' : 'zh-Hant';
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

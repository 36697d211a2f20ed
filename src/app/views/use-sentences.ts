import { startTransition, useEffect, useMemo, useState } from 'react';
import { markedOf } from '../../desk/overlay.ts';
import type { Content } from '../../desk/state.ts';
import type { Analysis } from '../../engine/analysis.ts';
import { type Sentence, sentencesOf } from '../../formats/output/sentences.ts';
import { inFileWorker } from '../file-worker/index.ts';
import { markedBlocksOf, sendAhead } from '../file-worker/marked-blocks.ts';

/** A text up to this long is listed sooner than a worker starts. */
const LONGEST_AT_ONCE = 100_000;

const listHere = (content: Content, analysis: Analysis): Sentence[] =>
  sentencesOf(markedOf(content, analysis));

/** The sentences of a finished analysis. A book's come a moment later, from a worker. */
export function useSentences(content: Content, analysis?: Analysis): readonly Sentence[] | undefined {
  const isBook = content.source.length > LONGEST_AT_ONCE;
  const [listed, setListed] = useState<{ content: Content; analysis: Analysis; sentences: Sentence[] }>();
  useEffect(() => {
    if (!analysis || !isBook) return;
    let isWanted = true;
    void inFileWorker(async (files) =>
      files.sentences(await sendAhead(files, markedBlocksOf(content, analysis))),
    )
      .catch(() => listHere(content, analysis))
      .then((sentences) => isWanted && startTransition(() => setListed({ content, analysis, sentences })));
    return () => void (isWanted = false);
  }, [content, analysis, isBook]);
  return useMemo(() => {
    if (!isBook) return analysis && listHere(content, analysis);
    return listed?.content === content && listed.analysis === analysis ? listed.sentences : undefined;
  }, [content, analysis, isBook, listed]);
}

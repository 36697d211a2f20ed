import { startTransition, useEffect, useEffectEvent, useMemo, useState } from 'react';
import type { Content } from '../../desk/content/content.ts';
import { markedOf } from '../../desk/shown/overlay.ts';
import type { Analysis } from '../../engine/analysis.ts';
import { type Sentence, sentencesOf } from '../../formats/write/sentences.ts';
import { inFileWorker } from '../file-worker/index.ts';
import { markedBlocksOf, sendAhead } from '../file-worker/marked-blocks.ts';
import { hasDraftMarks } from '../session/state.ts';

/** A text up to this long is listed sooner than a worker starts. */
const LONGEST_AT_ONCE = 100_000;

const listHere = (content: Content, analysis: Analysis): Sentence[] =>
  sentencesOf(markedOf(content, analysis));

interface Listed {
  readonly content: Content;
  readonly sentences: Sentence[];
}

/**
 * The sentences of an analysis in which no block is pending. A book's come a moment later, from a worker, and are
 * listed again only when the closer reading has ended.
 */
export function useSentences(content: Content, analysis?: Analysis): readonly Sentence[] | undefined {
  const isBook = content.source.length > LONGEST_AT_ONCE;
  const [listed, setListed] = useState<Listed>();
  const isReady = analysis !== undefined;
  const finished = hasDraftMarks(analysis) ? undefined : analysis;
  const list = useEffectEvent(async (): Promise<Listed | undefined> => {
    if (!analysis || !isBook) return undefined;
    const sentences = await inFileWorker(async (files) =>
      files.sentences(await sendAhead(files, markedBlocksOf(content, analysis))),
    ).catch(() => listHere(content, analysis));
    return { content, sentences };
  });
  useEffect(() => {
    let isWanted = true;
    void list().then((made) => isWanted && made && startTransition(() => setListed(made)));
    return () => void (isWanted = false);
  }, [content, isReady, finished]);
  return useMemo(() => {
    if (!isBook) return analysis && listHere(content, analysis);
    return analysis && listed?.content === content ? listed.sentences : undefined;
  }, [content, analysis, isBook, listed]);
}

import { useEffect } from 'react';
import { create } from 'zustand';
import type { DocumentContent } from '../../documents/document.ts';
import type { Inspection } from '../../text/inspection.ts';
import { isTyping } from '../desk/history.ts';
import { type Desk, spanOf, useDesk } from '../desk/store.ts';
import { engine } from '../recovery/engine.ts';
import { adoptReading } from '../review/decide.ts';
import { targetOf } from '../review/target.ts';

/** Asking waits this long, so that a held arrow key or a run of typing asks only once. */
const SETTLE_MS = { moving: 20, typing: 400 };

interface Inspected {
  readonly inspection?: Inspection;
  /** The document that its offsets are into, and the place that was asked about. */
  readonly content?: DocumentContent;
  readonly offset?: number;
}

const useInspected = create<Inspected>(() => ({}));

function inspectedOffset(desk: Desk): number | undefined {
  const target = targetOf(desk);
  if (target?.type !== 'finding')
    return target?.type === 'gap' ? target.offset : target && spanOf(desk.selection).to;
  const { from, to } = target.finding;
  return from + desk.content.source.slice(from, to).trimEnd().length;
}

/** What the model believes at the cursor. The last answer stays until the next comes, so that nothing flickers. */
export function useInspection(): Inspected {
  const content = useDesk((desk) => desk.content);
  const offset = useDesk(inspectedOffset);
  useEffect(() => {
    const asking = new AbortController();
    const timer = setTimeout(
      async () => {
        // A failure here is one that the analysis meets, and reports, too.
        const inspection =
          offset === undefined
            ? undefined
            : await engine.inspect(content, offset, asking.signal).catch(() => undefined);
        if (!asking.signal.aborted) useInspected.setState({ inspection, content, offset });
      },
      isTyping() ? SETTLE_MS.typing : SETTLE_MS.moving,
    );
    return () => {
      asking.abort();
      clearTimeout(timer);
    };
  }, [content, offset]);
  return useInspected();
}

/** Adopts one of the readings on show, unless they are of a text or a sentence that has since been left. */
export function adoptReadingAt(index: number): void {
  const desk = useDesk.getState();
  const { inspection, content } = useInspected.getState();
  if (inspection?.language !== 'lzh' || content?.source !== desk.content.source) return;
  const { sentence, readings } = inspection;
  const offset = inspectedOffset(desk) ?? -1;
  if (index < readings.length && offset > sentence.from && offset <= sentence.to)
    adoptReading(sentence, readings[index]);
}

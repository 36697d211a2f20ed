import { useEffect } from 'react';
import { type Content, jobOf } from '../../desk/content/content.ts';
import { stageAt } from '../../desk/shown/held.ts';
import { isTyping } from '../../desk/state.ts';
import { inspectedOffset } from '../../desk/places/target.ts';
import type { Inspection } from '../../text/inspection.ts';
import type { Language } from '../../text/language.ts';
import { stagesAllowed } from '../session/state.ts';
import { session, useDesk } from '../session/store.ts';
import { engine, ON_DESK } from '../session/engine.ts';

/** Asking waits this long, so that a held arrow key or a run of typing asks only once. */
const SETTLE_MS = { moving: 20, typing: 400 };

/** Keeps asking what the model believes at the cursor. The last answer stays until the next, so nothing flickers. */
export function useInspecting(): void {
  const content = useDesk((desk) => desk.content);
  const offset = useDesk(inspectedOffset);
  const isFirstOnly = useDesk((desk) => stagesAllowed(desk) === 'first');
  const stage = useDesk((desk) => (offset === undefined || isFirstOnly ? 0 : stageAt(desk, offset)));
  useEffect(() => {
    const asking = new AbortController();
    const timer = setTimeout(
      async () => {
        // A failure here is one that the analysis meets, and reports, too.
        const inspection =
          offset === undefined
            ? undefined
            : await engine
                .inspect(jobOf(content, session.state.shared), offset, stage, asking.signal, ON_DESK)
                .catch(() => undefined);
        if (!asking.signal.aborted) session.update({ inspected: inspection && { inspection, content } });
      },
      isTyping(useDesk.getState()) ? SETTLE_MS.typing : SETTLE_MS.moving,
    );
    return () => {
      asking.abort();
      clearTimeout(timer);
    };
  }, [content, offset, stage]);
}

interface Inspected<Of extends Language> {
  readonly inspection: Extract<Inspection, { language: Of }>;
  readonly content: Content;
}

export const useInspected = <Of extends Language>(language: Of): Inspected<Of> | undefined =>
  useDesk(({ inspected }) =>
    inspected?.inspection.language === language ? (inspected as Inspected<Of>) : undefined,
  );

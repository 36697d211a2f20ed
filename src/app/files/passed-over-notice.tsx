import { useEffect, useState, type ReactNode } from 'react';
import type { PassedOver } from '../../formats/marked.ts';
import { useDesk } from '../session/store.ts';
import { inFileWorker } from '../file-worker/index.ts';
import { useMessages } from '../ui/translate.ts';
import { Notice } from '../ui/notice.tsx';

const TYPING_PAUSE_MS = 700;

const hasBothScripts = (text: string): boolean =>
  /[\u0620-\u06d3]/.test(text) && /[\u4e00-\u9fff]/.test(text);

/** Says that paragraphs in the other language got nothing. Once closed, it stays so for this document. */
export function PassedOverNotice(): ReactNode {
  const t = useMessages();
  const opened = useDesk((desk) => desk.opened);
  const source = useDesk(({ analysis }) => analysis?.source);
  const language = useDesk(({ analysis }) => analysis?.language);
  const [missed, setMissed] = useState<PassedOver & { opened: number }>();
  const [closedIn, setClosedIn] = useState<number>();
  const isClosed = closedIn === opened;

  useEffect(() => {
    let isCurrent = true;
    async function look(): Promise<void> {
      const reading = useDesk.getState().analysis?.reading;
      const found =
        source && language && !isClosed && hasBothScripts(source)
          ? await inFileWorker((files) => files.passedOver({ source, language, reading })).catch(
              () => undefined,
            )
          : undefined;
      if (isCurrent) setMissed(found && { ...found, opened });
    }
    const timer = setTimeout(() => void look(), TYPING_PAUSE_MS);
    return () => {
      isCurrent = false;
      clearTimeout(timer);
    };
  }, [opened, source, language, isClosed]);

  if (missed?.opened !== opened || isClosed) return null;
  return (
    <Notice onDismiss={() => setClosedIn(opened)}>
      {t(`export.passedOver.${missed.language}`, { count: missed.paragraphs })}
    </Notice>
  );
}

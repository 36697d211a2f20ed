import { useMemo, useState, type ReactNode } from 'react';
import { review } from '../../desk/commands/navigation.ts';
import type { ShownBlock } from '../../desk/shown/shown.ts';
import { isDisputed } from '../../text/references.ts';
import { pointAt, type Span } from '../../text/span.ts';
import { focusPage } from '../session/page.ts';
import { act, useDesk } from '../session/store.ts';
import { Button } from '../ui/button.tsx';
import { useMessages } from '../ui/translate.ts';

/** A gap of our text, and the mark that the witness has there. */
interface Place extends Span {
  readonly theirs: string;
}

const PAGE_LENGTH = 100;
const CONTEXT = { characters: 4, reach: 80 };

function disputesIn(blocks: readonly ShownBlock[]): Place[] {
  const disputes: Place[] = [];
  for (const { from: start, segmentation } of blocks) {
    if (!segmentation) continue;
    for (const gaps of [segmentation.breaks, segmentation.declined]) {
      for (const { offset, mark } of gaps.filter(isDisputed))
        disputes.push({ ...pointAt(start + offset), theirs: gaps === segmentation.breaks ? mark : '' });
    }
  }
  return disputes.sort((a, b) => a.from - b.from);
}

const hanIn = (text: string): string[] => text.match(/\p{Script=Han}/gu) ?? [];

function Places({
  summary,
  places,
  onLeave,
}: {
  summary: string;
  places: readonly Place[];
  onLeave: () => void;
}): ReactNode {
  const t = useMessages();
  const source = useDesk(({ content }) => content.source);
  const [shown, setShown] = useState(PAGE_LENGTH);
  if (places.length === 0) return null;
  const go = ({ from, to }: Span): void => {
    onLeave();
    act(() => review({ from, to }));
    setTimeout(focusPage);
  };
  return (
    <details>
      <summary>{summary}</summary>
      <div className="entries">
        {places.slice(0, shown).map((place) => {
          const { from, to, theirs } = place;
          return (
            <Button key={`${from} ${to}`} variant="quiet" onPress={() => go(place)}>
              <bdi lang="lzh">
                {hanIn(source.slice(Math.max(0, from - CONTEXT.reach), from)).slice(-CONTEXT.characters)}
                <ins>〔{theirs || '–'}〕</ins>
                {hanIn(source.slice(to, to + CONTEXT.reach)).slice(0, CONTEXT.characters)}
              </bdi>
            </Button>
          );
        })}
        {places.length > shown && (
          <Button onPress={() => setShown(shown + PAGE_LENGTH)}>{t('references.more')}</Button>
        )}
      </div>
    </details>
  );
}

/** How much of the text has a witness's marks, and where the model disagrees with them. */
export function BorrowedMarks({ onLeave }: { onLeave: () => void }): ReactNode {
  const t = useMessages();
  const collation = useDesk(({ analysis }) => analysis?.collation);
  const blocks = useDesk((desk) => desk.blocks);
  const disputes = useMemo(() => disputesIn(blocks), [blocks]);
  if (!collation) return <p role="status">{t('like.comparing')}</p>;
  const { matched, characters } = collation;
  const share = Math.floor((100 * matched) / Math.max(1, characters)) / 100;
  return (
    <>
      <p role="status">
        {matched === 0 ? t('like.none') : t('like.matched', { matched, characters, share })}
      </p>
      <Places summary={t('like.disputes', { count: disputes.length })} places={disputes} onLeave={onLeave} />
    </>
  );
}

import { useMemo, useState, type ReactNode } from 'react';
import { review } from '../../desk/commands/navigation.ts';
import type { ShownBlock } from '../../desk/shown/shown.ts';
import { isDisputed } from '../../text/references.ts';
import type { Span } from '../../text/span.ts';
import { focusPage } from '../session/page.ts';
import { act, configure, useDesk } from '../session/store.ts';
import { Button } from '../ui/button.tsx';
import { useMessages } from '../ui/translate.ts';
import { Supplied, TextPicker } from './text-picker.tsx';

/** A span of our text, and what the other edition has there. */
interface Place extends Span {
  readonly theirs: string;
}

const PAGE_LENGTH = 100;
const CONTEXT = { characters: 4, reach: 80 };

function placesIn(blocks: readonly ShownBlock[]): Record<'variants' | 'disputes', Place[]> {
  const [variants, disputes]: Place[][] = [[], []];
  for (const { from: start, segmentation } of blocks) {
    if (!segmentation) continue;
    for (const { from, to, reads } of segmentation.variants ?? [])
      variants.push({ from: start + from, to: start + to, theirs: reads });
    for (const gaps of [segmentation.breaks, segmentation.declined]) {
      for (const { offset, mark } of gaps.filter(isDisputed))
        disputes.push({
          from: start + offset,
          to: start + offset,
          theirs: gaps === segmentation.breaks ? mark : '',
        });
    }
  }
  return { variants, disputes: disputes.sort((a, b) => a.from - b.from) };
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
          const ours = hanIn(source.slice(from, to)).join('');
          return (
            <Button key={`${from} ${to}`} variant="quiet" onPress={() => go(place)}>
              <bdi lang="lzh">
                {hanIn(source.slice(Math.max(0, from - CONTEXT.reach), from)).slice(-CONTEXT.characters)}
                {ours && <b>{ours}</b>}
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

function Comparison({ onLeave }: { onLeave: () => void }): ReactNode {
  const t = useMessages();
  const collation = useDesk(({ analysis }) => analysis?.collation);
  const blocks = useDesk((desk) => desk.blocks);
  const { variants, disputes } = useMemo(() => placesIn(blocks), [blocks]);
  if (!collation) return <p role="status">{t('like.comparing')}</p>;
  const { matched, characters } = collation;
  const share = Math.floor((100 * matched) / Math.max(1, characters)) / 100;
  return (
    <>
      <p role="status">
        {matched === 0 ? t('like.none') : t('like.matched', { matched, characters, share })}
      </p>
      <Places summary={t('like.variants', { count: variants.length })} places={variants} onLeave={onLeave} />
      <Places summary={t('like.disputes', { count: disputes.length })} places={disputes} onLeave={onLeave} />
    </>
  );
}

export function WitnessSection({ onLeave }: { onLeave: () => void }): ReactNode {
  const t = useMessages();
  const like = useDesk(({ content }) => content.like);
  return (
    <section className="stack" aria-label={t('like.title')}>
      <h3>{t('like.title')}</h3>
      {like ? (
        <>
          <Supplied text={like} onRemove={() => configure({ like: undefined })} />
          <Comparison onLeave={onLeave} />
        </>
      ) : (
        <>
          <p className="muted">{t('like.about')}</p>
          <TextPicker mayBeBare onPick={(text) => configure({ like: text })} />
        </>
      )}
    </section>
  );
}

import { Fragment, type ReactNode } from 'react';
import type { VariantPlace, WitnessReading } from '../../desk/collation/places.ts';
import { runsNear } from '../../desk/shown/edition.ts';
import { runsIn } from '../../formats/edition/runs.ts';
import { textOf } from '../../text/passage.ts';
import type { Span } from '../../text/span.ts';
import { useDesk } from '../session/store.ts';
import { useMessages } from '../ui/translate.ts';

/** How many of the base's characters are shown on each side, and how much of the source may hold them. */
const CONTEXT = { characters: 8, reach: 120 };
/** A longer reading is shown by its ends. */
const LONGEST = 40;

function Words({ before, reads, after }: Pick<WitnessReading, 'before' | 'reads' | 'after'>): ReactNode {
  const t = useMessages();
  const all = [...reads];
  const isLong = all.length > LONGEST;
  return (
    <>
      <bdi className="variant-before" lang="lzh">
        {[...before].slice(-CONTEXT.characters).join('')}
      </bdi>
      <span dir="ltr" className="variant-rest">
        <b lang="lzh">{isLong ? `${all.slice(0, 12).join('')}…${all.slice(-12).join('')}` : reads || '‸'}</b>
        <span lang="lzh">{[...after].slice(0, CONTEXT.characters).join('')}</span>
        {isLong && <small className="muted"> {t('variants.length', { count: all.length })}</small>}
      </span>
    </>
  );
}

/** The base text's words around a place, and each witness's beneath them. */
export function WitnessReadings({ place }: { place: VariantPlace }): ReactNode {
  const t = useMessages();
  const { from, to, base, readings } = place;
  // Commentary is collated apart from the text that it interrupts.
  const around = (span: Span): string => {
    const desk = useDesk.getState();
    const near = runsNear(desk, { from: Math.max(0, from - CONTEXT.reach), to: to + CONTEXT.reach });
    const inNote = runsIn(near, from < to ? place : { from: from - 1, to }).at(0)?.inNote;
    const own = runsIn(near, span).filter((run) => !run.inNote === !inNote);
    return textOf(desk.content.source, own).replace(/[\p{P}\s]/gu, '');
  };
  return (
    <dl className="variant-readings" dir="ltr">
      <dt>{t('variants.base')}</dt>
      <dd>
        <Words
          before={around({ from: Math.max(0, from - CONTEXT.reach), to: from })}
          reads={base}
          after={around({ from: to, to: to + CONTEXT.reach })}
        />
      </dd>
      {readings.map((reading) => (
        <Fragment key={reading.reads}>
          <dt>
            <bdi>{reading.sigla.join('、')}</bdi>
          </dt>
          <dd>
            <Words {...reading} />
          </dd>
        </Fragment>
      ))}
    </dl>
  );
}

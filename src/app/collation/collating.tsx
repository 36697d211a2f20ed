import type { ReactNode } from 'react';
import { takeBack } from '../../desk/commands/emend.ts';
import { spanOf } from '../../desk/state.ts';
import { act, useDesk } from '../session/store.ts';
import { Button } from '../ui/button.tsx';
import { useMessages } from '../ui/translate.ts';
import { startReview } from './review.ts';
import { useCollation, usePlaces, useVariants } from './variants.ts';

import './collation.css';

function EmendationHere(): ReactNode {
  const t = useMessages();
  const here = useDesk(({ decided, selection }) => {
    const { from, to } = spanOf(selection);
    return decided.ofType('emendation').find((each) => each.from <= from && to <= each.to);
  });
  if (!here) return null;
  const was = [...here.was];
  return (
    <div className="row">
      <p className="muted">
        {here.was
          ? t('variants.was', { was: was.slice(0, 12).join('') + (was.length > 12 ? '…' : '') })
          : t('variants.supplied')}
      </p>
      <Button variant="quiet" icon="undo" onPress={() => act((desk) => takeBack(desk, here))}>
        {t('variants.takeBack')}
      </Button>
    </div>
  );
}

/** The inspector's way to the variants and the emendations. It is there only for a text that has some. */
export default function Collating(): ReactNode {
  const t = useMessages();
  useCollation();
  const places = usePlaces();
  const hasFailed = useVariants((variants) => variants.hasFailed);
  return (
    <section className="collating">
      {hasFailed && <p role="alert">{t('variants.failed')}</p>}
      {places && places.length > 0 && (
        <Button onPress={startReview}>
          {t('variants.left', { count: places.filter(({ verdict }) => !verdict).length })}
        </Button>
      )}
      <EmendationHere />
    </section>
  );
}

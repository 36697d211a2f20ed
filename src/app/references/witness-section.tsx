import type { ReactNode } from 'react';
import { useShallow } from 'zustand/react/shallow';
import { witnessesOf } from '../../desk/collation/places.ts';
import { checkSource } from '../../formats/read/open.ts';
import { baseEdits } from '../../text/base-text.ts';
import { applyEdits } from '../../text/finding.ts';
import { setForms } from '../collation/forms.ts';
import { startReview } from '../collation/review.ts';
import { usePlaces, useVariants } from '../collation/variants.ts';
import {
  addWitness,
  borrowMarks,
  downloadVariants,
  nameWitness,
  removeWitness,
} from '../collation/witnesses.ts';
import { attempt } from '../session/attempt.ts';
import { useBook } from '../session/books.ts';
import { useDesk } from '../session/store.ts';
import { Button } from '../ui/button.tsx';
import { Checkbox } from '../ui/fields.tsx';
import { notify } from '../ui/toasts.tsx';
import { translate, useMessages } from '../ui/translate.ts';
import { BorrowedMarks } from './borrowed-marks.tsx';
import { punctuatedIn, type Supply, SupplyPicker } from './text-picker.tsx';

import '../collation/collation.css';

async function add(name: string, supplies: readonly Supply[]): Promise<void> {
  const copies = await Promise.all(
    supplies.map(async ({ source, reading, decisions = [] }) => ({
      source: applyEdits(source, baseEdits(decisions)),
      format: reading?.format ?? (await checkSource(source)),
      reading,
    })),
  );
  const isStored = supplies.length === 1 && supplies[0].decisions !== undefined;
  const { siglum, covered } = await addWitness(copies, isStored ? await punctuatedIn(supplies) : undefined);
  if (covered === 0)
    notify({ tone: 'error', text: translate('references.unread', { name, reason: translate('like.none') }) });
  else notify({ text: translate('variants.added', { siglum, share: Math.floor(100 * covered) / 100 }) });
}

function WitnessRow({ siglum, all }: { siglum: string; all: readonly string[] }): ReactNode {
  const t = useMessages();
  const lends = useDesk(({ content }) => content.like?.name === siglum);
  function rename(field: HTMLInputElement): void {
    const name = field.value.trim();
    if (name === '' || all.includes(name)) field.value = siglum;
    else void attempt(() => nameWitness(siglum, name));
  }
  async function lend(isWanted: boolean): Promise<void> {
    const hasMarks = await borrowMarks(isWanted ? siglum : undefined);
    if (isWanted && !hasMarks) notify({ text: translate('like.bare', { name: siglum }) });
  }
  return (
    <div className="row witness" role="group" aria-label={siglum}>
      <input
        type="text"
        aria-label={t('variants.siglum')}
        defaultValue={siglum}
        onBlur={({ target }) => rename(target)}
        onKeyDown={({ key, currentTarget, nativeEvent }) =>
          (key === 'Enter' || key === 'Escape') && !nativeEvent.isComposing && currentTarget.blur()
        }
      />
      <Checkbox
        label={t('variants.lends')}
        value={lends}
        onChange={(isWanted) => void attempt(() => lend(isWanted))}
      />
      <span className="spacer" />
      <Button onPress={() => void attempt(() => removeWitness(siglum))}>{t('references.remove')}</Button>
    </div>
  );
}

function Forms(): ReactNode {
  const t = useMessages();
  const own = useDesk(({ content }) => content.forms);
  const book = useBook();
  const forms = (book ? book.forms : own) ?? [];
  const withForms = useVariants((variants) => variants.withForms ?? false);
  return (
    <details>
      <summary>{t('variants.forms')}</summary>
      <Checkbox
        label={t('variants.withForms')}
        value={withForms}
        onChange={(value) => useVariants.setState({ withForms: value })}
      />
      <div className="entries">
        {forms.map((pair) => (
          <Button
            key={pair.join()}
            variant="quiet"
            icon="close"
            aria-label={t('variants.notForms', { base: pair[0], reads: pair[1] })}
            onPress={() => setForms(pair, false)}
          >
            <bdi lang="lzh">{pair.join('／')}</bdi>
          </Button>
        ))}
      </div>
    </details>
  );
}

function Variants({ onLeave }: { onLeave: () => void }): ReactNode {
  const t = useMessages();
  const places = usePlaces();
  if (!places) return <p role="status">{t('like.comparing')}</p>;
  const review = (): void => {
    onLeave();
    startReview();
  };
  return (
    <div className="row">
      <Button variant="primary" isDisabled={places.length === 0} onPress={review}>
        {t('variants.left', { count: places.filter(({ verdict }) => !verdict).length })}
      </Button>
      <Button icon="download" onPress={() => void attempt(downloadVariants)}>
        {t('variants.download')}
      </Button>
    </div>
  );
}

export function WitnessSection({ onLeave }: { onLeave: () => void }): ReactNode {
  const t = useMessages();
  const sigla = useDesk(useShallow(({ content }) => witnessesOf(content).map(({ siglum }) => siglum)));
  const isLent = useDesk(({ content }) => content.like !== undefined);
  return (
    <section className="stack" aria-label={t('like.title')}>
      <h3>{t('like.title')}</h3>
      {sigla.length === 0 && <p className="muted">{t('like.about')}</p>}
      {sigla.map((siglum) => (
        <WitnessRow key={siglum} siglum={siglum} all={sigla} />
      ))}
      <SupplyPicker withFolder onPick={add} />
      {sigla.length > 0 && <Variants onLeave={onLeave} />}
      {isLent && <BorrowedMarks onLeave={onLeave} />}
      {sigla.length > 0 && <Forms />}
    </section>
  );
}

// The open document's variants, which are found afresh whenever its base text or its witnesses change.
import { useEffect, useLayoutEffect } from 'react';
import { create } from 'zustand';
import type { Copy } from '../../chinese/collation/variants/types.ts';
import {
  baseTextOf,
  type Collated,
  placesOf,
  type Sifting,
  type VariantPlace,
  witnessesOf,
} from '../../desk/collation/places.ts';
import { jobOf } from '../../desk/content/content.ts';
import type { Desk } from '../../desk/state.ts';
import { inFileWorker } from '../file-worker/index.ts';
import { useBook } from '../session/books.ts';
import { NOTHING_LIT } from '../session/state.ts';
import { session, useDesk } from '../session/store.ts';
import { formsOf, keepBookInStep } from './forms.ts';

/** Typing is not to start a collation at every key. */
const PAUSE_MS = 500;

interface Variants extends Sifting {
  /** Which opening of a document they belong to. */
  readonly opened?: number;
  readonly collated?: Collated;
  readonly hasFailed?: boolean;
}

export const useVariants = create<Variants>(() => ({}));

export function baseCopyOf(desk: Desk): Copy {
  const { reading } = jobOf(desk.content, session.state.shared);
  return {
    source: baseTextOf(desk),
    format: desk.analysis?.reading.format ?? reading?.format ?? 'plain',
    reading,
  };
}

export async function collateDesk(desk: Desk): Promise<Collated> {
  const base = baseCopyOf(desk);
  const witnesses = await inFileWorker((files) =>
    files.collate(base, witnessesOf(desk.content), formsOf(desk)),
  );
  return { base: base.source, witnesses };
}

const NO_PLACES: readonly VariantPlace[] = [];

/** Nothing while the document is still to be collated. */
export function placesOnDesk(
  desk = session.state,
  variants = useVariants.getState(),
): readonly VariantPlace[] | undefined {
  const { collated, opened, forms, withForms } = variants;
  if (!collated || opened !== desk.opened || desk.blocks.length === 0) return undefined;
  const layout = desk.analysis?.source;
  return desk.memo.keep(placesOnDesk, [collated, desk.content, layout, forms, withForms], () =>
    witnessesOf(desk.content).length > 0 ? placesOf(desk, collated, variants) : NO_PLACES,
  );
}

export function usePlaces(): readonly VariantPlace[] | undefined {
  const variants = useVariants();
  return useDesk((desk) => placesOnDesk(desk, variants));
}

/** Keeps the variants, and their tints, up to date for as long as it is mounted. */
export function useCollation(): void {
  const book = useBook();
  const [opened, base] = [useDesk((desk) => desk.opened), useDesk(baseTextOf)];
  const { witnesses, like, forms, reading } = useDesk(({ content }) => content);
  const format = useDesk(({ analysis }) => analysis?.reading.format);
  useEffect(() => {
    if (!format) return;
    let isCurrent = true;
    useVariants.setState({ forms: formsOf(session.state) });
    const show = (variants: Variants): void =>
      void (isCurrent && useVariants.setState({ opened, ...variants }));
    const start = (): void =>
      void collateDesk(session.state).then(
        (collated) => show({ collated, hasFailed: false }),
        () => show({ collated: undefined, hasFailed: true }),
      );
    const { collated } = useVariants.getState();
    const isRetyped = useVariants.getState().opened === opened && collated?.base !== base;
    const timer = setTimeout(start, isRetyped ? PAUSE_MS : 0);
    return () => {
      isCurrent = false;
      clearTimeout(timer);
    };
  }, [opened, base, format, witnesses, like, forms, reading, book?.forms, book?.characters]);

  useEffect(keepBookInStep, []);

  const places = usePlaces();
  useLayoutEffect(() => {
    session.update({ variants: places?.filter(({ verdict }) => !verdict) ?? NOTHING_LIT.variants });
    return () => session.update({ variants: NOTHING_LIT.variants });
  }, [places]);
}

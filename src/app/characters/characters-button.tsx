import { type ReactNode, Suspense, useEffect, useMemo, useState } from 'react';
import type { Desk } from '../../desk/state.ts';
import { hasGlyph } from '../../formats/glyphs/slices.ts';
import { loadGlyphs } from '../marks/rare-glyphs.ts';
import { useBook } from '../session/books.ts';
import { useDeskLater } from '../session/use-desk-later.ts';
import { Button } from '../ui/button.tsx';
import { lazyPart } from '../ui/lazy.ts';
import { useMessages } from '../ui/translate.ts';
import { censusOf, NO_CHARACTERS, type Page } from './census.ts';

const CharactersDialog = lazyPart(() => import('./characters-dialog.tsx'));

/** The desk as it was when its text was last read afresh, so that marks and decisions cause no new count. */
function pageOf(desk: Desk): Page {
  const { analysis, blocks, content, memo } = desk;
  const isRead = analysis?.source === content.source;
  const keys = blocks.map(({ textKey }) => textKey).join();
  return memo.keep(pageOf, [content.source, analysis?.reading, isRead, keys], () => desk);
}

export default function CharactersButton(): ReactNode {
  const t = useMessages();
  const [isOpen, setOpen] = useState(false);
  const page = useDeskLater(pageOf);
  const { characters = NO_CHARACTERS, normalise } = useBook() ?? page.content.reading;
  const { missing, given, oldForms, rare } = useMemo(() => censusOf([page], characters), [page, characters]);
  // The browser's own menu prints at once, so the glyphs of the whole text must be here by then.
  const glyphs = rare.map(({ key }) => key).join('');
  useEffect(() => void loadGlyphs(glyphs), [glyphs]);

  const unfilled = missing.filter(({ key }) => !Object.hasOwn(characters, key)).length;
  const hasAny =
    missing.length + given.length + oldForms.length > 0 || rare.some(({ key }) => !hasGlyph(key));
  if (!hasAny && !normalise && !isOpen) return null;
  return (
    <>
      <Button variant="quiet" onPress={() => setOpen(true)}>
        {unfilled > 0 ? t('characters.unfilled', { count: unfilled }) : t('characters.button')}
      </Button>
      <Suspense>{isOpen && <CharactersDialog page={page} onClose={() => setOpen(false)} />}</Suspense>
    </>
  );
}

import { type ReactNode, useMemo } from 'react';
import { configure, useDesk } from '../session/store.ts';
import { Dialog } from '../ui/dialog.tsx';
import { useMessages } from '../ui/translate.ts';
import type { Page } from './census.ts';
import { CharactersPanel } from './characters-panel.tsx';

export default function CharactersDialog({ page, onClose }: { page: Page; onClose: () => void }): ReactNode {
  const t = useMessages();
  const reading = useDesk(({ content }) => content.reading);
  const pages = useMemo(() => [page], [page]);
  return (
    <Dialog title={t('characters.title')} onClose={onClose} wide>
      <CharactersPanel
        pages={pages}
        characters={reading.characters}
        normalise={reading.normalise}
        onChange={(choices) => configure({ reading: { ...reading, ...choices } })}
      />
    </Dialog>
  );
}

// What the inspector says and offers of the place under the cursor.
import type { ReactNode } from 'react';
import { spanOfTarget, type Target } from '../../desk/places/target.ts';
import { blocksAt, outlineOf } from '../../engine/analysis.ts';
import { textIn } from '../../formats/edition/runs.ts';
import { parseGlossary, type Glossary } from '../../text/glossary.ts';
import { useDesk } from '../session/store.ts';
import { Button } from '../ui/button.tsx';
import { useMessages } from '../ui/translate.ts';
import { addList } from './glossary.ts';

const LONGEST_ENTRY = 60;
/** The most source that such an entry is taken to cover, with its markup. */
const LONGEST_SPAN = 400;

export function AddToGlossary({ target }: { target: Target }): ReactNode {
  const t = useMessages();
  const pair = target.type === 'pair' ? target.pair : undefined;
  const span = spanOfTarget(target);
  const isWords =
    (target.type === 'span' || (pair && pair.kind !== 'quote')) && span.to - span.from <= LONGEST_SPAN;
  const words = useDesk(({ content, blocks }) =>
    isWords ? textIn(content.source, outlineOf(blocksAt(blocks, span)).runs, span) : '',
  );
  const [entry, other] = parseGlossary(words.replace(/[\s\p{P}]/gu, '')).keys();
  if (!entry || other || entry.length > LONGEST_ENTRY) return null;
  const kind = pair?.kind === 'name' ? (pair.nameKind ?? 'name') : pair && 'title';
  const entries: Glossary = new Map([[entry, kind]]);
  return (
    <div className="lesser-actions">
      <Button variant="quiet" icon="book" onPress={() => void addList(entries)}>
        {t('glossary.addSelection')}
      </Button>
    </div>
  );
}

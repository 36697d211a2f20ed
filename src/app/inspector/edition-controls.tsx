// The card's controls for what only the edition shows: names and structure.
import type { ReactNode } from 'react';
import { useShallow } from 'zustand/react/shallow';
import { nameAtCursor, setNameKind } from '../../desk/commands/pairs.ts';
import { setStructure, structureAt, structuresOver } from '../../desk/commands/structure.ts';
import { wordsIn } from '../../desk/shown/edition.ts';
import type { Desk } from '../../desk/state.ts';
import { NAME_KINDS, type NameKind, SPANS } from '../../text/mark.ts';
import { type Structure, STRUCTURES } from '../../text/passage.ts';
import { act, useDesk } from '../session/store.ts';
import { useMessages } from '../ui/translate.ts';
import { CommandButton } from '../review/action.tsx';
import { Segmented, Select } from '../ui/fields.tsx';

export function NameKindChoice({ kind }: { kind: NameKind }): ReactNode {
  const t = useMessages();
  return (
    <Segmented
      label={t('inspector.nameOf')}
      value={kind}
      onChange={(chosen) => act((desk) => setNameKind(desk, chosen))}
      options={NAME_KINDS.map((value) => ({ value, label: t(`inspector.names.${value}`) }))}
    />
  );
}

/** A name has no mark to press, so the card of a gap in it leads to it. */
export function NameHere(): ReactNode {
  const t = useMessages();
  const words = useDesk((desk) => {
    const name = nameAtCursor(desk);
    return name && wordsIn(desk, name);
  });
  return (
    words && (
      <CommandButton command="pair" keyName={SPANS.name.key} variant="quiet" className="name-here">
        {t('inspector.selectName', { name: words })}
      </CommandButton>
    )
  );
}

const structureOf = (desk: Desk): { kind?: Structure; isRuled: boolean } =>
  desk.memo.keep(structureOf, [desk.content, desk.blocks, desk.selection], () => {
    const place = structureAt(desk);
    return { kind: place?.kind, isRuled: place !== undefined && structuresOver(desk, place).length > 0 };
  });

export function StructureChoice(): ReactNode {
  const t = useMessages();
  const { kind, isRuled } = useDesk(useShallow(structureOf));
  const isSelection = useDesk(({ selection }) => selection.anchor !== selection.head);
  if (!kind) return null;
  return (
    <Select<Structure | 'guessed'>
      label={t(isSelection ? 'inspector.selectionIs' : 'inspector.passageIs')}
      value={kind}
      onChange={(chosen) => act((desk) => setStructure(desk, chosen === 'guessed' ? undefined : chosen))}
      options={[...STRUCTURES, ...(isRuled ? (['guessed'] as const) : [])].map((value) => ({
        value,
        label: t(`inspector.structure.${value}`),
      }))}
    />
  );
}

import type { ReactNode } from 'react';
import { showView } from '../../desk/commands/navigation.ts';
import { showsEdition } from '../../desk/state.ts';
import { type Typesetting, TYPESETTINGS, typesettingOf } from '../../formats/edition/typesetting.ts';
import { visibleSpan } from '../session/page.ts';
import { editionView, preferTypesetting, usePreferences } from '../session/preferences.ts';
import { dispatch, useDesk } from '../session/store.ts';
import { useMessages } from '../ui/translate.ts';
import { Checkbox, Segmented, Select } from '../ui/fields.tsx';
import { useKindsOfDecision } from './use-kinds-of-decision.ts';

function chooseDirection(direction: Typesetting['direction']): void {
  preferTypesetting({ direction });
  const desk = useDesk.getState();
  if (showsEdition(desk.view)) dispatch(showView(desk, editionView(), visibleSpan()));
}

/** How the edition is set in Word, in HTML and in print. The choices hold for every document. */
export function TypesettingChoices({ isBook = false }: { readonly isBook?: boolean }): ReactNode {
  const t = useMessages();
  // Choices that were stored before there were books lack the later ones.
  const {
    direction,
    names,
    titles,
    notes,
    pages,
    trim,
    index,
    editorNotes,
    emendations,
    contents = isBook,
  } = typesettingOf(usePreferences(({ typesetting }) => typesetting));
  const kinds = useKindsOfDecision(isBook);
  return (
    <details className="typesetting">
      <summary>{t('export.typesetting')}</summary>
      <div className="stack">
        <Segmented
          label={t('export.direction')}
          value={direction}
          onChange={chooseDirection}
          options={TYPESETTINGS.direction.map((value) => ({ value, label: t(`export.direction.${value}`) }))}
        />
        <Segmented
          label={t('export.titles')}
          value={titles}
          onChange={(value) => preferTypesetting({ titles: value })}
          options={[
            { value: 'brackets', label: '《 》' },
            { value: 'wavy', label: t('export.titles.wavy') },
          ]}
        />
        <Select
          label={t('export.notes')}
          value={notes}
          onChange={(value) => preferTypesetting({ notes: value })}
          options={TYPESETTINGS.notes.map((value) => ({ value, label: t(`export.notes.${value}`) }))}
        />
        {kinds.has('note') && (
          <Select
            label={t('press.editorNotes')}
            value={editorNotes}
            onChange={(value) => preferTypesetting({ editorNotes: value })}
            options={TYPESETTINGS.editorNotes.map((value) => ({
              value,
              label: t(`press.editorNotes.${value}`),
            }))}
          />
        )}
        {kinds.has('emendation') && (
          <Checkbox
            label={t('press.emendations')}
            value={emendations === 'shown'}
            onChange={(value) => preferTypesetting({ emendations: value ? 'shown' : 'silent' })}
          />
        )}
        <Checkbox
          label={t('export.names')}
          value={names}
          onChange={(value) => preferTypesetting({ names: value })}
        />
        <Checkbox
          label={t('export.pages')}
          value={pages}
          onChange={(value) => preferTypesetting({ pages: value })}
        />
        <Select
          label={t('press.trim')}
          value={trim}
          onChange={(value) => preferTypesetting({ trim: value })}
          options={TYPESETTINGS.trim.map((value) => ({ value, label: t(`press.trim.${value}`) }))}
        />
        <Checkbox
          label={t('press.contents')}
          value={contents}
          // The usual choice is not stored, so that turning contents off for a passage does not take them from a book.
          onChange={(value) => preferTypesetting({ contents: value === isBook ? undefined : value })}
        />
        <Select
          label={t('press.index')}
          value={index}
          onChange={(value) => preferTypesetting({ index: value })}
          options={TYPESETTINGS.index.map((value) => ({ value, label: t(`press.index.${value}`) }))}
        />
      </div>
    </details>
  );
}

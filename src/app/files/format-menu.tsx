import type { ReactNode } from 'react';
import type { ReadingOptions } from '../../formats/layout.ts';
import { configure, useDesk } from '../session/store.ts';
import { useMessages } from '../ui/translate.ts';
import { Checkbox, Segmented } from '../ui/fields.tsx';
import { PopoverButton } from '../ui/popover.tsx';
import { FormatSelect } from './format-select.tsx';

function ReadingPanel(): ReactNode {
  const t = useMessages();
  const chosen = useDesk(({ content }) => content.reading);
  const found = useDesk(({ analysis }) => analysis?.reading);
  const isWord = useDesk(({ content }) => content.file?.original !== undefined);
  const choose = (patch: ReadingOptions): void => configure({ reading: { ...chosen, ...patch } });
  return (
    <>
      <FormatSelect
        chosen={chosen.format === 'word' ? undefined : chosen.format}
        found={found?.format}
        onChange={(format) => choose({ format: format ?? (isWord ? 'word' : undefined) })}
      />
      {found?.hardWrap !== undefined && (
        <Checkbox
          label={t('files.hardWrap')}
          value={chosen.hardWrap ?? found.hardWrap}
          onChange={(hardWrap) => choose({ hardWrap })}
        />
      )}
      {found?.angleBrackets && (
        <Segmented
          label={t('files.angleBrackets')}
          value={chosen.angleBrackets ?? found.angleBrackets}
          onChange={(angleBrackets) => choose({ angleBrackets })}
          options={(['notes', 'titles'] as const).map((value) => ({ value, label: t(`files.${value}`) }))}
        />
      )}
      {isWord && <p className="muted">{t('files.wordExplained')}</p>}
    </>
  );
}

/** Names the format in which the text is read, and opens the ways to overrule it. */
export function FormatMenu(): ReactNode {
  const t = useMessages();
  const format = useDesk(({ analysis, content }) => content.reading.format ?? analysis?.reading.format);
  const isWrapped = useDesk(({ analysis }) => analysis?.reading.hardWrap);
  const isEmpty = useDesk(({ status }) => status === 'empty');
  if (isEmpty) return null;
  const name = format === 'plain' && isWrapped ? t('files.wrapped') : format && t(`files.format.${format}`);
  return (
    <PopoverButton label={name ?? t('files.format')}>
      <ReadingPanel />
    </PopoverButton>
  );
}

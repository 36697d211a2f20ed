import type { ReactNode } from 'react';
import { FORMATS, type Format } from '../../formats/layout.ts';
import { useMessages } from '../ui/translate.ts';
import { Select } from '../ui/fields.tsx';

interface FormatSelectProps {
  /** The person's choice, if they have made one. */
  chosen?: Format;
  /** The format in force. */
  found?: Format;
  onChange: (format: Format | undefined) => void;
}

/** Word is not offered: it is a kind of file, not a way to read a text. */
export function FormatSelect({ chosen, found, onChange }: FormatSelectProps): ReactNode {
  const t = useMessages();
  const detected =
    found && !chosen ? t('files.detected', { name: t(`files.format.${found}`) }) : t('files.detect');
  const formats = FORMATS.filter((format) => format !== 'word');
  return (
    <Select<Format | 'auto'>
      label={t('files.format')}
      value={chosen ?? 'auto'}
      onChange={(value) => onChange(value === 'auto' ? undefined : value)}
      options={[
        { value: 'auto', label: detected },
        ...formats.map((value) => ({ value, label: t(`files.format.${value}`) })),
      ]}
    />
  );
}

import type { ReactNode } from 'react';
import { ENCODINGS } from '../../formats/index.ts';
import { useMessages } from '../ui/translate.ts';
import { Select } from '../ui/fields.tsx';
import { Icon } from '../ui/icon.tsx';
import { failureText, hasOptions, reread, type Choice } from './choices.ts';
import { FormatSelect } from './format-select.tsx';

const encodingName = (encoding: string): string =>
  /^(?:utf|gb|euc)/.test(encoding) ? encoding.toUpperCase() : encoding[0].toUpperCase() + encoding.slice(1);

export function ChoiceRow({ choice }: { choice: Choice }): ReactNode {
  const t = useMessages();
  const { file, options, opened, preview, error } = choice;
  const guess = options.encoding ? undefined : opened?.encoding;
  const isOverruled = options.encoding !== undefined || options.format !== undefined;
  return (
    <div className="file-choice" role="group" aria-label={file.name}>
      <h3>
        <bdi>{file.name}</bdi>{' '}
        {opened?.format === 'word' && <span className="muted">{t('files.format.word')}</span>}
      </h3>
      {preview && (
        <p className="file-choice-preview" dir="auto" lang={preview.language}>
          {preview.text}
        </p>
      )}
      {error !== undefined && (
        <p className="file-choice-failure" role="alert">
          <Icon name="warning" /> {failureText(choice)}
        </p>
      )}
      {(hasOptions(choice) || isOverruled || (!opened && !error)) && (
        <div className="file-choice-options">
          <Select
            label={t('files.encoding')}
            value={options.encoding ?? ''}
            onChange={(encoding) => void reread(file, { ...options, encoding: encoding || undefined })}
            options={[
              {
                value: '',
                label: guess ? t('files.detected', { name: encodingName(guess) }) : t('files.detect'),
              },
              ...ENCODINGS.map((value) => ({ value, label: encodingName(value) })),
            ]}
          />
          <FormatSelect
            chosen={options.format}
            found={opened?.format}
            onChange={(format) => void reread(file, { ...options, format })}
          />
        </div>
      )}
    </div>
  );
}

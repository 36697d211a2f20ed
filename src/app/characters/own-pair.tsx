import { type ReactNode, useState } from 'react';
import { isOneCharacter } from '../../formats/read/characters/codes.ts';
import { Button } from '../ui/button.tsx';
import { useMessages } from '../ui/translate.ts';

/** Takes an old form that the table lacks, with its usual one. */
export function OwnPair({ onAdd }: { onAdd: (form: string, usual: string) => void }): ReactNode {
  const t = useMessages();
  const [pair, setPair] = useState({ form: '', usual: '' });
  const [form, usual] = [pair.form.trim(), pair.usual.trim()];
  return (
    <form
      className="character-pair"
      onSubmit={(event) => {
        event.preventDefault();
        onAdd(form, usual);
        setPair({ form: '', usual: '' });
      }}
    >
      {(['form', 'usual'] as const).map((part) => (
        <label key={part}>
          {t(`characters.pair.${part}`)}
          <input
            type="text"
            lang="zh-Hant"
            value={pair[part]}
            onChange={({ target }) => setPair({ ...pair, [part]: target.value })}
          />
        </label>
      ))}
      <Button type="submit" isDisabled={!isOneCharacter(form) || !isOneCharacter(usual)}>
        {t('characters.pair.add')}
      </Button>
    </form>
  );
}

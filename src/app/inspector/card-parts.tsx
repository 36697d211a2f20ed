import type { ReactNode } from 'react';
import type { Language } from '../../text/language.ts';
import { PAUSE_MARKS } from '../../text/mark.ts';
import { useDesk } from '../desk/store.ts';
import { useMessages } from '../i18n/messages.ts';
import { Action } from '../review/action.tsx';
import { accept, hasParagraphs, move, release, remove, setMark, startParagraph } from '../review/decide.ts';
import { MARKS_BY_KEY } from '../review/key-map.ts';
import english from './messages/en.ts';
import { usePercent } from './meter.tsx';

/** A key is shown only while pressing it would do what the button does. */
export function useKey(): (key: string) => string | undefined {
  const reviewing = useDesk((desk) => desk.reviewing);
  return (key) => (reviewing ? key : undefined);
}

export function Verdict({
  sign,
  language,
  title,
  children,
}: {
  sign: ReactNode;
  language: Language;
  title: string;
  children?: ReactNode;
}): ReactNode {
  const reviewing = useDesk((desk) => desk.reviewing);
  return (
    <div className="verdict" aria-live={reviewing ? 'polite' : 'off'} aria-atomic>
      <span className="verdict-sign" lang={language}>
        {sign}
      </span>
      <div>
        <h3>{title}</h3>
        {children}
      </div>
    </div>
  );
}

export function Choice({
  yes,
  no,
  onNo = remove,
  noKey = 'Del',
}: {
  yes: string;
  no: string;
  onNo?: () => void;
  noKey?: string;
}): ReactNode {
  const key = useKey();
  return (
    <div className="choice">
      <Action variant={key('Enter') ? 'primary' : 'plain'} shortcut={key('Enter')} run={accept}>
        {yes}
      </Action>
      <Action shortcut={key(noKey)} run={onNo}>
        {no}
      </Action>
    </div>
  );
}

export const keyOfMark = (language: Language, mark: string): string | undefined =>
  Object.entries(MARKS_BY_KEY[language]).find(([, each]) => each === mark)?.[0];

export function Palette({
  language,
  current,
  probabilities,
}: {
  language: Language;
  current?: string;
  probabilities?: readonly number[];
}): ReactNode {
  const t = useMessages(english);
  const [key, percent] = [useKey(), usePercent()];
  return (
    <div className="palette" role="group" aria-label={t('inspector.marks')}>
      {Object.entries(MARKS_BY_KEY[language]).map(([shortcut, mark]) => {
        const probability = probabilities?.[PAUSE_MARKS.findIndex((each) => each === mark)] ?? 0;
        return (
          <Action
            key={mark}
            aria-label={t('inspector.setMark', { mark })}
            aria-current={mark === current}
            shortcut={key(shortcut)}
            run={() => setMark(mark)}
          >
            <span className="palette-mark" lang={language}>
              {mark}
            </span>
            {language === 'lzh' && (
              <span className="palette-share">{probability >= 0.01 && percent(probability)}</span>
            )}
          </Action>
        );
      })}
    </div>
  );
}

export function MoveButtons({ isDisabled }: { isDisabled?: boolean }): ReactNode {
  const t = useMessages(english);
  const key = useKey();
  return (
    <div className="lesser-actions">
      <Action variant="quiet" shortcut={key('[')} isDisabled={isDisabled} run={() => move(-1)}>
        {t('inspector.earlier')}
      </Action>
      <Action variant="quiet" shortcut={key(']')} isDisabled={isDisabled} run={() => move(1)}>
        {t('inspector.later')}
      </Action>
    </div>
  );
}

export function GapButtons({ isDecided }: { isDecided: boolean }): ReactNode {
  const t = useMessages(english);
  const key = useKey();
  const canSplit = useDesk(hasParagraphs);
  return (
    <div className="lesser-actions">
      <Action variant="quiet" shortcut={key('⇧↵')} isDisabled={!canSplit} run={startParagraph}>
        {t('inspector.paragraph')}
      </Action>
      <Action variant="quiet" shortcut={key('0')} isDisabled={!isDecided} run={release}>
        {t('inspector.release')}
      </Action>
    </div>
  );
}

import './views.css';
import { type ReactNode, useEffect, useRef } from 'react';
import { useIntl } from 'react-intl';
import { review } from '../../desk/commands/navigation.ts';
import { RULES } from '../../desk/rules/index.ts';
import type { Sentence } from '../../formats/write/sentences.ts';
import type { Language } from '../../text/language.ts';
import { pointAt } from '../../text/span.ts';
import { registerPage } from '../session/page.ts';
import { hasDraftMarks } from '../session/state.ts';
import { dispatch, useDesk } from '../session/store.ts';
import { useMessages } from '../ui/translate.ts';
import { drawable } from '../marks/long-runs.ts';
import { Button } from '../ui/button.tsx';
import { notify } from '../ui/toasts.tsx';
import { useNearby } from '../ui/use-nearby.ts';
import { useSentences } from './use-sentences.ts';

const GROUP = 100;

interface GroupProps {
  sentences: readonly Sentence[];
  start: number;
  language: Language;
}

/** A hundred sentences, drawn only while they are near the screen. */
function Group({ sentences, start, language }: GroupProps): ReactNode {
  const t = useMessages();
  const intl = useIntl();
  const element = useRef<HTMLOListElement>(null);
  const own = sentences.slice(start, start + GROUP);
  const isDrawn = useNearby(element) || start === 0;
  return (
    <ol
      ref={element}
      start={start + 1}
      dir={RULES[language].direction}
      style={isDrawn ? undefined : { height: `${3.5 * own.length}rem` }}
    >
      {isDrawn &&
        own.map(({ to, text, role }, index) => (
          <li key={index}>
            <Button
              variant="quiet"
              className="sentence-number"
              aria-label={t('views.showSentence', { number: start + index + 1 })}
              onPress={() => dispatch(review(pointAt(to)))}
            >
              {intl.formatNumber(start + index + 1, { useGrouping: false })}
            </Button>
            <span className="reading" lang={language}>
              <span className={role === 'note' ? 'note' : undefined}>{drawable(text)}</span>
            </span>
          </li>
        ))}
    </ol>
  );
}

/** The result as a numbered list, to read and copy. */
export default function Sentences(): ReactNode {
  const t = useMessages();
  const element = useRef<HTMLDivElement>(null);
  const analysis = useDesk((desk) => (desk.status === 'done' ? desk.analysis : undefined));
  const content = useDesk((desk) => desk.content);
  const sentences = useSentences(content, analysis);
  useEffect(
    () =>
      registerPage({
        focus: () => element.current?.focus(),
        reveal: () => undefined,
        visible: () => undefined,
      }),
    [],
  );

  const copy = (): void =>
    void Promise.resolve()
      .then(() => navigator.clipboard.writeText((sentences ?? []).map(({ text }) => `${text}\n`).join('')))
      .then(
        () => notify({ text: t('views.copied') }),
        () => notify({ text: t('views.notCopied'), tone: 'error' }),
      );

  return (
    <div ref={element} className="sentences" role="region" aria-label={t('views.sentences')} tabIndex={0}>
      <div className="sentences-head row">
        <p className="muted">
          {sentences ? t('views.count', { count: sentences.length }) : t('views.waiting')}
          {hasDraftMarks(analysis) && ` · ${t('closer.listed')}`}
        </p>
        <Button icon="copy" isDisabled={!sentences} onPress={copy}>
          {t('views.copy')}
        </Button>
      </div>
      {analysis &&
        sentences &&
        Array.from({ length: Math.ceil(sentences.length / GROUP) }, (_, index) => (
          <Group key={index} sentences={sentences} start={index * GROUP} language={analysis.language} />
        ))}
    </div>
  );
}

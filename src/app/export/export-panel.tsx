import { type ReactNode, useState } from 'react';
import { RULES } from '../../desk/rules/index.ts';
import { EDITION_FORMATS } from '../../formats/edition/typesetting.ts';
import { sameKindAs } from '../../formats/index.ts';
import { ReturnRow, SendRows } from '../second-reader/send.tsx';
import { useBook } from '../session/books.ts';
import { prefer, usePreferences } from '../session/preferences.ts';
import { languageOf, useDesk } from '../session/store.ts';
import { Checkbox, Segmented } from '../ui/fields.tsx';
import { useMessages } from '../ui/translate.ts';
import { Button } from '../ui/button.tsx';
import { copyDocument, downloadDocument } from './actions.ts';
import { downloadBook, printBook } from './book-download.ts';
import { type Download, EDITIONS, OTHER_DOWNLOADS } from './downloads.ts';
import { printWhenFinished } from './print.ts';
import { TypesettingChoices } from './typesetting-choices.tsx';

/** The usual downloads, and folded away, every other that suits the open document. */
export default function ExportPanel({ onDone }: { onDone: () => void }): ReactNode {
  const t = useMessages();
  const file = useDesk(({ content }) => content.file);
  const isTei = useDesk(({ analysis }) => analysis?.reading.format === 'tei');
  const language = useDesk(languageOf);
  const book = useBook();
  const [scope, setScope] = useState<'book' | 'juan'>('book');
  const comments = usePreferences(({ commentsOnFindings }) => commentsOnFindings);
  const addsMarks = language !== undefined && RULES[language].addsMarks;
  const usual = [sameKindAs(file), addsMarks ? 'edition-docx' : 'docx-tracked'] as const;
  const others = [...(addsMarks ? EDITIONS : []), ...OTHER_DOWNLOADS].filter(
    (output) => !usual.some((each) => each === output) && (output !== 'tei' || (isTei && addsMarks)),
  );
  const then = (action: Promise<void>): void => {
    void action;
    onDone();
  };
  const row = (output: Download, about?: string): ReactNode => (
    <li key={output}>
      <Button variant="quiet" icon="download" onPress={() => then(downloadDocument(output))}>
        {t(`export.as.${output}`)}
      </Button>
      {!/docx|html/.test(output) && (
        <Button variant="quiet" icon="copy" iconOnly onPress={() => then(copyDocument(output))}>
          {t('export.copyAs', { name: t(`export.as.${output}`) })}
        </Button>
      )}
      {about && <p className="muted">{about}</p>}
    </li>
  );
  const printing = (print: () => Promise<void>): ReactNode => (
    <li>
      <Button
        variant="quiet"
        icon="print"
        onPress={() => {
          onDone();
          setTimeout(() => void print());
        }}
      >
        {t('export.print')}
      </Button>
    </li>
  );
  const scopes = book && (
    <Segmented
      label={t('export.download')}
      hideLabel
      value={scope}
      onChange={setScope}
      options={[
        { value: 'book', label: t('book.download') },
        { value: 'juan', label: t('book.thisJuan') },
      ]}
    />
  );
  if (book && scope === 'book')
    return (
      <>
        {scopes}
        <ul className="outputs">
          <ReturnRow isBook onDone={onDone} />
          {EDITION_FORMATS.map((format) => (
            <li key={format}>
              <Button variant="quiet" icon="download" onPress={() => then(downloadBook(format))}>
                {t(`export.as.edition-${format}`)}
              </Button>
            </li>
          ))}
          {printing(printBook)}
          <SendRows isBook onDone={onDone} />
        </ul>
        <TypesettingChoices isBook />
      </>
    );
  return (
    <>
      {scopes}
      <ul className="outputs">
        <ReturnRow onDone={onDone} />
        {usual.map((output) => row(output, t(`export.about.${output}`)))}
        {addsMarks && printing(printWhenFinished)}
      </ul>
      {addsMarks && <TypesettingChoices />}
      {language === 'ur' && (
        <Checkbox
          label={t('export.commentsOnFindings')}
          value={comments}
          onChange={(commentsOnFindings) => prefer({ commentsOnFindings })}
        />
      )}
      <details className="other-outputs">
        <summary>{t('export.others')}</summary>
        <ul className="outputs">
          {others.map((output) => row(output))}
          <SendRows onDone={onDone} />
        </ul>
      </details>
      {language && <p className="muted">{t(`export.explained.${language}`)}</p>}
    </>
  );
}

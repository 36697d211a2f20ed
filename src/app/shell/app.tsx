import './shell.css';
import '../marks/marks.css';
import { type ReactNode, Suspense, useEffect } from 'react';
import { showsEdition } from '../../desk/state.ts';
import { CorrectBar } from '../find/correct-bar.tsx';
import { useBook } from '../session/books.ts';
import { holdPlace } from '../session/hold-place.ts';
import { usePreferences } from '../session/preferences.ts';
import { hasDraftMarks } from '../session/state.ts';
import { session, useDesk } from '../session/store.ts';
import { Editor } from '../editor/editor.tsx';
import { Welcome } from '../editor/welcome.tsx';
import { WaitingNotice } from '../export/index.ts';
import { chooseFiles, chooseFolder, PassedOverNotice } from '../files/index.ts';
import { FindBar } from '../find/find-bar.tsx';
import { GoToBar } from '../find/go-to-bar.tsx';
import { useMessages } from '../ui/translate.ts';
import { StorageNotices } from '../document-list/index.ts';
import { UpdateNotice } from '../offline/index.ts';
import { EngineNotice } from '../recovery/index.ts';
import { DoubtStrip } from '../review/doubt-strip.tsx';
import { SecondReader } from '../second-reader/index.tsx';
import { lazyPart } from '../ui/lazy.ts';
import { Toasts } from '../ui/toasts.tsx';
import { Footer } from './footer.tsx';
import { Header } from './header.tsx';
import { usePanel } from '../session/panels.ts';
import { Toolbar } from './toolbar.tsx';

const Inspector = lazyPart(() => import('../inspector/inspector.tsx'));
const Reading = lazyPart(() => import('../views/reading.tsx'));
const Sentences = lazyPart(() => import('../views/sentences.tsx'));
const BookBar = lazyPart(() => import('../book/book-bar.tsx'));
const BookDialog = lazyPart(() => import('../book/book-dialog.tsx'));
const VariantBar = lazyPart(() => import('../collation/variant-bar.tsx'));
const NamesDialog = lazyPart(() => import('../names/names-dialog.tsx'));
const ShortcutSheet = lazyPart(() => import('./shortcut-sheet.tsx'));

function Page(): ReactNode {
  const opened = useDesk((desk) => desk.opened);
  const view = useDesk((desk) => desk.view);
  const reviewing = useDesk((desk) => desk.reviewing);
  const isBlank = useDesk((desk) => desk.content.source === '');
  const textScale = usePreferences((preferences) => preferences.textScale);
  useEffect(holdPlace, [opened]);
  return (
    <div
      className={`page page-${view} ${reviewing ? 'reviewing' : ''}`}
      style={{ ['--text-scale' as string]: textScale }}
    >
      <div className="page-body">
        <Suspense key={`${opened} ${view}`}>
          {showsEdition(view) ? (
            <Reading inColumns={view === 'columns'} />
          ) : view === 'text' ? (
            <Editor />
          ) : (
            <Sentences />
          )}
        </Suspense>
      </div>
      {isBlank ? (
        <Welcome onOpen={chooseFiles} onOpenFolder={chooseFolder} />
      ) : (
        view !== 'sentences' && <DoubtStrip across={view === 'columns'} />
      )}
    </div>
  );
}

function OpenPanel(): ReactNode {
  const panel = usePanel((state) => state.panel);
  return (
    <Suspense>
      {panel &&
        {
          find: <FindBar />,
          replace: <FindBar replaces />,
          correct: <CorrectBar />,
          variants: <VariantBar />,
          names: <NamesDialog />,
          book: <BookDialog first="juan" />,
          outline: <BookDialog first="outline" />,
          'go-to': <GoToBar />,
          shortcuts: <ShortcutSheet />,
        }[panel]}
    </Suspense>
  );
}

/** The status changes twice for every key, so nothing but this element is drawn again for it. */
function Main({ children }: { children: ReactNode }): ReactNode {
  const status = useDesk((desk) => desk.status);
  const isProvisional = useDesk((desk) => hasDraftMarks(desk.analysis));
  return (
    <main className="desk" data-status={status} data-provisional={isProvisional || undefined}>
      {children}
    </main>
  );
}

function Desk(): ReactNode {
  const t = useMessages();
  const isEmpty = useDesk((desk) => desk.status === 'empty');
  const book = useBook();
  const error = useDesk((desk) => desk.error);
  return (
    <Main>
      <div className="workspace">
        <StorageNotices />
        <UpdateNotice />
        <Suspense>{book && <BookBar book={book} />}</Suspense>
        <Toolbar />
        <OpenPanel />
        <SecondReader />
        <EngineNotice error={error} onRetry={() => session.resume()} />
        <WaitingNotice />
        <PassedOverNotice />
        <Page />
        <Toasts />
      </div>
      {!isEmpty && error?.code !== 'unknown-script' && (
        <section className="inspector" aria-label={t('shell.inspector')}>
          <Suspense>
            <Inspector />
          </Suspense>
        </section>
      )}
    </Main>
  );
}

export function App(): ReactNode {
  return (
    <div className="app">
      <Header />
      <Desk />
      <Footer />
    </div>
  );
}

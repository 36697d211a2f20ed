import './ui/theme.css';
import './ui/controls.css';
import '@fontsource/noto-nastaliq-urdu/400.css';
import { createRoot } from 'react-dom/client';
import { startGlossary } from './references/index.ts';
import { watchBackups } from './document-list/index.ts';
import { startOffline } from './offline/index.ts';
import { watchScripts } from './recovery/index.ts';
import { listenForKeys } from './review/keys.ts';
import { startSession } from './session/start.ts';
import { startAppearance } from './shell/appearance.ts';
import { guardDoublePresses } from './ui/double-press.ts';
import { Root } from './shell/root.tsx';
import { listenForPrinting } from './export/print.ts';

function start(root: HTMLElement): void {
  watchScripts();
  startGlossary();
  listenForKeys();
  guardDoublePresses();
  listenForPrinting();
  // The editor waits for the last document, which would otherwise replace whatever was typed meanwhile.
  // It must not be a top-level await: lazily loaded code imports this module, and would wait for it in turn.
  void Promise.all([startAppearance(), startSession()]).then(() => {
    createRoot(root).render(<Root />);
    startOffline();
    watchBackups();
  });
}

// In a browser that is too old, public/browser-check.js has put a message in its place.
const root = document.getElementById('root');
if (root) start(root);

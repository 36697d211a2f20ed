export { FormatMenu } from './format-menu.tsx';
export { OpenButton } from './open-button.tsx';
export { pastedText } from './paste.ts';
export { openFiles } from './store.ts';

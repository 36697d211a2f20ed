export { FormatMenu } from './format-menu.tsx';
export { OpenButton } from './open-button.tsx';
export { openFiles } from './store.ts';

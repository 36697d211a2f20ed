export { FormatMenu } from './format-menu.tsx';
export { chooseFiles, chooseFolder, OpenButton } from './open-button.tsx';
export { PassedOverNotice } from './passed-over-notice.tsx';
export { openFiles } from './store.ts';

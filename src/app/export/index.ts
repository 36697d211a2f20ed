export { ExportMenu } from './export-menu.tsx';
export { WaitingNotice } from './waiting-notice.tsx';
export { printEdition } from './print.ts';

export { ExportMenu } from './export-menu.tsx';
export { WaitingNotice } from './waiting-notice.tsx';

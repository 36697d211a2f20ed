export { BackendMenu } from './backend-menu.tsx';
export { watchScripts } from './connection-notice.tsx';
export { CrashBoundary } from './crash-boundary.tsx';
export { EngineNotice } from './engine-notice.tsx';

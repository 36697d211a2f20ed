/**
 * A page holds this lock while it downloads a model, and the service worker leaves the connection to it. The page also
 * posts on a channel of this name, which stops any file that the service worker is fetching: it may be the same one.
 */
export const DOWNLOAD_LOCK = 'caesura-download';

/** While the cache has this address, the service worker leaves the later stages of models alone. It outlasts any page. */
export const quickFlag = (scope: string): string => `${scope}quick`;

/** From a page. `script` is the address of one of its own scripts, which tells its version. */
export type Request = { readonly type: 'check'; readonly script: string } | { readonly type: 'take-over' };

/** To a page. It is `outdated` when it belongs to another version than the service worker. */
export type Report =
  | { readonly state: 'caching'; readonly share: number }
  | { readonly state: 'ready' | 'incomplete' | 'outdated' };

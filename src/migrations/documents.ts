export type Migration = (content: object) => object;

/**
 * The first entry turns version 1's content into version 2's, and so on. To change the stored format, append
 * one and add a fixture of the new version. Never edit an entry or a fixture that has been released.
 */
export const MIGRATIONS: readonly Migration[] = [
  // Version 2 only adds to version 1. Its number keeps an earlier release from dropping what it does not know.
  (content: object): object => content,
  // So does version 3, which brings books and more kinds of decision.
  (content: object): object => content,
];

export const FORMAT_VERSION = MIGRATIONS.length + 1;

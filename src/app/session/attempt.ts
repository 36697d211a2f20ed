import { StorageError } from '../../documents/error.ts';
import { notify } from '../ui/toasts.tsx';
import { translate } from '../ui/translate.ts';

/** Tells the person why `action` failed, if it does. */
export async function attempt(action: () => Promise<unknown>): Promise<void> {
  try {
    await action();
  } catch (error) {
    notify({ tone: 'error', text: translate(`documents.failed.${StorageError.from(error).fault}`) });
  }
}

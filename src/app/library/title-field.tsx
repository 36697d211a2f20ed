import { useState, type ReactNode } from 'react';

interface TitleFieldProps {
  label: string;
  title: string;
  placeholder: string;
  autoFocus?: boolean;
  /** Called on leaving the field, with the title as it then stands. */
  onDone: (title: string) => void;
}

/** A title, edited in place. Enter keeps the change and Escape drops it. */
export function TitleField({ label, title, onDone, ...rest }: TitleFieldProps): ReactNode {
  const [typed, setTyped] = useState<string>();
  const value = typed ?? title;
  // "auto" does not look at the placeholder, which would then lose its first words and not its last.
  const placeholderDirection = /^\P{L}*\p{Script=Arabic}/u.test(rest.placeholder) ? 'rtl' : 'ltr';
  return (
    <input
      {...rest}
      className="library-title"
      aria-label={label}
      dir={value === '' ? placeholderDirection : 'auto'}
      maxLength={200}
      value={value}
      onChange={(event) => setTyped(event.target.value)}
      onBlur={(event) => {
        setTyped(undefined);
        onDone(event.target.value.trim());
      }}
      onKeyDown={(event) => {
        if (event.nativeEvent.isComposing || !['Enter', 'Escape'].includes(event.key)) return;
        event.stopPropagation();
        if (event.key === 'Escape') event.currentTarget.value = title;
        event.currentTarget.blur();
      }}
    />
  );
}

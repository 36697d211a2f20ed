import { useRef, useState, type ReactNode } from 'react';

interface TitleFieldProps {
  label: string;
  title: string;
  placeholder: string;
  autoFocus?: boolean;
  /** Called at each key, so that a title is saved even if the page closes with the caret still in it. */
  onChange: (title: string) => void;
  onLeave?: () => void;
}

/** A title, edited in place. Enter keeps the change and Escape takes it back. */
export function TitleField({ label, title, onChange, onLeave, ...rest }: TitleFieldProps): ReactNode {
  const [typed, setTyped] = useState<string>();
  const before = useRef(title);
  const value = typed ?? title;
  // "auto" does not look at the placeholder, which would then lose its first words and not its last.
  const placeholderDirection = /^\P{L}*\p{Script=Arabic}/u.test(rest.placeholder) ? 'rtl' : 'ltr';
  return (
    <input
      {...rest}
      className="documents-title"
      aria-label={label}
      dir={value === '' ? placeholderDirection : 'auto'}
      maxLength={200}
      value={value}
      onFocus={() => (before.current = title)}
      onChange={({ target }) => {
        setTyped(target.value);
        onChange(target.value.trim());
      }}
      onBlur={() => {
        setTyped(undefined);
        onLeave?.();
      }}
      onKeyDown={(event) => {
        if (event.nativeEvent.isComposing || !['Enter', 'Escape'].includes(event.key)) return;
        event.stopPropagation();
        if (event.key === 'Escape') onChange(before.current);
        event.currentTarget.blur();
      }}
    />
  );
}

import type { ReactNode } from 'react';
import { Button as AriaButton, type ButtonProps as AriaButtonProps } from 'react-aria-components';
import { Icon, type IconName } from './icon.tsx';

export interface ButtonProps extends Omit<AriaButtonProps, 'children' | 'className'> {
  /** `quiet` has no border and suits toolbars. */
  variant?: 'plain' | 'quiet' | 'primary';
  icon?: IconName;
  /** When to show the icon alone. The children still name the button. */
  iconOnly?: boolean | 'on-phone';
  /** A key that does the same, shown on the button or in its tooltip. */
  shortcut?: string;
  className?: string;
  children: ReactNode;
}

export function Button({
  variant = 'plain',
  icon,
  iconOnly,
  shortcut,
  className = '',
  children,
  ...rest
}: ButtonProps): ReactNode {
  const hint = [children, shortcut && `(${shortcut})`].filter((part) => typeof part === 'string').join(' ');
  return (
    <AriaButton
      {...rest}
      className={`button button-${variant} ${className}`}
      ref={(element) => {
        if (element && iconOnly) element.title = hint;
      }}
    >
      {icon && <Icon name={icon} />}
      <span className={iconOnly === true ? 'visually-hidden' : iconOnly ? 'hidden-on-phone' : undefined}>
        {children}
      </span>
      {shortcut && iconOnly !== true && <kbd aria-hidden="true">{shortcut}</kbd>}
    </AriaButton>
  );
}

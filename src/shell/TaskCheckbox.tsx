import { translate } from '@docusaurus/Translate';
import type { ComponentProps, ReactNode } from 'react';

/** Markdown gives the box of a task list no name for a screen reader. */
export function TaskCheckbox(props: ComponentProps<'input'>): ReactNode {
  const isTask = props.type === 'checkbox' && props.disabled;
  return <input aria-label={isTask ? translate({ message: 'Done' }) : undefined} {...props} />;
}

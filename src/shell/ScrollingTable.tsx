import type { ComponentProps, ReactNode } from 'react';

/** A wide table scrolls inside its frame, which a keyboard can reach. */
export function ScrollingTable(props: ComponentProps<'table'>): ReactNode {
  return (
    <div className="table-scroll" tabIndex={0}>
      <table {...props} />
    </div>
  );
}

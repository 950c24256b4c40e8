import type { ReactNode } from 'react';
import * as z from 'zod';
import { defineBlock } from '../block';

interface Box {
  label: ReactNode;
  note?: ReactNode;
}

/** Stages from left to right; the boxes of one stage are alternatives. Lists and CSS, no script. */
export function Flow({ title, stages }: { title: string; stages: Box[][] }): ReactNode {
  return (
    <figure className="diagram">
      <figcaption>{title}</figcaption>
      <ol className="flow" data-stages={stages.length}>
        {stages.map((boxes, stage) => (
          <li key={stage}>
            {boxes.map(({ label, note }, index) => (
              <div key={index} className="flow-box">
                <p>
                  {index > 0 && <span className="flow-or">or </span>}
                  <strong>{label}</strong>
                </p>
                {note}
              </div>
            ))}
          </li>
        ))}
      </ol>
    </figure>
  );
}

const box = z.strictObject({ label: z.string(), note: z.string().optional() });

export const FlowDiagram = defineBlock(
  {
    title: z.string(),
    stages: z
      .array(z.union([box, z.array(box).min(1)]))
      .min(2)
      .max(6),
  },
  ({ title, stages }) => {
    const boxes = stages.map((stage) =>
      [stage].flat().map(({ label, note }) => ({ label, note: note && <p>{note}</p> })),
    );
    return { element: <Flow title={title} stages={boxes} /> };
  },
);

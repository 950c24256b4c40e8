import type { CSSProperties } from 'react';
import * as z from 'zod';
import { InputError } from '../../../core/problems/InputError';
import { didYouMean } from '../../../core/problems/nearest';
import { defineBlock } from '../block';

/** Messages between actors. An ordered list, which the stylesheet draws as lanes where there is room. */
export const SequenceDiagram = defineBlock(
  {
    title: z.string(),
    actors: z.array(z.string()).min(2).max(5),
    steps: z.array(z.tuple([z.string(), z.string(), z.string()])).min(1),
  },
  ({ title, actors, steps }) => {
    const laneOf = (actor: string): number => {
      if (actors.includes(actor)) return actors.indexOf(actor);
      throw new InputError(`"${actor}" is not one of the actors.${didYouMean(actor, actors)}`);
    };
    const items = steps.map(([from, to, message], index) => {
      const [start, end] = [laneOf(from), laneOf(to)];
      const style = {
        '--lane': Math.min(start, end),
        '--span': Math.abs(end - start),
      } as CSSProperties;
      return (
        <li
          key={index}
          style={style}
          data-direction={start === end ? 'self' : start < end ? 'right' : 'left'}
        >
          <strong className="sequence-route">
            {start === end ? `${from}:` : `${from} → ${to}:`}
          </strong>{' '}
          <span className="sequence-message">{message}</span>
        </li>
      );
    });
    return {
      element: (
        <figure className="diagram" style={{ '--lanes': actors.length } as CSSProperties}>
          <figcaption>{title}</figcaption>
          <div className="sequence-actors" aria-hidden="true" data-chrome="">
            {actors.map((actor) => (
              <span key={actor}>{actor}</span>
            ))}
          </div>
          <ol className="sequence">{items}</ol>
        </figure>
      ),
    };
  },
);

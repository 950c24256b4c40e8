import { useEffect, useState } from 'react';
import { bodyKey, fieldKey, jsonMistake } from '../../../core/run/draft';
import type { Sample } from '../frames';
import { simulatedRequest, type Prepared } from '../prepare';
import { complaintsAbout } from '../simulators';

/** What the contract has against the values, by `fieldKey`. */
export function useComplaints(sample: Sample, prepared: Prepared): Record<string, string> {
  const [found, setFound] = useState<Record<string, string>>({});
  useEffect(() => {
    let isCurrent = true;
    void findComplaints(sample, prepared).then((all) => isCurrent && setFound(all));
    return () => void (isCurrent = false);
  }, [sample, prepared]);
  const mistake = sample.runnable.body?.form === 'json' && jsonMistake(prepared.draft.body ?? '');
  return { ...found, ...prepared.obstacles, ...(mistake && { [bodyKey]: mistake }) };
}

async function findComplaints(sample: Sample, prepared: Prepared): Promise<Record<string, string>> {
  const found: Record<string, string> = {};
  if (Object.keys(prepared.obstacles).length > 0) return found;
  const { parameters } = sample.runnable.entry;
  try {
    const request = simulatedRequest(sample, prepared);
    for (const { in: place, path, message } of await complaintsAbout(request, sample)) {
      const own = parameters.find(
        ({ name, in: where }) => where === place && `${path}.`.startsWith(`${name}.`),
      );
      const key = own ? fieldKey(own) : bodyKey;
      const sentence = path ? `${path} ${message}.` : message;
      found[key] = found[key] ? `${found[key]} ${sentence}` : sentence;
    }
  } catch (error) {
    found[bodyKey] = (error as Error).message;
  }
  return found;
}

import { listEntries, type Entry } from '../../core/openapi/contract/listEntries';
import type { Contract, MediaType } from '../../core/openapi/contract/types';
import { buildRequest, type RequestValues } from '../../core/openapi/requests/buildRequest';
import { isJson, listExamples } from '../../core/openapi/requests/listExamples';
import { filesOf } from '../../core/openapi/requests/request';
import { toFetch } from '../../core/openapi/requests/toFetch';
import { parseOrUndefined } from '../../core/simulator/contract/json';
import { slimContracts } from '../../core/simulator/contract/slimContracts';
import { Simulator } from '../../core/simulator/Simulator';
import { SchemaJudge } from './SchemaJudge';

export interface Reply {
  status: number;
  text: string;
  json: unknown;
}

export function sampleRequest(
  contract: Contract,
  entry: Entry,
  baseUrl: string,
  values?: RequestValues,
  file = 'A file.',
): Request {
  const sample = buildRequest(contract, entry, values);
  const files = Object.fromEntries(filesOf(sample).map((name) => [name, file]));
  // A client sends no empty form with a GET, and fetch can send none.
  const body = sample.method === 'GET' ? undefined : sample.body;
  return toFetch({ ...sample, body }, { baseUrl, files });
}

/** Sends requests to the simulator of one contract, and judges each answer against its schema. */
export class Trial {
  readonly entries: Entry[];
  /** How many answers were judged, and each that did not fit. */
  readonly fit = { judged: 0, faults: new Set<string>(), misfits: 0 };
  private readonly contracts;
  private readonly judge: SchemaJudge;
  private simulator: Simulator;

  constructor(readonly contract: Contract) {
    this.entries = listEntries(contract, 'operation');
    this.contracts = slimContracts([{ product: 'api', version: 'current', contract }]);
    this.judge = new SchemaJudge(contract);
    this.simulator = this.restart();
  }

  restart(): Simulator {
    return (this.simulator = new Simulator({ contracts: this.contracts, seed: 1 }));
  }

  /** The first status that is no error. */
  successOf({ responses }: Entry): string | undefined {
    return responses
      .map(([status]) => status)
      .sort()
      .find((status) => /^[23]/.test(status));
  }

  mediaOf(entry: Entry, status = this.successOf(entry)): MediaType | undefined {
    const content = entry.responses.find(([one]) => one === status)?.[1].content ?? {};
    return Object.entries(content).find(([type]) => isJson(type))?.[1];
  }

  async send(entry: Entry, values?: RequestValues, file?: string): Promise<Reply> {
    const request = sampleRequest(this.contract, entry, 'http://localhost', values, file);
    // As Run does, it says which is meant of two operations that are the same on the wire.
    const response = await this.simulator.fetch(request, {
      version: 'current',
      operationId: entry.operationId ?? entry.anchor,
    });
    const text = await response.text();
    const reply = { status: response.status, text, json: parseOrUndefined(text) };
    const fault = this.faultOf(entry, reply);
    if (fault) this.fit.faults.add(`${entry.httpMethod} ${entry.name}, ${reply.status}: ${fault}`);
    if (fault) this.fit.misfits++;
    return reply;
  }

  /** Why each sample that fails does, on a fresh simulator. */
  async failedSamples(): Promise<string[]> {
    const failures = [];
    for (const entry of this.entries) {
      this.restart();
      const { misfits } = this.fit;
      const { status, text, json } = await this.send(entry);
      const cause =
        String(status) !== (this.successOf(entry) ?? '200')
          ? `${status} ${text.slice(0, 160)}`
          : (this.fit.misfits > misfits || (this.mediaOf(entry)?.schema && json === undefined)) &&
            'another body';
      if (cause) failures.push(`${entry.httpMethod} ${entry.name}: ${cause}`);
    }
    return failures;
  }

  /** An answer is judged only where the contract's own example fits. */
  private faultOf(entry: Entry, { status, json }: Reply): string | undefined {
    const media =
      this.mediaOf(entry, String(status)) ??
      (status >= 400 ? this.mediaOf(entry, 'default') : undefined);
    if (!media?.schema || json === undefined) return undefined;
    const [example] = listExamples(this.contract, media, 'response');
    if (this.judge.faultOf(example?.value, media.schema)) return undefined;
    this.fit.judged++;
    return this.judge.faultOf(json, media.schema);
  }
}

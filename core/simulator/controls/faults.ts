import { didYouMean } from '../../problems/nearest';
import { answerFromExamples, responseFor } from '../answers/fromExamples';
import type { Answer } from '../answers/layer';
import { invalidRequest, Refusal } from '../answers/Refusal';
import { controlsProduct, type SlimContract, type SlimOperation } from '../contract/types';
import type { Fault, SimulatorState } from '../state';

const ofCalls = ['status', 'delaySeconds', 'loseAnswer'] as const;
const ofEvents = ['twice', 'delaySeconds', 'outOfOrder'] as const;

/** A call waits in real time, which a timer can count only so far. */
const longestDelay = 3600;

/** Refuses a fault that would never happen, since a test would then pass for no reason. */
export function checkFault(fault: Fault, contracts: SlimContract[]): void {
  const { operationId, event } = fault;
  const apis = contracts.filter(({ product }) => product !== controlsProduct);
  checkName(
    'operationId',
    operationId,
    apis.flatMap(({ operations }) => operations.map(({ id }) => id)),
  );
  checkName(
    'event',
    event,
    apis.flatMap(({ events }) => events.map(({ name }) => name)),
  );
  const [kinds, others] =
    event === undefined
      ? [ofCalls, ['twice', 'outOfOrder'] as const]
      : [ofEvents, ['operationId', 'status', 'loseAnswer'] as const];
  const stray = others.find((key) => fault[key]);
  if (stray) throw invalid(stray, event === undefined ? 'needs event' : 'cannot go with event');
  if (!kinds.some((key) => fault[key])) throw invalid('', `must have one of: ${kinds.join(', ')}`);
  if (event === undefined && (fault.delaySeconds ?? 0) > longestDelay) {
    throw invalid('delaySeconds', `must be at most ${longestDelay} for a call`);
  }
}

function checkName(path: string, name: string | undefined, names: string[]): void {
  if (name === undefined || names.includes(name)) return;
  throw invalid(path, `is not in any contract.${didYouMean(name, names)}`.replace(/\.$/, ''));
}

function invalid(path: string, message: string): Refusal {
  return invalidRequest([{ in: 'body', path, keyword: 'fault', message, params: {} }]);
}

/** Uses up one turn of the oldest fault that fits. */
export function takeFault(
  state: SimulatorState,
  fits: (fault: Fault) => boolean,
): Fault | undefined {
  const fault = state.faults.find(fits);
  if (fault && --fault.times < 1) state.faults = state.faults.filter((one) => one !== fault);
  return fault;
}

/** The contract's own example of that status. Without one it throws a Refusal. */
export function answerFault(operation: SlimOperation, status: number): Answer {
  const described = responseFor(operation, status);
  if (described && (status < 400 || described.status === String(status))) {
    return answerFromExamples(operation, new Headers(), { code: String(status) });
  }
  const reason = status < 500 ? 'fault' : 'server-error';
  throw new Refusal(status, reason, `This call failed with ${status}, as a fault asked.`);
}

/** Waits in real time, and fails as fetch does if either signal aborts first. */
export function wait(seconds: number, signals: AbortSignal[]): Promise<void> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(end, seconds * 1000);
    function end(): void {
      clearTimeout(timer);
      signals.forEach((signal) => signal.removeEventListener('abort', end));
      const aborted = signals.find((signal) => signal.aborted);
      if (aborted) reject(aborted.reason);
      else resolve();
    }
    signals.forEach((signal) => signal.addEventListener('abort', end));
    if (signals.some((signal) => signal.aborted)) end();
  });
}

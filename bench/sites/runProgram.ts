import { spawn } from 'node:child_process';
import { InputError } from '../../core/problems/InputError';

export interface Cost {
  seconds: number;
  peakMegabytes: number;
}

// Each Node process that the program starts reports its own peak when it ends.
const reportPeak = `--import=data:text/javascript,${encodeURIComponent(
  'process.on("exit",()=>console.error("peak-kB",process.resourceUsage().maxRSS))',
)}`;

export interface RunLimits {
  /** It is stopped after this long, which counts as a failure. */
  minutes?: number;
  mayFail?: boolean;
}

/** Runs a program quietly, and gives its wall time and the peak memory of its largest process. */
export function runProgram(
  cwd: string,
  [program = '', ...args]: string[],
  env: NodeJS.ProcessEnv = {},
  { minutes, mayFail }: RunLimits = {},
): Promise<Cost> {
  const start = performance.now();
  const inherited = Object.entries(process.env).filter(
    ([name]) => !/^(npm_config_(engine|local)|INIT_CWD)/.test(name),
  );
  const child = spawn(program, args, {
    cwd,
    env: { ...Object.fromEntries(inherited), NODE_OPTIONS: reportPeak, ...env },
    stdio: ['ignore', 'pipe', 'pipe'],
    // As a group of its own, it can be stopped with all that it started.
    detached: minutes !== undefined,
  });
  const { pid } = child;
  const timer = minutes && pid && setTimeout(() => process.kill(-pid, 'SIGKILL'), minutes * 60_000);
  let output = '';
  child.stdout.on('data', (chunk) => (output += chunk));
  child.stderr.on('data', (chunk) => (output += chunk));
  return new Promise((resolve, reject) => {
    child.on('error', reject).on('close', (status) => {
      clearTimeout(timer);
      if (status !== 0 && !mayFail)
        reject(
          new InputError(`${program} ${args.join(' ')} failed in ${cwd}:\n${output.slice(-3000)}`),
        );
      const peaks = [...output.matchAll(/peak-kB (\d+)/g)].map(([, kB]) => Number(kB) / 1024);
      resolve({
        seconds: (performance.now() - start) / 1000,
        peakMegabytes: Math.max(0, ...peaks),
      });
    });
  });
}

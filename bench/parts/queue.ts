// How fast one Redis, on loopback, can be fed with submissions.
import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, readdirSync } from 'node:fs';
import { type AddressInfo, createServer } from 'node:net';
import { join } from 'node:path';
import { Redis } from 'ioredis';
import { timeGrading, writeClass } from '../class.js';
import { CLI, inScratch, type Part } from '../part.js';
import { spread } from '../samples.js';

const ROUNDS = 3;
const WORKERS = 2;
/** Folders of answer files, which take no time to run, so that the queue itself is the limit. */
const FLOOD = 1000;

async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

/** Runs `work` once the program has printed `ready`, and then stops the program. */
async function whileRunning<T>(
  program: string,
  args: readonly string[],
  ready: string,
  work: () => Promise<T>,
): Promise<T> {
  const child: ChildProcess = spawn(program, args);
  const ended = once(child, 'exit');
  try {
    await new Promise((resolve, reject) => {
      for (const stream of [child.stdout, child.stderr])
        stream?.on('data', (data) => data.includes(ready) && resolve(data));
      ended.then(() => reject(new Error(`${program} ended before it was ready`)), reject);
    });
    return await work();
  } finally {
    child.kill();
    await ended;
  }
}

function withWorkers<T>(url: string, count: number, work: () => Promise<T>): Promise<T> {
  if (count === 0) return work();
  const args = [CLI, 'worker', '--queue', url, '--jobs', '1'];
  return whileRunning(process.execPath, args, 'Grading for', () => withWorkers(url, count - 1, work));
}

async function measure(folder: string, url: string): Promise<string> {
  const redis = new Redis(url);
  const redisSeconds = async (): Promise<number> =>
    [...(await redis.info('cpu')).matchAll(/^used_cpu_(?:sys|user):([\d.]+)/gm)].reduce(
      (sum, [, time]) => sum + Number(time),
      0,
    );
  const [cpu, wall]: number[][] = [[], []];
  try {
    for (let round = 0; round < ROUNDS; round++) {
      const before = await redisSeconds();
      wall.push(timeGrading(folder, ['--tests', join(folder, 'tests'), '--queue', url]) / FLOOD);
      cpu.push(((await redisSeconds()) - before) / FLOOD);
    }
    return `Through [a queue](queue.md), a submission with nothing to run costs Redis ${spread(cpu)} of CPU time. It costs the grader at most ${spread(wall)}.`;
  } finally {
    redis.disconnect();
  }
}

export const part: Part = () =>
  inScratch(async (folder) => {
    writeClass(folder, {});
    const answers = readdirSync(join(folder, 'tests')).filter((file) => file.endsWith('.ans'));
    for (let index = 0; index < FLOOD; index++) {
      for (const file of answers) cpSync(join(folder, 'tests', file), join(folder, 'class', `correct-${index}`, file));
    }
    const port = String(await freePort());
    const args = ['--bind', '127.0.0.1', '--port', port, '--save', '', '--dir', folder];
    const url = `redis://127.0.0.1:${port}`;
    return whileRunning('redis-server', args, 'Ready to accept', () =>
      withWorkers(url, WORKERS, () => measure(folder, url)),
    );
  });

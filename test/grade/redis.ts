import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { Redis } from 'ioredis';
import { onTestFinished } from 'vitest';
import { scratch, start as startCommand, until } from '../support/command.js';

export async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

async function atWork(worker) {
  await until(() => worker.seen.stderr.includes('Grading for') || worker.hasEnded);
  return worker;
}

/** A Redis on loopback that keeps nothing on disk and ends with the test. */
export async function startRedis(settings = [], password = undefined) {
  const port = await freePort();
  const { dir, spawn: spawnCommand } = scratch();
  const args = ['--bind', '127.0.0.1', '--port', port, '--save', '', '--dir', dir, ...settings].map(String);
  let server: ChildProcess;
  async function start() {
    server = spawn('redis-server', [...args, ...(password ? ['--requirepass', password] : [])]);
    let log = '';
    server.stdout.on('data', (data) => (log += data));
    await until(() => log.includes('Ready to accept connections'));
  }
  async function stop() {
    if (server.kill('SIGKILL')) await once(server, 'exit');
  }
  await start();
  const client = new Redis({ host: '127.0.0.1', port, password, retryStrategy: () => 50, maxRetriesPerRequest: null });
  client.on('error', () => {});
  onTestFinished(() => {
    client.disconnect();
    return stop();
  });
  const url = `redis://127.0.0.1:${port}`;
  const usual = ['--queue', url, '--jobs', '1'];
  return {
    url,
    port,
    client,
    start,
    stop,
    /** Starts a worker in this process, and waits until it is taking work. */
    worker: (flags = usual, options = {}) => atWork(startCommand(['worker', ...flags], options)),
    /** The same as a process of its own, with the queue's real timers. */
    spawnWorker: (flags = usual, env = {}) =>
      atWork(spawnCommand(['worker', ...flags], { env: { TMPDIR: dir, ...env } })),
  };
}

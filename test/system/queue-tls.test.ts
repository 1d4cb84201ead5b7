import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { freePort, startRedis } from '../grade/redis.js';
import { classroom, has } from '../grade/support.js';
import { EXAMPLE_ANSWERS } from '../support/command.js';

test.runIf(has('a queue over TLS', 'openssl', 'redis-server', 'bwrap'))(
  'the address may come from the environment, with a password and TLS',
  async () => {
    const room = classroom({ 'a/example.out': EXAMPLE_ANSWERS });
    const [key, certificate, port] = [room.path('key.pem'), room.path('certificate.pem'), await freePort()];
    const request =
      'req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -subj /CN=test -addext subjectAltName=IP:127.0.0.1';
    spawnSync('openssl', [...request.split(' '), '-keyout', key, '-out', certificate]);
    const tls = ['--tls-port', port, '--tls-key-file', key, '--tls-cert-file', certificate, '--tls-auth-clients', 'no'];
    const redis = await startRedis(tls, 'hunter/2');
    const env = { WORDSEARCH_QUEUE: `rediss://:hunter%2F2@127.0.0.1:${port}`, NODE_EXTRA_CA_CERTS: certificate };
    const worker = await redis.spawnWorker([], env);
    // Node reads its extra certificates only as it starts.
    const grade = (changes) => room.spawn(room.args([]), { env: { ...env, ...changes } }).done;
    const good = await grade();
    expect(room.scores()).toEqual({ a: 100 });
    const wrong = await grade({ WORDSEARCH_QUEUE: `rediss://:hunter3@127.0.0.1:${port}` });
    expect(wrong.stderr).toContain('WRONGPASS');
    expect((await grade({ NODE_EXTRA_CA_CERTS: '' })).stderr).toContain('certificate');
    expect(good.stderr + wrong.stderr + worker.seen.stderr + room.read('marks/report.html')).not.toContain('hunter');
  },
);

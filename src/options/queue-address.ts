// The address of a queue's Redis server.
import { UsageError } from '../puzzle/errors.js';
import { type Message, say } from '../puzzle/message.js';

export interface Address {
  readonly host: string;
  readonly port: number;
  readonly db: number;
  readonly username?: string;
  readonly password?: string;
  readonly tls?: { readonly servername?: string };
  /** The URL without the user and the password: the only form that is ever printed. */
  readonly shown: string;
}

const REDIS_PORT = 6379;
/** TLS sends a server's name, but never a numeric address. */
const IP_ADDRESS = /^[\d.]+$|:/;

function parse(text: string): Address | undefined {
  const { protocol, hostname, port, pathname, username, password, search, hash } = new URL(text);
  // A password with a bare / ? or # spills into these parts.
  if (!/^rediss?:$/.test(protocol) || !hostname || !/^\/?\d*$/.test(pathname) || search || hash) return undefined;
  const host = hostname.replace(/^\[|\]$/g, '');
  return {
    host,
    port: Number(port || REDIS_PORT),
    db: Number(pathname.slice(1)),
    username: decodeURIComponent(username) || undefined,
    password: decodeURIComponent(password) || undefined,
    tls: protocol === 'rediss:' ? { servername: IP_ADDRESS.test(host) ? undefined : host } : undefined,
    shown: `${protocol}//${hostname}:${port || REDIS_PORT}${pathname.length > 1 ? pathname : ''}`,
  };
}

/** `source` names the option or variable. The error never repeats the text, which may hold a password. */
export function parseAddress(text: string, source: Message): Address {
  try {
    const address = parse(text);
    if (address) return address;
  } catch {
    // Reported below.
  }
  throw new UsageError(
    say`${source} must look like redis://[user:password@]host[:port][/db], or rediss:// for TLS; percent-encode any signs in the password`,
  );
}

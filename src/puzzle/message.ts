// A message may point to an option that would help. How an option is written is up to whoever shows
// the message: `size: 4` for a program, and a flag on the command line.

export interface OptionName {
  /** In camel case. */
  readonly option: string;
  readonly value?: string | number | boolean;
}

/** Plain data, which can pass between threads. Join messages with `say`, and make one a string with `messageText`. */
export type Message = string | readonly (string | OptionName)[];

export function option(name: string, value?: OptionName['value']): Message {
  return [{ option: name, value }];
}

/** A template whose parts may be messages: say`lower ${option('size')}`. */
export function say(texts: TemplateStringsArray, ...inserts: readonly (Message | number)[]): Message {
  const parts = texts.flatMap((text, index) => {
    const insert = inserts[index] ?? '';
    return [text, ...(typeof insert === 'object' ? insert : [String(insert)])];
  });
  return parts.every((part) => typeof part === 'string') ? parts.join('') : parts;
}

/** The message without each clause that ends by pointing to an option that its reader does not have. */
export function limitedTo(message: Message, options: readonly string[]): Message {
  if (typeof message === 'string') return message;
  let parts: Exclude<Message, string> = [];
  for (const part of message) {
    const isKnown = typeof part === 'string' || options.includes(part.option);
    parts = isKnown ? [...parts, part] : [messageText(parts).replace(/[,;][^,;]*$/, '')];
  }
  return parts;
}

function asProperty({ option, value }: OptionName): string {
  return value === undefined ? `\`${option}\`` : `\`${option}: ${JSON.stringify(value)}\``;
}

export function messageText(message: Message, write: (name: OptionName) => string = asProperty): string {
  return typeof message === 'string'
    ? message
    : message.map((part) => (typeof part === 'string' ? part : write(part))).join('');
}

/** Told of anything that was read in a way that the user should check. */
export type Warn = (message: Message, line?: number) => void;

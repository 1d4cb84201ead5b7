// The engine's messages on the page. Where the command would name a flag, the page has a link to its control.

import type { Problem } from '../../puzzle/errors.js';
import { limitedTo, type Message, type OptionName } from '../../puzzle/message.js';
import { button, make } from './dom.js';

/** By the option's name, what to call it, and what a click on that does. */
export type Pointers = ReadonlyMap<string, { labelOf(value: OptionName['value']): string; go(): void }>;

const MOST_SHOWN = 4;

/** With a capital and a full stop. Advice about an option that has no control is left out. */
export function sentence(message: Message, pointers: Pointers): (string | Node)[] {
  const limited = limitedTo(message, [...pointers.keys()]);
  const parts = (typeof limited === 'string' ? [limited] : limited).filter((part) => part !== '');
  const nodes = parts.map((part, index) => {
    if (typeof part === 'string') {
      // A flag is added, where a control's value is chosen.
      const own = index < parts.length - 1 ? part.replace(/\badd $/, 'choose ') : part;
      return index === 0 ? own.replace(/^\p{Ll}(?!\S*\.\w)/u, (letter) => letter.toUpperCase()) : own;
    }
    const pointer = pointers.get(part.option);
    return button(pointer?.labelOf(part.value) ?? '', () => pointer?.go(), 'link');
  });
  return [...nodes, '.'];
}

export function problemText({ sentence, file, line }: Pick<Problem, 'sentence' | 'file' | 'line'>): Message {
  const place = [file, line && `line ${line}`].filter(Boolean).join(', ');
  return place ? [`${place}: `, ...(typeof sentence === 'string' ? [sentence] : sentence)] : sentence;
}

/** The first few, and the rest behind a summary. */
export function notices(
  messages: readonly Message[],
  pointers: Pointers,
  className: 'problem' | 'warning',
): HTMLElement[] {
  const distinct = [...new Map(messages.map((message) => [JSON.stringify(message), message])).values()];
  const all = distinct.map((message) => make('p', { className }, ...sentence(message, pointers)));
  if (all.length <= MOST_SHOWN) return all;
  const rest = all.splice(MOST_SHOWN - 1);
  return [...all, make('details', { className: 'rest' }, make('summary', {}, `${rest.length} more`), ...rest)];
}

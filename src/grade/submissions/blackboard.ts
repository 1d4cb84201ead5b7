// Blackboard's download: loose files called `Assignment_username_attempt_2026-10-01-13-00-00_name.ext`. Each attempt
// also has a receipt, whose name ends in `.txt` straight after the time:
//
//   Name: Ann Lee (alee)
//   …
//   Files:
//       Original filename: word grid.py
//       Filename: Assignment_alee_attempt_2026-10-01-13-00-00_word20grid.py
//
// A receipt is read by its form and not by its labels, so that the site's language does not matter.
import { win32 } from 'node:path';
import type { DownloadItem } from './entries.js';
import { sharedStart } from './names.js';
import type { PlatformItem } from './submission.js';

interface Receipt {
  readonly name?: string;
  readonly username?: string;
  /** What follows the label on each line. */
  readonly values: readonly string[];
}

/**
 * The assignment with the username, the word for an attempt, the time, and the file's own name or a receipt's ending.
 */
const NAMED = /^(.+?)_(\p{L}+)_(\d{4}-\d\d-\d\d)-(\d\d-\d\d-\d\d)(?:_(.+)|(\.txt))?$/u;
const NAME_AND_USERNAME = /^(.+?)\s*\(([^()]+)\)$/;
const MOST_RECEIPT_BYTES = 2 ** 20;

/** A receipt that cannot be read costs only the student's full name. */
async function receiptOf({ entries: [{ size, read }] }: DownloadItem, stem: string): Promise<Receipt> {
  const bytes = size <= MOST_RECEIPT_BYTES ? await read?.().catch(() => undefined) : undefined;
  const values = String(bytes ?? '')
    .normalize()
    .split(/\r\n?|\n/)
    .map((line) => line.slice(line.indexOf(':') + 1).trim());
  const [, name, username] = NAME_AND_USERNAME.exec(values[0]) ?? [];
  return username && `_${stem}`.endsWith(`_${username}`) ? { name, username, values } : { values };
}

export async function blackboardUploads(items: readonly DownloadItem[]): Promise<PlatformItem[]> {
  const named = items.flatMap((item) => {
    const [, stem, word, day, time, file = '', ending] = NAMED.exec(item.name) ?? [];
    const submitted = stem ? Date.parse(`${day}T${time.replaceAll('-', ':')}`) : Number.NaN;
    return submitted ? { item, stem, word, submitted, file, isReceipt: !!ending } : [];
  });
  const receipts = new Map<string, Receipt>();
  const signed = new Map<string, Receipt>();
  // The word before the time is `attempt` in English. Another word is accepted only if a valid receipt uses it.
  const words = new Set(['attempt']);
  for (const { item, stem, word, submitted } of named.filter(({ isReceipt }) => isReceipt)) {
    const receipt = await receiptOf(item, stem);
    receipts.set(`${stem} ${submitted}`, receipt);
    if (!receipt.username) continue;
    signed.set(stem, receipt);
    words.add(word);
  }
  const ours = named.filter(({ word }) => words.has(word));

  // Both an assignment's title and a username may hold underscores. The title is what all the names start with.
  const titles = Array.from(signed, ([stem, { username = '' }]) => stem.slice(0, -username.length));
  const title = sharedStart([...titles, ...ours.map(({ stem }) => stem)], '_');
  const usernameIn = (stem: string): string => stem.slice(title.length || stem.lastIndexOf('_') + 1);

  return ours.map(({ item, stem, submitted, file, isReceipt }) => {
    const { username: id = usernameIn(stem), name = id } = signed.get(stem) ?? {};
    const values = receipts.get(`${stem} ${submitted}`)?.values ?? [];
    const original = win32.basename(values[values.lastIndexOf(item.name.normalize()) - 1] ?? '');
    const student = { name, platform: 'blackboard', id, submitted } as const;
    return { item, owner: id, student, file: original || file, isReceipt };
  });
}

// Brightspace's download: a folder for each attempt, called `1001-555 - Full Name - Oct 1, 2026 1130 AM`, or loose files
// with ` - name.ext` after that. The numbers are the user's or the group's, and the assignment's. A site may put a
// username, a student number or a group before the name. The time is in the format of whoever downloaded it.
import type { DownloadItem } from './entries.js';
import type { PlatformItem } from './submission.js';

/** The id, the name, the date, the time of day, and then a file's name or the ending of a zip of the folder. */
const NAMED =
  /^(\d+)-\d+ - (.+?) ?- ((?:(?! - ).)*?\d{4}(?:(?! - ).)*?),?\s(\d\d?(?:[:_.h]|\sh\s)?\d\d(?:\s?[ap]\.?\s?m\.?)?)(?: - (.+)|\.\w+)?$/i;
const YEAR_FIRST = /^(\d{4})\D?(\d\d)\D?(\d\d)$/;
/** The languages in which a month's name is understood. */
const LOCALES = ['en', 'fr', 'es', 'pt', 'nl', 'de', 'sv', 'da'];

let monthNames: readonly string[][] | undefined;

/** From 0, for a month's name or the start of one. It is -1 unless exactly one month is meant. */
function monthOf(word: string): number {
  monthNames ??= Array.from({ length: 12 }, (_, month) =>
    LOCALES.flatMap((locale) =>
      (['long', 'short'] as const).map((style) =>
        new Date(2000, month).toLocaleString(locale, { month: style }).toLowerCase(),
      ),
    ),
  );
  const fits = monthNames.map((names) => names.some((name) => name.startsWith(word.toLowerCase())));
  return fits.indexOf(true) === fits.lastIndexOf(true) ? fits.indexOf(true) : -1;
}

/** The year, the month from 0 and the day. `1-10-2026` gives none, since it could be in either order. */
function dateOf(text: string): [number, number, number] | undefined {
  const [, year, month, day] = YEAR_FIRST.exec(text) ?? [];
  if (year) return [Number(year), Number(month) - 1, Number(day)];
  const named = text
    .match(/\p{L}{3,}/gu)
    ?.map(monthOf)
    .findLast((found) => found !== -1);
  const [first, second] = (text.match(/\d+/g) ?? []).map(Number).sort((a, b) => b - a);
  return named === undefined || !second ? undefined : [first, named, second];
}

function timeOf(dateText: string, clock: string): number | undefined {
  const date = dateOf(dateText.normalize());
  const digits = Number(clock.replace(/\D/g, ''));
  const [hour, minute] = [Math.floor(digits / 100), digits % 100];
  const hourOfDay = /m/i.test(clock) ? (hour % 12) + (/p/i.test(clock) ? 12 : 0) : hour;
  return date && new Date(...date, hourOfDay, minute).getTime();
}

export function brightspaceUploads(items: readonly DownloadItem[]): PlatformItem[] {
  return items.flatMap((item) => {
    const [, id, name, date, clock, file = ''] = NAMED.exec(item.name) ?? [];
    if (!id) return [];
    const student = { name, platform: 'brightspace', id, submitted: timeOf(date, clock) } as const;
    return { item, owner: id, student, file, attempt: `${date} ${clock}` };
  });
}

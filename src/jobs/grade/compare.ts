// Gathers the programs that are compared for copying: every upload in the record, and those of other classes.
import { join } from 'node:path';
import { statOf } from '../../batch/paths.js';
import { enrolled, type StudentMark } from '../../grade/gradebook.js';
import { MarksRecord, RECORD } from '../../grade/record/record.js';
import { byStudent, keepFiles, keptFiles } from '../../grade/record/uploads.js';
import { RESULTS } from '../../grade/reports/write.js';
import { type Comparable, findSimilar, type Similarity } from '../../grade/similarity/similar.js';
import { sourcesOf } from '../../grade/similarity/sources.js';
import { openClass } from '../../grade/submissions/class.js';
import { loadFiles } from '../../grade/submissions/load.js';
import { badOption } from '../../options/option.js';
import type { SubmittedFile } from '../../programs/files.js';
import { InputError } from '../../puzzle/errors.js';

/** A program from another class, kept in this record. */
export interface Outsider {
  readonly name: string;
  readonly file: string;
}

type Programs = AsyncIterable<{ name: string; files: readonly SubmittedFile[] }>;

async function* programsInMarks(path: string): Programs {
  const record = new MarksRecord(path, '').load();
  const uploads = byStudent(record.all('upload'));
  for (const { name, upload } of enrolled(record))
    for (const { file } of uploads.get(upload.student) ?? []) if (file) yield { name, files: keptFiles(record, file) };
}

async function* programsInClass(path: string, extensions: readonly string[]): Programs {
  const { submissions, close } = await openClass(path, {
    single: false,
    testNames: [],
    skipped: [],
    extensions,
    allowsAnyNames: true,
  });
  try {
    for (const { name, entries } of submissions) {
      const files = await loadFiles(entries).catch((error) =>
        error instanceof InputError ? [] : Promise.reject(error),
      );
      yield { name, files };
    }
  } finally {
    close();
  }
}

/** Keeps the sources of another class, or of its marks folder. Each name starts with `label`. */
export async function readOutsiders(
  record: MarksRecord,
  path: string,
  label: string,
  extensions: readonly string[],
): Promise<Outsider[]> {
  const isMarks = [join(RECORD, 'length'), RESULTS].some((name) => statOf(join(path, name)));
  const outsiders: Outsider[] = [];
  for await (const { name, files } of isMarks ? programsInMarks(path) : programsInClass(path, extensions)) {
    const sources = files.filter((file) => sourcesOf([file], extensions).length > 0);
    if (sources.length > 0) outsiders.push({ name: `${label}/${name}`, file: keepFiles(record, sources) });
  }
  if (outsiders.length > 0) return outsiders;
  const remedy = isMarks
    ? "earlier releases kept none, so give that class's download"
    : 'give a class or its marks folder';
  throw badOption('compare', `${path} holds no programs; ${remedy}`);
}

export function compareClass(
  record: MarksRecord,
  marks: readonly StudentMark[],
  given: { starter: readonly SubmittedFile[]; outsiders: readonly Outsider[]; extensions: readonly string[] },
  signal: AbortSignal,
): Promise<Similarity> {
  const uploads = byStudent(record.all('upload'));
  const ours = marks.flatMap(({ name, student, basis }): Comparable[] => {
    const counting = record.event<'upload'>(basis.upload);
    const works = new Map([...(uploads.get(student) ?? []), counting].map((upload) => [upload.work, upload]));
    return [...works.values()].flatMap((upload) => {
      const { file } = upload;
      return file ? { name, owner: student, isEarlier: upload !== counting, load: () => keptFiles(record, file) } : [];
    });
  });
  const theirs = given.outsiders.map(({ name, file }) => ({
    name,
    owner: `outside ${name}`,
    isOutside: true,
    load: () => keptFiles(record, file),
  }));
  const byKey = new Map(marks.map((mark) => [mark.student, mark]));
  const migrated = record
    .all('pairs')
    .flatMap(({ pairs }) => pairs)
    .filter(({ students }) => students.some((student) => byKey.get(student)?.outdated === 'migrated'))
    .map(({ students, shares }) => ({
      sides: students.map((owner, side) => ({ owner, name: byKey.get(owner)?.name ?? owner, share: shares[side] })),
    }));
  return findSimilar([...ours, ...theirs], { ...given, known: migrated }, signal);
}

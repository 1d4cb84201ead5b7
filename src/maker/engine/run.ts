// A project as the command would be given it: a few lists, the files that they name, and settings. The maker reads those
// just as the command does, so the two make the same book.

import type { Assets } from '../../draw/assets.js';
import { phrase, type Wording } from '../../draw/wording/phrase.js';
import { type Problem, problemOf, UsageError } from '../../puzzle/errors.js';
import { foldedName, slugOf } from '../../puzzle/file-names.js';
import type { Message } from '../../puzzle/message.js';
import { activeSeed, correctedRows, type Project, type Setting, settingKey, type Upload } from '../project.js';
import { readSources, type ThemeJson, themeJson } from './cards.js';
import { controlsFor } from './controls.js';
import { notDropped, ProjectFiles } from './files.js';

export interface Download {
  readonly name: string;
  readonly label: string;
  readonly content: Uint8Array | string;
  /** It is one of the files from which the command makes the same again. */
  readonly isPart?: boolean;
}

export interface Made {
  readonly downloads: readonly Download[];
  readonly lock?: string;
}

export type OnProgress = (done: number, total: number) => void;

/** What is ready to be looked at or made. */
export interface Draft {
  readonly summary: string;
  /** The page to show first, and others that are worth a jump, each from 0. */
  readonly first: number;
  readonly marks: readonly (readonly [label: string, page: number])[];
  readonly pages: number;
  labelOf(page: number): string;
  /** An SVG picture, or a playable page. */
  show(page: number): Promise<string>;
}

/** A result, unless there are problems. */
export interface Outcome<Result> {
  readonly result?: Result;
  readonly warnings: readonly Message[];
  readonly problems: readonly Problem[];
}

const LIST_NAME = /^words(?:-\d+)?\.json(?::\d+)?: /;

function withoutListName(message: Message): Message {
  if (typeof message === 'string') return message.replace(LIST_NAME, '');
  const end = message.findIndex((part) => typeof part !== 'string');
  return [withoutListName(message.slice(0, end).join('')) as string, ...message.slice(end)];
}

export class Run {
  readonly files: ProjectFiles;
  private readonly given: Readonly<Record<string, Setting>>;
  /** What the names of its downloads start with. */
  readonly stem: string;

  constructor(
    readonly project: Project,
    assets: Assets,
  ) {
    const { kind, settings, attachments } = project;
    this.files = new ProjectFiles(attachments, assets);
    const given = controlsFor(kind).flatMap(({ name, mayBeFile }) => {
      const value = settings[settingKey(kind, name)];
      const located = (text: string): string => (mayBeFile ? this.files.beside('', text) : text);
      if (value === undefined) return [];
      return [
        [name, typeof value === 'string' ? located(value) : typeof value === 'object' ? value.map(located) : value],
      ];
    });
    this.given = { ...Object.fromEntries(given), seed: activeSeed(project) };
    const title = String(settings.title ?? '').replaceAll('{n}', '');
    this.stem = /[\p{L}\p{N}]/u.test(title) ? slugOf(title) : kind === 'picture' || kind === 'page' ? 'puzzles' : kind;
  }

  /** By the option's name. Unless the user says otherwise, clues are printed if most words have one. */
  async settings(): Promise<Readonly<Record<string, Setting>>> {
    const { sources } = this.project;
    const rows = (await readSources(sources))
      .flatMap(({ cards }, index) => cards.flatMap((card) => correctedRows(sources[index], card)))
      .filter(({ word }) => word.trim() !== '');
    const hasClues = 2 * rows.filter(({ clue }) => clue.trim() !== '').length > rows.length;
    return { ...(hasClues && { list: 'clues' }), ...this.given };
  }

  /** Adds the corrected lists to the files, and gives their names. Finished puzzles stay in their own files. */
  async writeLists(wording: Wording, hasPictures: boolean): Promise<string[]> {
    const { sources } = this.project;
    const readings = await readSources(sources);
    const { beside, exists } = this.files;
    const located = ({ title = phrase(wording, 'title'), picture, shape, ...rest }: ThemeJson): ThemeJson => {
      if (hasPictures && picture && !exists(picture)) throw notDropped(picture);
      return {
        title,
        picture: hasPictures && picture ? beside('', picture) : undefined,
        shape: shape && beside('', shape),
        ...rest,
      };
    };
    const lists: (Upload | ThemeJson[])[] = [];
    for (const [index, { cards, problem }] of readings.entries()) {
      if (problem) throw new UsageError('a list could not be read yet; see what is said about it under Words');
      const themes = cards.flatMap((card) => themeJson(sources[index], card) ?? []).map(located);
      const last = lists.at(-1);
      if (cards[0]?.isFinished) lists.push(sources[index]);
      else if (Array.isArray(last)) last.push(...themes);
      else if (themes.length > 0) lists.push(themes);
    }
    if (lists.length === 0) throw new UsageError('there are no words yet; type some under Words', { code: 'no-input' });
    return lists.map((list) =>
      this.add(
        Array.isArray(list) ? { id: '', name: 'words.json', content: `${JSON.stringify(list, null, 1)}\n` } : list,
      ),
    );
  }

  /** Runs `work`. Messages do not name the lists that the maker wrote, which the user has never seen. */
  async outcomeOf<Result>(work: () => Promise<Result>): Promise<Outcome<Result>> {
    const { warnings, problems: faults } = this.files;
    let problems = faults;
    const result = await work().catch((error) => {
      // After faults in the lists, the error only counts them.
      if (faults.length === 0) problems = [problemOf(error)];
      return undefined;
    });
    return {
      result: problems.length > 0 ? undefined : result,
      warnings: warnings.map(withoutListName),
      problems: problems.map((problem) =>
        LIST_NAME.test(`${problem.file}: `) ? { ...problem, file: undefined, line: undefined } : problem,
      ),
    };
  }

  /** Under a name that is in no folder and that no other file has. */
  private add(list: Upload): string {
    const wanted = list.name.replace(/^.*\//, '').replace(/\.lock$/i, '.jsonl');
    const isTaken = (name: string): boolean =>
      this.files.uploads.some((other) => foldedName(other.name) === foldedName(name));
    let name = wanted;
    for (let number = 2; isTaken(name); number++) name = wanted.replace(/(\.[^.]*)?$/, `-${number}$1`);
    this.files.uploads.push({ ...list, name });
    return name;
  }
}

// Matches submissions to the people on a class list. A submission that could belong to two people is matched to
// neither.
import { indexBy } from './names.js';
import { platformOf } from './platforms.js';
import { ownName, type Student } from './submission.js';

export interface Person {
  readonly name: string;
  readonly id?: string;
  /** Whose id it is. An id without a platform may be any. */
  readonly platform?: Student['platform'];
  /** Logins, e-mail addresses and the school's own ids. */
  readonly aliases: readonly string[];
  /**
   * The cells that may name the person's group. The right column is found by comparing them with the submissions'
   * names.
   */
  readonly groups?: readonly string[];
  /** What Moodle calls everyone under anonymous marking, such as `Participant`. */
  readonly anonymous?: string;
}

type Lookup<T> = (key: string) => readonly T[];

/** Letters that Unicode does not split into a plain one and an accent. */
export const PLAIN_LETTERS: Readonly<Record<string, string>> = {
  ß: 'ss',
  æ: 'ae',
  œ: 'oe',
  ø: 'o',
  ł: 'l',
  đ: 'd',
  ı: 'i',
};
const EXTENSION = /(?:\.tar)?\.[a-z][\w+]*$/i;
/** What joins a group or a number to the name of whoever handed the work in: `Group 1 - Ann Lee`. */
const BEFORE_NAME = ' - ';
/** What Moodle drops from a group's name to make a folder's. */
const NOT_IN_FOLDER = /&?amp;|[&<>"`|':\\/]/g;

function wordsOf(name: string): string[] {
  const plain = name
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\p{Mn}'’]/gu, '')
    .replace(/\P{ASCII}/gu, (letter) => PLAIN_LETTERS[letter] ?? letter);
  return plain.match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
}

/** The words in any order, and run together from each word on: `Ann Lee` is also `leeann`. */
function nameKeys(name: string): string[] {
  const words = wordsOf(name);
  const joined = words.map((_, from) => [...words.slice(from), ...words.slice(0, from)].join(''));
  return [words.toSorted().join(' '), ...joined];
}

function aliasKeys(alias: string): string[] {
  return [alias, alias.split('@')[0]].map((text) => wordsOf(text).join(''));
}

function groupKey(name: string): string {
  return name
    .normalize()
    .replace(NOT_IN_FOLDER, '')
    .replace(/[\s_]+/g, ' ')
    .trim();
}

function indexed<T>(items: readonly T[], keysOf: (item: T) => readonly string[]): Lookup<T> {
  const index = indexBy(items, keysOf);
  return (key) => (key && index.get(key)) || [];
}

/** The members of each group, by the column that names the most submissions. */
function groupsOf<T extends Person>(people: readonly T[], students: readonly Student[]): Lookup<T> {
  const names = students.map((student) => groupKey(ownName(student)));
  const columns = (people[0]?.groups ?? []).map((_, at) =>
    indexed(people, ({ groups }) => [groupKey(groups?.[at] ?? '')]),
  );
  if (columns.length === 1) return columns[0];
  // A column of markers may name someone who also handed in.
  const personal = new Set(people.map(({ name }) => groupKey(name)));
  const named = columns.map(
    (members) => names.filter((name) => !personal.has(name) && members(name).length > 0).length,
  );
  return columns[named.lastIndexOf(Math.max(1, ...named))] ?? (() => []);
}

function namesAgree(student: Student, { name, anonymous = '' }: Person): boolean {
  const given = wordsOf(ownName(student));
  const holds = (words: string[], part: string[]): boolean =>
    part.length > 0 && part.every((word) => words.includes(word));
  return holds(given, wordsOf(name)) || holds(wordsOf(name), given) || holds(given, wordsOf(anonymous));
}

/** Whether the same id makes the same person. An internal one needs the name too, if the list gives names. */
function isMeantById(student: Student, person: Person): boolean {
  if (person.platform && person.platform !== student.platform) return false;
  return platformOf(student)?.ids !== 'internal' || person.name === person.id || namesAgree(student, person);
}

/**
 * Finds people by what follows an assignment's name, as in `word-search-alice` and `hw3_alice.py`. A login may have a
 * hyphen too, so the assignment's name is the one start with which the most people are found.
 */
function afterPrefix<T>(names: readonly string[], find: Lookup<T>): Lookup<T> {
  const prefixesOf = (name: string): string[] =>
    Array.from(name.matchAll(/[-_ ]+/g), ({ index, 0: separator }) => name.slice(0, index + separator.length));
  const finding = indexBy(names, (name) =>
    prefixesOf(name).filter((start) => find(name.slice(start.length)).length > 0),
  );
  const [[prefix] = []] = [...finding].sort(([a, one], [b, other]) => other.length - one.length || a.length - b.length);
  // A start that few have is more likely someone's first name.
  const isUsual = prefix !== undefined && 2 * names.filter((name) => name.startsWith(prefix)).length > names.length;
  return (name) => (isUsual && name.startsWith(prefix) ? find(name.slice(prefix.length)) : []);
}

/** For each student, the one person who is meant, or the members of the group, or no one. */
export function peopleOf<T extends Person>(people: readonly T[], students: readonly Student[]): (readonly T[])[] {
  const inGroup = groupsOf(people, students);
  const inTeam = indexed(people, ({ groups = [] }) => (groups.length === 1 ? [wordsOf(groups[0]).join('')] : []));
  const withId = indexed(people, ({ id }) => [id ?? '']);
  const withAlias = indexed(people, ({ aliases }) => aliases.flatMap(aliasKeys));
  const withName = indexed(people, ({ name }) => nameKeys(name));
  const called = (name: string): T[] => {
    const [sorted, joined = ''] = nameKeys(name);
    return [...new Set([...withName(sorted), ...withName(joined), ...withAlias(joined)])];
  };
  const only = (found: readonly T[]): readonly T[] => (found.length === 1 ? found : []);
  /** The name of a file or folder, where no platform has taken the student's name out of it. */
  const stemOf = (student: Student): string =>
    (platformOf(student)?.knownBy ?? 'name') === 'name' ? ownName(student).replace(EXTENSION, '') : '';
  const afterAssignment = afterPrefix(students.map(stemOf).filter(Boolean), (rest) => {
    const team = inTeam(wordsOf(rest).join(''));
    return team.length > 0 ? team : only(called(rest));
  });

  const one = (student: Student, email = ''): readonly T[] => {
    const { id = '', platform } = student;
    const name = ownName(student);
    const mayBe = (person: T): boolean => !id || !person.id || person.platform !== platform;
    const clues = [
      withId(id).filter((person) => isMeantById(student, person)),
      platformOf(student)?.ids === 'alias' ? withAlias(aliasKeys(id)[0]) : [],
      withAlias(aliasKeys(email)[0]),
      called(name).filter(mayBe),
      called(stemOf(student)),
      // A login or a number beside the name, as in `alee Ann Lee`.
      [...new Set(name.split(/[\s_]+/).flatMap((word) => withAlias(aliasKeys(word)[0])))].filter(
        (person) => mayBe(person) && wordsOf(person.name).every((word) => wordsOf(name).includes(word)),
      ),
      called(name.split(BEFORE_NAME).at(-1) ?? '').filter(mayBe),
    ];
    const found = clues.find((candidates) => candidates.length > 0);
    return found ? only(found) : afterAssignment(stemOf(student));
  };

  return students.map((student) => {
    if (student.members)
      return student.members.flatMap((member) => one({ ...member, platform: student.platform }, member.email));
    const names = [ownName(student), ownName(student).split(BEFORE_NAME)[0]];
    const group = names.map((name) => inGroup(groupKey(name))).find(({ length }) => length > 0) ?? [];
    return group.length > 0 || student.isGroup ? group : one(student);
  });
}

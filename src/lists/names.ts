// The names that people give to a list and to a table's columns.
import { type Line, retyped } from '../text/lines.js';

const LIST_NAME =
  '(?:the |your |hidden |find |these |search |list of )*words?(?: ?list| bank| to find| are)?|find|(?:search|look) for';
const LIST_LABEL = new RegExp(`^[-=*_ ]*(?:${LIST_NAME})(?: \\(\\d+\\))?[-=*_ :]*$`, 'i');
const LIST_PREFIX = new RegExp(`^\\s*(?:${LIST_NAME}) ?:[\\s;,]*(?=\\S)`, 'i');
const LONGEST_LABEL = 200;

/** The fields of JSON that hold a list, in order of preference, in lower case and without `_`. */
export const LIST_FIELDS: readonly string[] = ['words', 'wordlist', 'wordbank', 'wordstofind', 'wordstosearchfor'];

/** Matches a whole header, which may end in a colon, or in the star of a required field. */
function header(names: string): RegExp {
  return new RegExp(`^(?:${names.replaceAll(' ', '[ _]')}) ?[:*]?$`, 'i');
}

const WORD_COLUMN = header(
  'words?|word ?list|hidden words?|search words?|phrases?|terms?|answers?|entry|entries|keywords?|vocab(?:ulary)?|mots?|wort|wörter|palabras?|parol[ae]|palavras?|woord(?:en)?|слов[оа]',
);
const THEME_COLUMN = header(
  '(?:puzzle )?(?:themes?|topics?|titles?|categor(?:y|ies))|(?:puzzle|theme|list)(?: name)?|thème|thema|tema|тема|θέμα',
);
/** The best names first. */
export const CLUE_COLUMNS: readonly RegExp[] = [
  header('clues?|pistas?|indices?|hinweise?|indizio?|dicas?|подсказк[аи]'),
  header('hints?|d[eé]finitions?|definici[oó]n|definizione|definição|definitie|определение|questions?'),
  header('meanings?|significado|significato|bedeutung|betekenis|значение|descriptions?'),
];
const SETTING_COLUMNS = {
  difficulty: header('difficulty(?: ?level)?|level'),
  shape: header('shape|mask'),
  message: header('(?:(?:hidden|secret) ?)?message'),
  chapter: header('chapter(?: title| name)?|cap[ií]tulo|chapitre|kapitel|capitolo|hoofdstuk|глава'),
  text: header('te[kx]s?t[eo]?|testo|текст|passage|verse|scripture|story|(?:fun )?fact|quot(?:e|ation)'),
  picture: header('picture|illustration|image'),
} as const;
const REMARK_COLUMN = header('translations?|examples?(?: usage| sentences?)?|sentences?|remarks?|comments?|notes|tags');
/** Beside a text, where it comes from. */
export const CREDIT_COLUMN: RegExp = header('references?|citation|source|author|attribution');
export const ROW_NUMBER_COLUMN = /^(?:#|id|no\.?|nr\.?|number|index)?$/i;
/** The two sides of a flashcard, apart from the names of languages. */
const SIDE_COLUMN = header('front|back|singular|plural|source|target');
const LANGUAGES: readonly string[] =
  'ar bg ca cs cy da de el en es fa fi fr ga he hi hr hu id it ja ko la nl no pl pt ro ru sk sv sw th tl tr uk vi zh'.split(
    ' ',
  );
const NAMING_LANGUAGES: readonly string[] = ['en', 'es', 'de', 'fr', 'it', 'pt', 'nl', 'ru'];

/** The same for `Sea life` and `Sea-Life.`, which are one theme or one chapter. */
export function nameKey(name: string): string {
  return name
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[\s.,;:_-]/g, '');
}

export function namesWordColumn(name: string): boolean {
  return WORD_COLUMN.test(name);
}

export function namesThemeColumn(name: string): boolean {
  return THEME_COLUMN.test(name);
}

export type Setting = keyof typeof SETTING_COLUMNS;

/** A setting is what a column gives to a whole theme, and not to each word. */
export function settingNamed(name: string): Setting | undefined {
  return (Object.keys(SETTING_COLUMNS) as Setting[]).find((setting) => SETTING_COLUMNS[setting].test(name));
}

export function namesClueColumn(name: string): boolean {
  return CLUE_COLUMNS.some((pattern) => pattern.test(name));
}

/** Such a column is about the words, and holds none to find. */
export function describesWords(name: string): boolean {
  return namesClueColumn(name) || REMARK_COLUMN.test(name);
}

let languageNames: ReadonlySet<string> | undefined;

function namesOfLanguages(): Set<string> {
  const namer = (locale: string): Intl.DisplayNames => new Intl.DisplayNames(locale, { type: 'language' });
  const namers = NAMING_LANGUAGES.map(namer);
  const names = LANGUAGES.flatMap((tag) => [tag, ...[namer(tag), ...namers].map((each) => each.of(tag) ?? tag)]);
  return new Set(names.map((name) => name.toLowerCase()));
}

/** Whether these headers are those of flashcards, such as `French` and `English`. */
export function namesSides(names: readonly string[]): boolean {
  languageNames ??= namesOfLanguages();
  return names.filter((name) => SIDE_COLUMN.test(name) || languageNames?.has(name.toLowerCase())).length > 1;
}

/** A line that only announces what follows, such as `Words:` or `Fruit:`. */
export function isLabel({ text }: Line): boolean {
  return /[:：][*_]*$/.test(text.slice(-LONGEST_LABEL));
}

export function namesTheList({ text }: Line): boolean {
  return text.length < LONGEST_LABEL && LIST_LABEL.test(text) && !/^find$/i.test(text);
}

/** `Words: CAT, DOG` as `CAT, DOG`; any other line as it is. */
export function withoutListPrefix(line: Line): Line {
  const prefix = LIST_PREFIX.exec(line.text.slice(0, LONGEST_LABEL))?.[0];
  return prefix === undefined ? line : retyped(line, line.text.slice(prefix.length));
}

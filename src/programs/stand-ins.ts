// Stand-ins for what C and C++ programs take from Windows and its compilers: the console, and Microsoft's own forms of
// library functions. `scanf_s` was checked against Microsoft's reference; the rest could not be tried on Windows.
import type { SubmittedFile } from './files.js';
import { edited } from './mend.js';

/** Searched after every other folder of headers. */
export const WINDOWS_FOLDER = './.windows';
/** Included ahead of each source. */
export const STAND_INS: string = `${WINDOWS_FOLDER}/.stand-ins.h`;

/** These are given as empty files, since what programs use of them is among the stand-ins. */
const HEADER =
  /(?<=^[ \t]*#[ \t]*include[ \t]*[<"])(?:conio|windows|dos|io|process|direct|tchar|sdkddkver|stdafx|pch)\.h(?=[>"])/gim;

const COLOURS = Object.entries({ BLUE: 1, GREEN: 2, RED: 4, INTENSITY: 8 }).flatMap(([name, bit]) => [
  [`FOREGROUND_${name}`, String(bit)],
  [`BACKGROUND_${name}`, String(16 * bit)],
]);

/** They change how the console looks, or wait for a person, and so do nothing here. */
const IDLE = [
  ...['Sleep', '_sleep', 'delay', 'Beep', 'clrscr', 'gotoxy', 'textcolor', 'textbackground', 'kbhit', '_kbhit'],
  ...['SetConsoleTextAttribute', 'SetConsoleCursorPosition', 'SetConsoleTitle', 'SetConsoleTitleA'],
  ...['SetConsoleOutputCP', 'SetConsoleCP', 'SetConsoleMode', 'GetConsoleMode', 'GetStdHandle'],
];

/** By the name that a program uses, the macro's parameters and body. */
const MACROS: Readonly<Record<string, string>> = {
  ...Object.fromEntries(IDLE.map((name) => [name, '(...) 0'])),
  ...Object.fromEntries(['getch', '_getch', 'getche', '_getche'].map((name) => [name, '() win_getch()'])),
  ...Object.fromEntries(COLOURS.map(([name, value]) => [name, ` ${value}`])),
  HANDLE: ' void *',
  WORD: ' unsigned short',
  DWORD: ' unsigned int',
  BOOL: ' int',
  TRUE: ' 1',
  FALSE: ' 0',
  COORD: ' struct win_coord',
  __int64: ' long long',
  errno_t: ' int',
  _TCHAR: ' char',
  _tmain: ' main',
  gets: '(line) win_gets(line, 1 << 30)',
  gets_s: '(...) WIN_THIRD(__VA_ARGS__, win_gets(__VA_ARGS__), win_gets(__VA_ARGS__, 1 << 30), )',
  scanf_s: '(...) win_scanf(stdin, __VA_ARGS__)',
  fscanf_s: ' win_scanf',
  sscanf_s: '(text, ...) win_sscanf(text, __VA_ARGS__)',
  printf_s: ' printf',
  fprintf_s: ' fprintf',
  fopen_s: '(file, name, mode) (!(*(file) = fopen(name, mode)))',
  strcpy_s: '(to, ...) (strcpy(to, WIN_THIRD(__VA_ARGS__, WIN_SECOND(__VA_ARGS__, ), __VA_ARGS__, )), 0)',
  strcat_s: '(to, ...) (strcat(to, WIN_THIRD(__VA_ARGS__, WIN_SECOND(__VA_ARGS__, ), __VA_ARGS__, )), 0)',
  strtok_s: ' strtok_r',
  strnlen_s: ' strnlen',
  _strdup: ' strdup',
  _countof: '(array) (sizeof(array) / sizeof(*(array)))',
  ...Object.fromEntries(['stricmp', '_stricmp', 'strcmpi', '_strcmpi'].map((name) => [name, ' strcasecmp'])),
  ...Object.fromEntries(['strupr', '_strupr'].map((name) => [name, '(text) win_map(text, toupper)'])),
  ...Object.fromEntries(['strlwr', '_strlwr'].map((name) => [name, '(text) win_map(text, tolower)'])),
  ...Object.fromEntries(['strrev', '_strrev'].map((name) => [name, ' win_reverse'])),
};

/** Microsoft's `scanf_s` takes a size after each string or character, which is dropped before `scanf` is called. */
const FUNCTIONS = String.raw`#include <ctype.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#define WIN_SECOND(a, b, ...) b
#define WIN_THIRD(a, b, c, ...) c
#define WIN_TARGETS(t) t[0], t[1], t[2], t[3], t[4], t[5], t[6], t[7], t[8], t[9], t[10], t[11]
struct win_coord { short X, Y; };
static char *win_gets(char *line, int room) {
  if (!fgets(line, room, stdin)) return 0;
  line[strcspn(line, "\n")] = 0;
  return line;
}
static int win_getch(void) {
  int key, next;
  do key = getchar(); while (key == '\n');
  if (key != EOF && (next = getchar()) != '\n') ungetc(next, stdin);
  return key == EOF ? '\r' : key;
}
static char *win_map(char *text, int (*change)(int)) {
  char *at;
  for (at = text; *at; at++) *at = (char)change((unsigned char)*at);
  return text;
}
static char *win_reverse(char *text) {
  char *left = text, *right = text + strlen(text), held;
  while (right - left > 1) held = *left, *left++ = *--right, *right = held;
  return text;
}
static void win_targets(const char *format, va_list given, void **targets) {
  int count = 0;
  while (count < 12 && (format = strchr(format, '%'))) {
    int isSkipped = *++format == '*';
    format += strspn(format, "*0123456789hlLjzt");
    if (*format != '%' && !isSkipped) {
      targets[count++] = va_arg(given, void *);
      if (strchr("cs[", *format)) va_arg(given, unsigned);
    }
    if (*format) format++;
  }
}
static int win_scanf(FILE *file, const char *format, ...) {
  void *targets[12] = {0};
  va_list given;
  va_start(given, format), win_targets(format, given, targets), va_end(given);
  return fscanf(file, format, WIN_TARGETS(targets));
}
static int win_sscanf(const char *text, const char *format, ...) {
  void *targets[12] = {0};
  va_list given;
  va_start(given, format), win_targets(format, given, targets), va_end(given);
  return sscanf(text, format, WIN_TARGETS(targets));
}
`;

/** Whether the code has a function, a macro, a type or a variable of its own by this name. */
function defines(code: string, name: string): boolean {
  const declared = `\\b(?:define|void|int|char|bool|long|string|struct|class|enum)[\\s*&]+${name}\\b`;
  const named = `(?:\\btypedef\\b[^;]{0,200}|\\}\\s*)\\b${name}\\s*(?:\\[[^;]*)?;|\\benum\\b[^;]{0,200}\\b${name}\\b`;
  return new RegExp(`${declared}|${named}`).test(code);
}

/**
 * A `getch` whose key is not used, or has to be Enter, only waits for a person. Here it would take a letter of the
 * input.
 */
export function withoutPauses(file: SubmittedFile): SubmittedFile {
  const call = String.raw`\b_?getche?\s*\(\s*\)`;
  const pause = new RegExp(
    String.raw`(?<=(?:^|[;{}])[ \t]{0,40})${call}(?=\s*;)|${call}(?=[\s)]*!=\s*(?:13|'\\r'))`,
    'gm',
  );
  return /\.[ch](?:pp|c|xx)?$/i.test(file.path) ? edited(file, (text) => text.replace(pause, '13')) : file;
}

/** Whether the code was written for Windows. */
export function isForWindows(code: string): boolean {
  return code.search(HEADER) >= 0 || /\b(?:\w+f|fopen|gets|str\w+)_s\s*\(|system\s*\(\s*"(?:pause|cls)"/i.test(code);
}

/** The headers that the code includes, and `STAND_INS` for the names that it uses, if it uses any. */
export function windowsFiles(code: string, bare: string): SubmittedFile[] {
  const names = new Set(bare.match(/\w+/g));
  const headers = [...new Set(code.match(HEADER))];
  // A name in capitals comes only from a header, so without one it is the program's own.
  const isOffered = (name: string): boolean => headers.length > 0 || /[a-z]/.test(name);
  const macros = Object.entries(MACROS)
    .filter(([name]) => names.has(name) && isOffered(name) && !defines(bare, name))
    .map(([name, body]) => `#define ${name}${body}\n`);
  // On Windows the real headers are found. They must come before the macros, which would spoil them.
  const included = headers.filter((name) => !/^(?:stdafx|pch)/i.test(name)).map((name) => `#include <${name}>\n`);
  return [
    ...headers.map((name) => ({ path: `${WINDOWS_FOLDER}/${name}`, bytes: new Uint8Array() })),
    ...(macros.length > 0
      ? [{ path: STAND_INS, bytes: Buffer.from([...included, FUNCTIONS, ...macros].join('')) }]
      : []),
  ];
}

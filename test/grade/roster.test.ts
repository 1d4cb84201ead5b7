import { describe, expect, test } from 'vitest';
import { absentFrom, readRoster } from '../../src/grade/submissions/roster.js';
import { readTable } from '../../src/text/csv.js';

const rosterOf = (text) => readRoster(Buffer.from(text));

test("a table's line ends may be mixed, and those within a cell are kept", () => {
  expect(readTable(Buffer.from('a,"b"\r\n"c\r\nd",5"\n\re,"f"\rg,h\r\n')).rows).toEqual([
    { line: 1, cells: ['a', 'b'] },
    { line: 2, cells: ['c\r\nd', '5"'] },
    { line: 5, cells: ['e', 'f'] },
    { line: 6, cells: ['g', 'h'] },
  ]);
});

describe('a roster lists its students and nobody else', () => {
  const TABLE = 'Name,ID,Email\nAnn Lee,1,a@x.edu\nBob Ray,2,b@x.edu\nCy Wu,,\n';
  const LIST = 'Ann Lee\nBob Ray\nCy Wu\n';

  test.each([
    ['mixed line ends', 'Name,ID\r\nAnn Lee,1\r\nBob Ray,2\nCy Wu,3\r'],
    ['a title', `Spring,,\n,,\n${TABLE}`],
    ['titles with known words', `Name,Programming\nStudents,3\n${TABLE}`],
    ['a title with other signs', `Programming; spring\n${TABLE}`],
    ['semicolons under a title', `Programming, spring\n${TABLE.replaceAll(',', ';')}`],
    ['footers', `${TABLE}Total,3,\n\n3 rows,,\nExported by: kim\n-----\n`],
    ['a heading on each page', 'Name,ID\nAnn Lee,1\nPage 1 of 2\nName,ID\nBob Ray,2\nCy Wu,3\n'],
    ['comments', `# Spring\n${TABLE}#Di Ng,4,d@x.edu\n`],
    ['numbered rows', '#,Student\n1,Ann Lee\n2,Bob Ray\n3,Cy Wu\n'],
    ['a title above one column', `Programming\nName\n${LIST}`],
    ['captions around a bare list', `CS 101\n\n${LIST}\nTotal: 3\n`],
    ['a title above a table without headings', 'Programming,\n\nAnn Lee,1\nBob Ray,2\nCy Wu,3\n'],
    ['no headings, and no address at first', 'Ann Lee,1,\nBob Ray,2,b@x.edu\nCy Wu,3,c@x.edu\n'],
    ['a title in another language', 'Kurs;\nPerson;Adresse\nAnn Lee;a@x.edu\nBob Ray;b@x.edu\nCy Wu;\n'],
  ])('with %s', (_, text) => {
    expect(rosterOf(text).map(({ name }) => name)).toEqual(['Ann Lee', 'Bob Ray', 'Cy Wu']);
  });

  test.each([
    ['Student 1\nStudent 2\n'],
    ['Student 1\n\nStudent 2\n'],
    ['1: Ann Lee\n2: Bob Ray\n'],
    ['name,id\nStudent 1,\nStudent 2,\n'],
    ['Ann\nSid\n'],
    ['Class,Student\nA,Ann Lee\nA,Bob Ray\n'],
    ['Ann Lee,s1001,none\nBob Ray,s1002,b@x.edu\n'],
    ['Page Turner\nCount Basie\n'],
    ['Ann Lee,Student\nBob Ray,Student\n'],
  ])('%j is two people', (text) => {
    expect(rosterOf(text)).toHaveLength(2);
  });
});

describe('work is matched to a roster', () => {
  const BLACKBOARD = Buffer.from(
    `\ufeff"Last Name"\t"First Name"\t"Username"\t"Student ID"\t"Last Access"\t"Availability"
"Lee"\t"Ann"\t"alee"\t"1"\t""\t"Yes"
"Ray"\t"Bob"\t"bray"\t""\t""\t"Yes"
"Ho_PreviewUser"\t"Kim"\t"kho_previewuser"\t""\t""\t"Yes"
`,
    'utf16le',
  );
  const BRIGHTSPACE = `OrgDefinedId,Username,Last Name,First Name,Groups,End-of-Line Indicator
#007,#alee,Lee,Ann,Red,#
#,#bray,Ray,Bob,Red,#
#1001,#cwu,Wu,Cy,,#
`;
  const GITHUB = `"identifier","github_username","github_id","name","group_name"
"Ann Lee","ann","11","",""
"Mary Ho","mary-ann","12","M","Red Team"
"cy@x.edu","","","","Red Team"
`;
  const PLAIN = 'Name,ID,Email\nAnn Lee,1001,alee@x.edu\nBob Ray,1002,bray@x.edu\n';
  const on = (platform, name, id) => ({ platform, name, id });
  const called = (...names) => names.map((name) => ({ name }));

  test.each([
    ['a username', BLACKBOARD, [on('blackboard', 'Annie', 'alee')], ['Ray Bob'], []],
    ['not a namesake', BLACKBOARD, [on('blackboard', 'Ann Lee', 'alee2')], ['Lee Ann', 'Ray Bob'], ['Ann Lee']],
    ['a username in an address', PLAIN, [on('blackboard', 'bray', 'bray')], ['Ann Lee'], []],
    ["not Brightspace's own number", PLAIN, [on('brightspace', 'Jo Do', '1001')], ['Ann Lee', 'Bob Ray'], ['Jo Do']],
    ['that number, where there are no names', '1001\n1002\n', [on('brightspace', 'Jo Do', '1001')], ['1002'], []],
    ['an id with a decimal point', 'Name,ID\nAnn Lee,7.0\n', [on('canvas', 'x', '7')], [], []],
    ['a name', BRIGHTSPACE, [on('brightspace', 'Lee, Ann', '1001')], ['Ray Bob', 'Wu Cy'], []],
    [
      'a name after a login or a number',
      BRIGHTSPACE,
      [on('brightspace', 'bray Bob Ray', '5'), on('brightspace', 'N9 - Cy Wu', '6')],
      ['Lee Ann'],
      [],
    ],
    ['a group', BRIGHTSPACE, [on('brightspace', 'Red - Ann Lee', '5')], ['Wu Cy'], []],
    ['a login', GITHUB, [on('github', 'hw-mary-ann', 'mary-ann')], ['Ann Lee', 'cy@x.edu'], []],
    ["a login after the assignment's name", GITHUB, called('hw-1-mary-ann', 'hw-1-ann'), ['cy@x.edu'], []],
    ['not the end of a login', GITHUB, called('hw-mary-ann', 'hw-cy', 'hw-jo-ann'), ['Ann Lee'], ['hw-jo-ann']],
    ['a team', GITHUB, called('hw-red-team'), ['Ann Lee'], []],
    ["a name after the assignment's", PLAIN, called('hw3_alee.py', 'hw3_ray_bob.zip'), [], []],
  ])('by %s', (_, text, students, absent, strangers) => {
    const found = absentFrom(rosterOf(text), students);
    expect([found.absent, found.strangers].map((all) => all.map(({ name }) => name))).toEqual([absent, strangers]);
  });
});

import { strFromU8, unzipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { feedbackZip, filledWorksheet } from '../../src/grade/reports/exports.js';
import { absentFrom, readRoster } from '../../src/grade/submissions/roster.js';
import { readWorksheet } from '../../src/grade/submissions/worksheet.js';

const ENGLISH = `Identifier,Full name,Email address,Status,Grade,Maximum Grade,Grade can be changed,Last modified (grade),Feedback comments
Participant 5,Ann Lee,alee@example.edu,Submitted,,20.00,Yes,-,"two
lines, ""quoted"""
Participant 6,Bo_b Öz,boz@example.edu,Submitted,3.00,20.00,Yes,-,
Participant 7,Cy Wu,cwu@example.edu,Submitted,,20.00,No,-,
Participant 8,Di Ng,dng@example.edu,No submission,,20.00,Yes,-,
`;
const GERMAN = `ID,Vollständiger Name,Status,Gruppe,Bewertung,Bestwertung,Bewertung kann geändert werden,Zuletzt geändert
Teilnehmer/in5,Ann Lee,Abgegeben,Rot,,"10,00",Ja,-
Teilnehmer/in6,Bo Öz,Abgegeben,Blau_1,,"10,00",Ja,-
Teilnehmer/in7,Cy Wu,Abgegeben,Blau_1,,"10,00",Ja,-
`;
const sheet = (text, encoding = 'utf8') => readWorksheet(Buffer.from(text, encoding));
const moodle = (name, id, score) => ({ name, id, score, platform: 'moodle' });

describe("Moodle's files", () => {
  const marks = [
    moodle('Ann Lee', '5', 87.5),
    moodle('Bo b Öz', '6', null),
    moodle('Cy Wu', '7', 50),
    moodle('Red', '8', 9),
  ];

  test("only a participant's own open grade is changed", () => {
    expect(filledWorksheet(sheet(`\ufeff${ENGLISH}`), marks)).toEqual({
      csv: ENGLISH.replace('Submitted,,', 'Submitted,17.50,'),
      unmatched: ['Red'],
      missing: ['Di Ng'],
      locked: ['Cy Wu'],
    });
  });

  test("a group's mark goes to its members, not to the participant with its number", () => {
    const { csv, missing } = filledWorksheet(sheet(GERMAN), [moodle('Blau 1', '5', 75)]);
    expect(csv).toBe(GERMAN.replaceAll('Blau_1,,', 'Blau_1,"7,50",'));
    expect(missing).toEqual(['Ann Lee']);
  });

  test.each([
    [';', 'latin1', ''],
    ['\t', 'utf16le', '\ufeff'],
  ])('a sheet saved with %j in %s comes back with commas', (delimiter, encoding, mark) => {
    const saved = GERMAN.replaceAll('"10,00"', '10').replaceAll(',', delimiter).replaceAll('\n', '\r\n');
    expect(filledWorksheet(sheet(mark + saved, encoding), [moodle('Bo Öz', '6', 100)]).csv).toContain(
      'Teilnehmer/in6,Bo Öz,Abgegeben,Blau_1,10.00,10,Ja,-\n',
    );
  });

  test("a marker's own mark does not go to those whom they mark", () => {
    const marked = sheet(GERMAN.replace('Gruppe', 'Bewerter/in').replaceAll('Blau_1', 'Ann Lee'));
    expect(filledWorksheet(marked, [moodle('Ann Lee', '5', 75)]).missing).toEqual(['Bo Öz', 'Cy Wu']);
  });

  test('two marks for one row are both left out', () => {
    const twice = [moodle('Ann Lee', '5', 1), { name: 'alee.py', score: 2 }];
    expect(filledWorksheet(sheet(ENGLISH), twice)).toMatchObject({ csv: ENGLISH, unmatched: ['Ann Lee', 'alee.py'] });
  });

  test.each([
    [ENGLISH.replace('Maximum Grade', 'Scale'), 2, 'scale'],
    [GERMAN.replaceAll('10,00', 'gut\nschlecht'), 2, 'scale'],
    [ENGLISH.replace('Participant 7', 'Participant 6'), 5, 'two rows'],
    ['name,score\na,1\n', 1, 'not a grading worksheet'],
  ])('a sheet that cannot be filled is refused at its line (%#)', (text, line, cause) => {
    expect(() => sheet(text)).toThrow(expect.objectContaining({ line, message: expect.stringContaining(cause) }));
  });

  test("a feedback file has the participant's id after its first underscore", () => {
    const files = unzipSync(feedbackZip(sheet(ENGLISH), [moodle('Bo b Öz', '6', 1), marks[3]], ({ name }) => name));
    expect(Object.entries(files).map(([name, bytes]) => [name, strFromU8(bytes)])).toEqual([
      ['Bo b Öz_6_assignsubmission_file_feedback.txt', 'Bo b Öz'],
    ]);
  });
});

describe('a roster', () => {
  const canvas = (name, id) => ({ name, id, platform: 'canvas' });
  const absences = (text, students) => {
    const { absent, strangers } = absentFrom(readRoster(Buffer.from(text)), students);
    return [absent, strangers].map((people) => people.map(({ name }) => name));
  };
  const GRADEBOOK = `Student,ID,SIS User ID,SIS Login ID,Section,Solver (1)
    Points Possible,,,,,100
"Lee, Ann",103,s1,alee,A,
"Wu, Cy",104,s2,cwu,A,
"Student, Test",999,,abc,A,
`;

  test.each([
    ['Lee, Ann\nJosé Núñez\nCy Wu\n', [canvas('leeann', '1'), { name: 'nunez_jose.zip' }], ['Cy Wu'], []],
    ['103\n104\n', [canvas('leeann', '103')], ['104'], []],
    ['Ann Lee\nLee Ann\n', [canvas('leeann', '1')], ['Ann Lee', 'Lee Ann'], ['leeann']],
    [GRADEBOOK, [canvas('renamed', '103'), canvas('wucy', '555')], ['Wu, Cy'], ['wucy']],
    [GRADEBOOK, [{ name: 'alee.py' }, moodle('Other', '104')], ['Wu, Cy'], ['Other']],
    [ENGLISH, [moodle('Ann Lee', '5'), { name: 'boz.c' }, { name: 'Wu Cy' }], ['Di Ng'], []],
    [
      'First name,Last name,ID number,Email address,Groups\nAnn,Lee,9,a@x.edu,\nCy,Wu,5,c@x.edu,Red\n',
      [moodle('Ann Lee', '5')],
      ['Cy Wu'],
      [],
    ],
    ['Vorname;Nachname;E-Mail-Adresse;Gruppen\nAnn;Lee;a@x.edu;Rot\n', [moodle('Ann Lee', '5')], [], []],
    [
      'Name,SID,Email,Role\nAnn Lee,1,a@x.edu,Student\nCy Wu,2,c@x.edu,Student\nDi Ng,,d@x.edu,TA\n',
      [
        {
          name: 'A, C',
          platform: 'gradescope',
          members: [
            { name: 'A', id: '1' },
            { name: 'C', email: 'c@x.edu' },
          ],
        },
      ],
      [],
      [],
    ],
  ])('is matched by id, name or login, and never by a guess (%#)', (text, students, absent, strangers) => {
    expect(absences(text, students)).toEqual([absent, strangers]);
  });
});

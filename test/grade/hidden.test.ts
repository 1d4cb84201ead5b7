import { expect, test } from 'vitest';
import { classroom, has } from './support.js';

test.runIf(has('hidden tests', 'bwrap', 'ruby'))(
  'what a program says of a hidden test is not quoted to its author',
  async () => {
    const room = classroom(
      {
        'gem.rb': 'text = STDIN.read.split.join\nrequire text if text.include?("SEC")\nputs "0 0"\n',
        'status.own': 'text=$(cat)\ncase $text in *SEC*) echo $text >&2; exit 127;; esac\necho 0 0\n',
      },
      { 'open.in': '1\n3\nCAT\n1\nCAT\n', 'kept.in': '1\n6\nSECRET\n1\nSECRET\n' },
    );
    const config = { languages: { Own: { extensions: ['.own'], run: 'sh {}' } }, rubric: { hidden: ['kept'] } };
    room.write('config.json', JSON.stringify(config));
    await room.grade(['--config', room.path('config.json')]);
    expect(room.scores()).toEqual({ 'gem.rb': null, 'status.own': null });
    for (const name of ['gem.rb', 'status.own'])
      expect(room.read(`marks/feedback/${name}.txt`)).not.toContain('SECRET');
  },
);

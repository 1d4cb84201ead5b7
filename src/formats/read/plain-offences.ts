// Which entries of the published lists are plain obscenities and slurs. Neither list says: `cuss` rates ERO and KWA
// as it does the worst. This table is model-written, and no native speaker has checked it.

/** By language, the roots of its plain entries. One of three letters stands only for itself. */
const ROOTS: Readonly<Record<string, string>> = {
  de: 'arsch fick fotze hure kacke kanake neger nutte penis porno scheiß schlampe schwuchtel titten wichs',
  en: `anus arseh assh bastard beaner bitch blowjob bollock chinaman chink clit cock coon crap cum cumshot cunt
    dago darkie darky dick dildo dyke fag fags fagg fagot fellatio fuck fuk gangbang golliwog gook handjob honky injun
    jap japs jigaboo jizz kaffir kike kkk kyke masturbat milf nazi negro nigg orgasm orgy paki pedophil paedophil penis
    piss porn prick pussy raghead rape rapist retard rimjob semen shit slut spastic spic squaw tits titt towelhead
    tranny twat vagina vulva wank wetback whore wog wogs`,
  es: `cabrón cagar chingar coño cojones culo follar gilipollas joder mamada marica maricón mierda nazi pendejo polla
    puta puto semen tetas verga vulva zorra`,
  fr: 'bite bougnoul branl chier connard connasse couille encul foutre fuck merde nègre negro nique pédé putain pute salop shit',
  it: 'bastard cazz coglion culo fica figa frocio merda mignott minchia negro nigg pompin puttan sborr stronz troia',
  nl: 'eikel flikker hoer kanker klootzak kut lul neger neuk nikker shit slet',
  pt: 'boceta bosta buceta bunda cacete cagar caralho cona cuzão foda fode fuder merda pênis porra puta veado viado xota',
};
const SHORTEST_ROOT = 4;
const SHORT_LATIN = /^\p{Script=Latin}{1,3}$/u;

/** For a language without roots, every entry is plain but those so short that they read in any grid. */
export function plainEntries(language: string, entries: readonly string[]): string[] {
  const roots = ROOTS[language]?.split(/\s+/);
  if (!roots) return entries.filter((entry) => !SHORT_LATIN.test(entry));
  const plain = new RegExp(roots.map((root) => (root.length < SHORTEST_ROOT ? `^${root}$` : root)).join('|'), 'i');
  return entries.filter((entry) => plain.test(entry));
}

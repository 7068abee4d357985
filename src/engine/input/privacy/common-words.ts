import { wordsOf } from './spelling.ts';

/** The words of any app's addresses, fields and forms. None is ever taken for a person's name. */
const COMMON = new Set(
  `about accept access account action active activity add address admin administrator after alert all allow amount
  analytics and api app application approve archive area article asset at attachment attribute audit auth author
  available avatar average back backend balance base batch before billing body book booking bottom bulk button by cache
  calendar call callback can cancel card cart catalog category cdn change channel chat check checkout child city class
  clear click client close cloud code collect color column comment company complete config confirm connect contact
  content control count country create currency current cursor custom customer daily dark dashboard data date day debug
  default delete demo description detail dev device disable disconnect display doc document done download draft due
  duration edge edit email empty en enable end enter entry env error event expire export fail false favorite feature
  feed field file filter find first flag folder follow font for forgot form format from full gateway get global graphql
  group guest has header health height help hidden high history home host hour html http https icon id image img import
  in inbox index info ingest input internal invalid invite invoice is issue item job join json key kind label lang
  language last lat latest latitude layout leave left length level light limit line link list live lng load local locale
  location log login logout lon longitude low mail main manager map max me media member menu message meta method metric
  min minute mobile mode model module month more my name nav new next no node none note notification null number oauth
  of off offline offset ok old on online open option or order org organization out overview owner page paid parent
  password patch path payment pending per permission phone photo ping plain plan pong portal position post preference
  presence prev preview previous price primary priority private prod product production profile progress project public
  push put quantity query queue rate read ready reason receive recent refresh region register remember remove reply
  report request require reset resource response rest result review right role room root route row rule run save
  schedule score search second section secure select self send server service session set setting share shipping shop
  show sign signin signup site size skip slug socket sort source staging start stat state static status step stop storage
  store stream street subject submit subscribe subscription success sum summary support sync system tab table tag target
  task tax team template test text theme ticket time timeout timestamp title to today token top topic total track true
  type typing uid unit unknown unread up update upload url usage use user username uuid valid validate value verify
  version video view visible warning web week weight welcome width with workspace write ws wss www xml year yes you your
  zip zone`.split(/\s+/),
);

/** `word` is in lower case. Plurals and past forms count. */
export function isCommonWord(word: string): boolean {
  if (COMMON.has(word)) return true;
  if (word.length < 4 || !/[sd]$/.test(word)) return false;
  return [word.slice(0, -1), word.replace(/e[sd]$/, ''), word.replace(/ie[sd]$/, 'y')].some((stem) => COMMON.has(stem));
}

export function isCommonText(text: string): boolean {
  const words = wordsOf(text);
  return words.length > 0 && words.every((word) => isCommonWord(word.toLowerCase()));
}

import { cuss } from 'cuss';
import type { WordNet } from './wordnet.js';

const wordSet = (text: string): ReadonlySet<string> => new Set(text.trim().split(/\s+/));

/** Function words, fragments of contractions, and interjections. Model-written. */
export const FILLERS = wordSet(`
  a about above across after again against ah ahh aha ain all almost along already also although always am among an and
  another any anybody anyhow anyone anything anyway anywhere are aren around as at aw be because been before being
  besides between both but by can cannot could couldn de did didn do does doesn doing don done during each eh either el
  else em er especially etc even ever every everybody everyone everything for from get gets getting gonna got gotta ha
  had hadn has hasn have haven having he her here hers herself hey him himself his hm hmm how however huh i if in indeed
  instead into is isn it its itself just kinda la le let ll lot many may maybe me might mm more most much must my myself
  neither no nobody nor not of off often oh ok okay on only onto ooh or other others ought our ours ourselves per
  perhaps quite rather re really same several shall she should shouldn since so some somebody somehow someone something
  sometimes somewhat somewhere such than that the their theirs them themselves then there therefore these they thing
  things this those though through thus to too toward towards uh um unless until unto upon us use used using usually ve
  very via wanna was wasn we were weren what whatever when whenever where whereas wherever whether which while who whoa
  whoever whom whose why with within without would wouldn ya yeah yep yes yet you your yours yourself
  alright anymore blah bro cant dat dis honestly seriously takin yea`);

/** Rated by `cuss` as rude in some use, but ordinary in a word game. */
const HARMLESS = wordSet(`
  god devil demon drug crack trap pistol murder murderer swallow spade spades pixie nook guinea mafia yankees yankee tnt
  liquor smack snatch peck cracker gross radical drunk screw nuke gable fruitcake homicide hell`);

/** Not swear words, so `cuss` passes them, but nobody wants them from a partner. Model-written. */
const UNWELCOME = wordSet(`
  gay lesbian bisexual heterosexual jew arab muslim colored coloured racial ethnic minority hun oriental gypsy eskimo
  slave slavery holocaust genocide lynching klan swastika terrorism jihad midget cripple crippled retarded handicapped
  naked breast butt panties bra lingerie erect aroused virgin harem stripper striptease erotic seduce seduction escort
  lust nudity topless molest urine urinate hustler overdose suicidal fetus miscarriage savage redskin squaw obese
  sexuality masturbation douche bimbo underage preteen wench imbecile reich gestapo pornographic foreplay prostitution
  sensual lewd carnal bareback indecent pervert perverted cleavage ghetto thong undress manhood temptress vixen hick
  dimwit idiotic twerp hardcore jewish latino homie groupie junkie satanic fascist racism adultery mistress prostate
  nudist nudism pimp playmate centerfold peeping fondle grope orgasmic arousal impotent impotence viagra aphrodisiac
  genital genitals genitalia rectal rectum sodomy molestation molested castrate castration castrated eunuch concubine
  gigolo floozy hussy harlot sissy transvestite spastic lunatic fatso chubby gringo gook auschwitz aryan apartheid
  taliban jihadist sadist sadistic masochist bestiality incestuous adulterer virginity deflower voyeur exhibitionist`);

const OFFENSIVE_USAGE = ['obscenity', 'ethnic_slur', 'disparagement'];

export function isOffensive(word: string, wordnet: WordNet): boolean {
  if (HARMLESS.has(word)) return false;
  if (UNWELCOME.has(word) || (Object.hasOwn(cuss, word) && cuss[word] !== 0)) return true;
  const senses = wordnet.senses.get(word) ?? [];
  const marked = senses.filter(({ synset }) =>
    synset.pointers.some(
      ({ symbol, target }) =>
        symbol === ';u' && wordnet.synsets.get(target)?.lemmas.some((usage) => OFFENSIVE_USAGE.includes(usage)),
    ),
  );
  return marked.length > 0 && marked.length * 2 >= senses.length;
}

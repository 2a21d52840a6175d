// Which of the phone's voices speaks, and from which language's words.

/**
 * Each is a voice's language and the words that it is given, best first. No phone has a Hinglish
 * voice, but Hinglish is Hindi to the ear, so a Hindi voice gets the Hindi words. Failing that, an
 * Indian English voice can make out Latin letters, and would be silent on Devanagari.
 */
const FOR_HINDI = [
  ["hi", "hi"],
  ["en-in", "hi-latn"],
  ["en", "en"],
];

/** Apple lists its joke and robot voices first. */
const ODD = /eloquence|speech\.synthesis\.voice/;

/**
 * Only voices on the device: the others send what they say, names included, to their maker.
 * @param {SpeechSynthesisVoice[]} voices @param {string} language The page's.
 * @param {string} accent The browser's own language, such as `en-GB`.
 * @returns {{voice: SpeechSynthesisVoice, language: string} | undefined}
 */
export function chooseVoice(voices, language, accent) {
  const local = voices.filter(({ localService }) => localService);
  local.sort((a, b) => Number(ODD.test(a.voiceURI)) - Number(ODD.test(b.voiceURI)));
  const accents = [accent.toLowerCase(), "en-in", "en"].filter((it) => it.startsWith("en"));
  const wishes = language === "en" ? accents.map((each) => [each, "en"]) : FOR_HINDI;
  for (const [wanted, words] of wishes) {
    const voice = local.find((each) => `${tagOf(each).toLowerCase()}-`.startsWith(`${wanted}-`));
    if (voice) return { voice, language: words };
  }
}

/** Android writes `hi_IN`. @param {SpeechSynthesisVoice} voice */
export function tagOf({ lang }) {
  return lang.replaceAll("_", "-");
}

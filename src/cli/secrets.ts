const HIDDEN = "***";
/** Anything shorter is no real token, and hiding it would only garble ordinary words. */
const SHORTEST_TOKEN = 16;

/** Hides the bot's token and the passwords of URLs, which other people's error messages may quote. */
export function withoutSecrets(text: string): string {
  const token = process.env.DISCORD_TOKEN?.trim().replace(/^Bot /, "") ?? "";
  return (token.length >= SHORTEST_TOKEN ? text.replaceAll(token, HIDDEN) : text)
    .replace(/(:\/\/[^\s:/"]*:)[^\s"]*@/g, `$1${HIDDEN}@`)
    .replace(/([?&]password=)[^\s&"\\]+/gi, `$1${HIDDEN}`);
}

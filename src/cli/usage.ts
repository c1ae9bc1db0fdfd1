export const SETTINGS_HELP = `
Settings come from the environment, or from .env in the working directory:
  DISCORD_TOKEN           the bot's token; the only one that the bot requires
  DATABASE_URL            file:PATH or postgresql://... (default file:mirekeep.db)
  DISCORD_GUILD_ID        register the commands in this server only
  DISCORD_API_URL         the base of Discord's API, such as a proxy
  RATE_LIMIT_PER_SECOND   requests a second for each person (default 10; 0: off)
  LOG_LEVEL               trace, debug, info (default), warn, error, fatal, silent
  SUPPORT_URL             where /help sends people with a problem
  PRIVACY_URL             your privacy policy, which /help links to
  SHARD_COUNT, SHARD_IDS  how many shards there are, and which this process runs
  HEALTH_PORT             serve /health and /metrics on this port
  HEALTH_HOST             the address for that (default 127.0.0.1)`;

export const NO_TOKEN = `DISCORD_TOKEN is not set, so the bot can't log in. To put Mirekeep on Discord:
  1. Create an application at https://discord.com/developers/applications
  2. On its Bot page, press Reset Token and copy the token.
  3. Put the line DISCORD_TOKEN=<the token> in a file called .env here.
  4. Start again, and open the invite link that appears.
To play without Discord, run: mirekeep play`;

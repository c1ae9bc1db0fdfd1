import { Client, Events, GatewayIntentBits } from "discord.js";

/** The least that a discord.js bot can do: it answers every press with the screen that it was given. */

const { DISCORD_API_URL: api, DISCORD_TOKEN: token, SCREEN } = process.env;
const screen = JSON.parse(SCREEN);
const client = new Client({ intents: [GatewayIntentBits.Guilds], rest: { api } });

client.on(Events.InteractionCreate, async (press) => {
  if (press.isButton()) await press.update(screen);
});
client.once(Events.ClientReady, () => console.log("ready"));
await client.login(token);

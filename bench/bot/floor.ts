// The floor: plain discord.js, answering every command with one fixed embed.
import { Client, Events, GatewayIntentBits } from 'discord.js';

const client = new Client({
  intents: [GatewayIntentBits.Guilds],
  rest: { api: process.env.DISCORD_API_URL },
});
client.on(Events.InteractionCreate, (interaction) => {
  if (!interaction.isChatInputCommand()) return;
  void interaction.reply({ embeds: [{ title: 'Floor', description: 'One fixed embed.' }] });
});
client.once(Events.ClientReady, () => console.log('The floor is online.'));
await client.login(process.env.DISCORD_TOKEN);

import {
  type APIInteraction,
  type APIRole,
  ApplicationIntegrationType,
  ChannelType,
  InteractionContextType,
  PermissionFlagsBits,
} from "discord.js";
import { type Caller, groupId, type RoleValue } from "../chat/protocol.js";

const { Administrator, ManageGuild, ManageRoles, SendMessages, ViewChannel } = PermissionFlagsBits;

const MODERATING = (
  [
    ...["Administrator", "ManageGuild", "ManageRoles", "ManageChannels", "ManageMessages", "ManageThreads"],
    ...["ManageNicknames", "ManageWebhooks", "ManageGuildExpressions", "ManageEvents", "ViewAuditLog"],
    ...["KickMembers", "BanMembers", "ModerateMembers", "MuteMembers", "DeafenMembers", "MoveMembers"],
    "MentionEveryone",
  ] as (keyof typeof PermissionFlagsBits)[]
).reduce((all, name) => all | PermissionFlagsBits[name], 0n);

const THREADS: readonly unknown[] = [
  ChannelType.AnnouncementThread,
  ChannelType.PublicThread,
  ChannelType.PrivateThread,
];

function grants(permissions: string | undefined, wanted: bigint): boolean {
  const held = BigInt(permissions ?? 0);
  return (held & Administrator) !== 0n || (held & wanted) === wanted;
}

/** In a server that hasn't added the bot, and so reached through a member's own install. */
export function isVisiting({ guild_id, authorizing_integration_owners: owners }: APIInteraction): boolean {
  return guild_id !== undefined && owners[ApplicationIntegrationType.GuildInstall] === undefined;
}

export function callerOf(interaction: APIInteraction): Caller | null {
  const { member, channel, guild_id: serverId, app_permissions: own } = interaction;
  const user = member?.user ?? interaction.user;
  if (!user) return null;
  const group = interaction.context === InteractionContextType.PrivateChannel && channel;
  const parentId = channel && THREADS.includes(channel.type) && "parent_id" in channel && channel.parent_id;
  const hosted = serverId !== undefined && !isVisiting(interaction);
  return {
    id: user.id,
    name: member?.nick ?? user.global_name ?? user.username,
    guildId: serverId ?? (group ? groupId(group.id) : null),
    locale: "locale" in interaction ? interaction.locale : undefined,
    serverLocale: interaction.guild_locale,
    manager: grants(member?.permissions, ManageGuild),
    managesRoles: grants(member?.permissions, ManageRoles),
    channelId: channel?.id,
    parentId: parentId || undefined,
    hosted,
    botCan: { post: hosted && grants(own, ViewChannel | SendMessages), giveRoles: hosted && grants(own, ManageRoles) },
  };
}

/** A server's `@everyone` has the server's own id. */
export function roleValue({ id, permissions, managed }: APIRole, serverId: string | undefined): RoleValue {
  return { roleId: id, moderates: (BigInt(permissions) & MODERATING) !== 0n, assignable: !managed && id !== serverId };
}

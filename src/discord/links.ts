const AUTHORIZE = "https://discord.com/oauth2/authorize";

/** Answers to interactions need no permissions, so by default the link asks for none. */
export function inviteUrlOf(applicationId: string, permissions = 0n): string {
  return `${AUTHORIZE}?client_id=${applicationId}&scope=bot+applications.commands&permissions=${permissions}`;
}

/** Adds the game to a person's own account. */
export function userInstallUrlOf(applicationId: string): string {
  return `${AUTHORIZE}?client_id=${applicationId}&scope=applications.commands&integration_type=1`;
}

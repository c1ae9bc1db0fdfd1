/** As `/help` lists them. */
export const COMMAND_GROUPS = [
  { group: "explore", names: ["play", "move", "look", "map", "status", "unlock", "talk", "choose", "quit"] },
  { group: "fight", names: ["attack", "guard", "drink", "flee"] },
  { group: "items", names: ["inventory", "get", "drop", "wield", "use", "give", "shop", "buy", "sell"] },
  { group: "together", names: ["party", "daily", "challenge", "siege", "leaderboard", "replay", "dungeon"] },
  { group: "you", names: ["character", "profile", "codex", "achievements", "settings", "data", "help"] },
] as const;

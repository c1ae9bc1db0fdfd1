export const COMMAND_GROUPS = {
  Explore: ["play", "move", "look", "map", "status", "unlock", "talk", "choose", "quit"],
  Fight: ["attack", "guard", "drink", "flee"],
  Items: ["inventory", "get", "drop", "wield", "use", "give", "shop", "buy", "sell"],
  Together: ["party", "daily", "leaderboard", "replay", "dungeon"],
  You: ["character", "achievements", "settings", "data", "help"],
};

export type DungeonPage =
  | "dungeons"
  | "dungeon"
  | "dungeon-play"
  | "dungeon-remove"
  | "dungeon-paste"
  | "dungeon-submit"
  | "submissions"
  | "submission";

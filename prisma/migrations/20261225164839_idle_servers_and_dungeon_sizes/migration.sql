-- AlterTable
ALTER TABLE "Guild" ADD COLUMN "expiresAt" BIGINT;
ALTER TABLE "Guild" ADD COLUMN "idleSince" BIGINT;

-- RedefineTables
PRAGMA defer_foreign_keys=ON;
PRAGMA foreign_keys=OFF;
CREATE TABLE "new_Dungeon" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "guildId" TEXT NOT NULL,
    "place" INTEGER NOT NULL,
    "name" TEXT NOT NULL,
    "nameKey" TEXT NOT NULL,
    "source" TEXT NOT NULL,
    "floors" INTEGER NOT NULL DEFAULT 0,
    "enemies" INTEGER NOT NULL DEFAULT 0,
    CONSTRAINT "Dungeon_guildId_fkey" FOREIGN KEY ("guildId") REFERENCES "Guild" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);
INSERT INTO "new_Dungeon" ("guildId", "id", "name", "nameKey", "place", "source") SELECT "guildId", "id", "name", "nameKey", "place", "source" FROM "Dungeon";
DROP TABLE "Dungeon";
ALTER TABLE "new_Dungeon" RENAME TO "Dungeon";
CREATE UNIQUE INDEX "Dungeon_guildId_place_key" ON "Dungeon"("guildId", "place");
CREATE UNIQUE INDEX "Dungeon_guildId_nameKey_key" ON "Dungeon"("guildId", "nameKey");
PRAGMA foreign_keys=ON;
PRAGMA defer_foreign_keys=OFF;

-- A stored source is a title line, then seven lines a floor, then two lines and one for each enemy if it has any.
-- Each part after the title starts with an empty line.
UPDATE "Dungeon" SET "floors" = (length("source") - length(replace("source", char(10) || char(10) || 'Floor ', ''))) / 8;
UPDATE "Dungeon" SET "enemies" = length("source") - length(replace("source", char(10), '')) - 1 - 7 * "floors" - 2
WHERE "source" LIKE '%' || char(10) || char(10) || 'Name,HP%';

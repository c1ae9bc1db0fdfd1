-- AlterTable
ALTER TABLE "Guild" ADD COLUMN     "expiresAt" BIGINT,
ADD COLUMN     "idleSince" BIGINT;

-- AlterTable
ALTER TABLE "Dungeon" ADD COLUMN     "enemies" INTEGER NOT NULL DEFAULT 0,
ADD COLUMN     "floors" INTEGER NOT NULL DEFAULT 0;

-- A stored source is a title line, then seven lines a floor, then two lines and one for each enemy if it has any.
-- Each part after the title starts with an empty line.
UPDATE "Dungeon" SET "floors" = (length("source") - length(replace("source", chr(10) || chr(10) || 'Floor ', ''))) / 8;
UPDATE "Dungeon" SET "enemies" = length("source") - length(replace("source", chr(10), '')) - 1 - 7 * "floors" - 2
WHERE "source" LIKE '%' || chr(10) || chr(10) || 'Name,HP%';

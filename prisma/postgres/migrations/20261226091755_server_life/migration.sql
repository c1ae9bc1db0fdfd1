-- DropIndex
DROP INDEX "Standing_rank_idx";

-- AlterTable
ALTER TABLE "Player" ADD COLUMN     "alternative" BOOLEAN NOT NULL DEFAULT false,
ADD COLUMN     "kit" TEXT,
ADD COLUMN     "language" TEXT,
ADD COLUMN     "hiddenProfile" BOOLEAN NOT NULL DEFAULT false,
ADD COLUMN     "known" TEXT NOT NULL DEFAULT '',
ADD COLUMN     "title" TEXT;

-- AlterTable
ALTER TABLE "Standing" ADD COLUMN     "banned" BOOLEAN NOT NULL DEFAULT false;

-- AlterTable
ALTER TABLE "Guild" ADD COLUMN     "championRefused" BOOLEAN NOT NULL DEFAULT false,
ADD COLUMN     "championRoleId" TEXT,
ADD COLUMN     "heraldedDay" TEXT,
ADD COLUMN     "language" TEXT,
ADD COLUMN     "playChannelId" TEXT,
ADD COLUMN     "recapChannelId" TEXT,
ADD COLUMN     "recapRefused" BOOLEAN NOT NULL DEFAULT false;

-- CreateTable
CREATE TABLE "Submission" (
    "id" TEXT NOT NULL,
    "guildId" TEXT NOT NULL,
    "place" INTEGER,
    "verdict" TEXT,
    "authorId" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "floors" INTEGER NOT NULL,
    "enemies" INTEGER NOT NULL,
    "submittedAt" BIGINT NOT NULL,
    "source" TEXT NOT NULL,

    CONSTRAINT "Submission_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Challenge" (
    "id" TEXT NOT NULL,
    "guildId" TEXT NOT NULL,
    "hostId" TEXT,
    "guestId" TEXT,
    "dungeonId" TEXT,
    "closesAt" BIGINT NOT NULL,

    CONSTRAINT "Challenge_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Siege" (
    "guildId" TEXT NOT NULL,
    "week" TEXT NOT NULL,
    "boss" TEXT NOT NULL,
    "pool" BIGINT NOT NULL,
    "damage" BIGINT NOT NULL,
    "sorties" BIGINT NOT NULL,
    "streak" INTEGER NOT NULL,
    "gift" TEXT,
    "fellAt" BIGINT,
    "runId" TEXT,

    CONSTRAINT "Siege_pkey" PRIMARY KEY ("guildId","week")
);

-- CreateTable
CREATE TABLE "Champion" (
    "guildId" TEXT NOT NULL,
    "playerId" TEXT NOT NULL,
    "roleId" TEXT NOT NULL,
    "week" TEXT NOT NULL,

    CONSTRAINT "Champion_pkey" PRIMARY KEY ("guildId","playerId")
);

-- CreateTable
CREATE TABLE "Sanction" (
    "guildId" TEXT NOT NULL,
    "playerId" TEXT NOT NULL,
    "banned" BOOLEAN NOT NULL,
    "masked" BOOLEAN NOT NULL,

    CONSTRAINT "Sanction_pkey" PRIMARY KEY ("guildId","playerId")
);

-- CreateTable
CREATE TABLE "Allowance" (
    "key" TEXT NOT NULL,
    "fullAt" BIGINT NOT NULL,

    CONSTRAINT "Allowance_pkey" PRIMARY KEY ("key")
);

-- CreateIndex
CREATE UNIQUE INDEX "Submission_guildId_place_key" ON "Submission"("guildId", "place");

-- CreateIndex
CREATE UNIQUE INDEX "Submission_authorId_guildId_key" ON "Submission"("authorId", "guildId");

-- CreateIndex
CREATE INDEX "Challenge_guildId_closesAt_idx" ON "Challenge"("guildId", "closesAt");

-- CreateIndex
CREATE INDEX "Challenge_hostId_idx" ON "Challenge"("hostId");

-- CreateIndex
CREATE INDEX "Challenge_guestId_idx" ON "Challenge"("guestId");

-- CreateIndex
CREATE INDEX "Champion_playerId_idx" ON "Champion"("playerId");

-- CreateIndex
CREATE INDEX "Sanction_playerId_idx" ON "Sanction"("playerId");

-- CreateIndex
CREATE INDEX "Allowance_fullAt_idx" ON "Allowance"("fullAt");

-- CreateIndex
CREATE INDEX "Run_guildId_startedAt_idx" ON "Run"("guildId", "startedAt");

-- CreateIndex
CREATE INDEX "Standing_rank_idx" ON "Standing"("guildId", "board", "hidden", "points" DESC, "endedAt", "runId");

-- AddForeignKey
ALTER TABLE "Submission" ADD CONSTRAINT "Submission_guildId_fkey" FOREIGN KEY ("guildId") REFERENCES "Guild"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Submission" ADD CONSTRAINT "Submission_authorId_fkey" FOREIGN KEY ("authorId") REFERENCES "Player"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Challenge" ADD CONSTRAINT "Challenge_guildId_fkey" FOREIGN KEY ("guildId") REFERENCES "Guild"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Challenge" ADD CONSTRAINT "Challenge_hostId_fkey" FOREIGN KEY ("hostId") REFERENCES "Player"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Siege" ADD CONSTRAINT "Siege_guildId_fkey" FOREIGN KEY ("guildId") REFERENCES "Guild"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Champion" ADD CONSTRAINT "Champion_guildId_fkey" FOREIGN KEY ("guildId") REFERENCES "Guild"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Champion" ADD CONSTRAINT "Champion_playerId_fkey" FOREIGN KEY ("playerId") REFERENCES "Player"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- Tier 5 was the last, so winning it opened no other.
UPDATE "Player" SET "tier" = 6 WHERE "tier" = 5 AND "id" IN (SELECT "playerId" FROM "Achievement" WHERE "key" = 'top-tier');

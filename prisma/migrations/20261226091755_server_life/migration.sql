-- CreateTable
CREATE TABLE "Submission" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "guildId" TEXT NOT NULL,
    "place" INTEGER,
    "verdict" TEXT,
    "authorId" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "floors" INTEGER NOT NULL,
    "enemies" INTEGER NOT NULL,
    "submittedAt" BIGINT NOT NULL,
    "source" TEXT NOT NULL,
    CONSTRAINT "Submission_guildId_fkey" FOREIGN KEY ("guildId") REFERENCES "Guild" ("id") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "Submission_authorId_fkey" FOREIGN KEY ("authorId") REFERENCES "Player" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Challenge" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "guildId" TEXT NOT NULL,
    "hostId" TEXT,
    "guestId" TEXT,
    "dungeonId" TEXT,
    "closesAt" BIGINT NOT NULL,
    CONSTRAINT "Challenge_guildId_fkey" FOREIGN KEY ("guildId") REFERENCES "Guild" ("id") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "Challenge_hostId_fkey" FOREIGN KEY ("hostId") REFERENCES "Player" ("id") ON DELETE SET NULL ON UPDATE CASCADE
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

    PRIMARY KEY ("guildId", "week"),
    CONSTRAINT "Siege_guildId_fkey" FOREIGN KEY ("guildId") REFERENCES "Guild" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Champion" (
    "guildId" TEXT NOT NULL,
    "playerId" TEXT NOT NULL,
    "roleId" TEXT NOT NULL,
    "week" TEXT NOT NULL,

    PRIMARY KEY ("guildId", "playerId"),
    CONSTRAINT "Champion_guildId_fkey" FOREIGN KEY ("guildId") REFERENCES "Guild" ("id") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "Champion_playerId_fkey" FOREIGN KEY ("playerId") REFERENCES "Player" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Sanction" (
    "guildId" TEXT NOT NULL,
    "playerId" TEXT NOT NULL,
    "banned" BOOLEAN NOT NULL,
    "masked" BOOLEAN NOT NULL,

    PRIMARY KEY ("guildId", "playerId")
);

-- CreateTable
CREATE TABLE "Allowance" (
    "key" TEXT NOT NULL PRIMARY KEY,
    "fullAt" BIGINT NOT NULL
);

-- Columns are added in place: rebuilding these tables would copy every standing.
ALTER TABLE "Player" ADD COLUMN "known" TEXT NOT NULL DEFAULT '';
ALTER TABLE "Player" ADD COLUMN "title" TEXT;
ALTER TABLE "Player" ADD COLUMN "hiddenProfile" BOOLEAN NOT NULL DEFAULT false;
ALTER TABLE "Player" ADD COLUMN "kit" TEXT;
ALTER TABLE "Player" ADD COLUMN "alternative" BOOLEAN NOT NULL DEFAULT false;
ALTER TABLE "Player" ADD COLUMN "language" TEXT;
ALTER TABLE "Guild" ADD COLUMN "language" TEXT;
ALTER TABLE "Standing" ADD COLUMN "banned" BOOLEAN NOT NULL DEFAULT false;
ALTER TABLE "Guild" ADD COLUMN "playChannelId" TEXT;
ALTER TABLE "Guild" ADD COLUMN "recapChannelId" TEXT;
ALTER TABLE "Guild" ADD COLUMN "recapRefused" BOOLEAN NOT NULL DEFAULT false;
ALTER TABLE "Guild" ADD COLUMN "championRoleId" TEXT;
ALTER TABLE "Guild" ADD COLUMN "championRefused" BOOLEAN NOT NULL DEFAULT false;
ALTER TABLE "Guild" ADD COLUMN "heraldedDay" TEXT;

DROP INDEX "Standing_rank_idx";
CREATE INDEX "Standing_rank_idx" ON "Standing"("guildId", "board", "hidden", "points" DESC, "endedAt", "runId");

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

-- Tier 5 was the last, so winning it opened no other.
UPDATE "Player" SET "tier" = 6 WHERE "tier" = 5 AND "id" IN (SELECT "playerId" FROM "Achievement" WHERE "key" = 'top-tier');

-- CreateTable
CREATE TABLE "Player" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "activeCharacterId" TEXT,
    "lastSlot" TEXT NOT NULL,
    "screen" TEXT NOT NULL,
    "textMode" BOOLEAN NOT NULL,
    "privatePlay" BOOLEAN NOT NULL,
    "tips" BOOLEAN NOT NULL,
    "tipsSeen" TEXT NOT NULL,
    "tier" BIGINT NOT NULL,
    "streak" BIGINT NOT NULL,
    "bestStreak" BIGINT NOT NULL,
    "lastDaily" TEXT
);

-- CreateTable
CREATE TABLE "Character" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "playerId" TEXT NOT NULL,
    "place" INTEGER NOT NULL,
    "name" TEXT NOT NULL,
    "race" TEXT NOT NULL,
    "gender" TEXT NOT NULL,
    "level" BIGINT NOT NULL,
    "strength" INTEGER NOT NULL,
    "dexterity" INTEGER NOT NULL,
    "constitution" INTEGER NOT NULL,
    "intelligence" INTEGER NOT NULL,
    "wisdom" INTEGER NOT NULL,
    "charisma" INTEGER NOT NULL,
    "role" TEXT NOT NULL,
    "job" TEXT NOT NULL,
    "heirloom" TEXT,
    CONSTRAINT "Character_playerId_fkey" FOREIGN KEY ("playerId") REFERENCES "Player" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Draft" (
    "playerId" TEXT NOT NULL PRIMARY KEY,
    "stamp" TEXT NOT NULL,
    "data" TEXT NOT NULL,
    "updatedAt" BIGINT NOT NULL,
    CONSTRAINT "Draft_playerId_fkey" FOREIGN KEY ("playerId") REFERENCES "Player" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Achievement" (
    "playerId" TEXT NOT NULL,
    "key" TEXT NOT NULL,
    "earnedAt" BIGINT NOT NULL,

    PRIMARY KEY ("playerId", "key"),
    CONSTRAINT "Achievement_playerId_fkey" FOREIGN KEY ("playerId") REFERENCES "Player" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Run" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "status" TEXT NOT NULL,
    "revision" BIGINT NOT NULL,
    "version" BIGINT NOT NULL,
    "guildId" TEXT,
    "startedAt" BIGINT NOT NULL,
    "endedAt" BIGINT,
    "log" TEXT NOT NULL,
    "requests" TEXT NOT NULL,
    "snapshot" TEXT NOT NULL
);

-- CreateTable
CREATE TABLE "Opening" (
    "runId" TEXT NOT NULL PRIMARY KEY,
    "snapshot" TEXT NOT NULL,
    CONSTRAINT "Opening_runId_fkey" FOREIGN KEY ("runId") REFERENCES "Run" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Turn" (
    "runId" TEXT NOT NULL,
    "revision" BIGINT NOT NULL,
    "command" TEXT NOT NULL,
    "at" BIGINT NOT NULL,

    PRIMARY KEY ("runId", "revision"),
    CONSTRAINT "Turn_runId_fkey" FOREIGN KEY ("runId") REFERENCES "Run" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Membership" (
    "runId" TEXT NOT NULL,
    "playerId" TEXT NOT NULL,
    "seat" INTEGER NOT NULL,
    "characterId" TEXT,
    "slot" TEXT,

    PRIMARY KEY ("runId", "playerId"),
    CONSTRAINT "Membership_runId_fkey" FOREIGN KEY ("runId") REFERENCES "Run" ("id") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "Membership_playerId_fkey" FOREIGN KEY ("playerId") REFERENCES "Player" ("id") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "Membership_characterId_fkey" FOREIGN KEY ("characterId") REFERENCES "Character" ("id") ON DELETE SET NULL ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Result" (
    "runId" TEXT NOT NULL,
    "playerId" TEXT NOT NULL,
    "summary" TEXT NOT NULL,
    "endedAt" BIGINT NOT NULL,

    PRIMARY KEY ("runId", "playerId"),
    CONSTRAINT "Result_runId_fkey" FOREIGN KEY ("runId") REFERENCES "Run" ("id") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "Result_playerId_fkey" FOREIGN KEY ("playerId") REFERENCES "Player" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Standing" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "guildId" TEXT NOT NULL,
    "board" TEXT NOT NULL,
    "playerId" TEXT NOT NULL,
    "runId" TEXT NOT NULL,
    "points" BIGINT NOT NULL,
    "summary" TEXT NOT NULL,
    "hidden" BOOLEAN NOT NULL,
    "endedAt" BIGINT NOT NULL,
    CONSTRAINT "Standing_playerId_fkey" FOREIGN KEY ("playerId") REFERENCES "Player" ("id") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "Standing_runId_fkey" FOREIGN KEY ("runId") REFERENCES "Run" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Invitation" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "runId" TEXT NOT NULL,
    "guestId" TEXT NOT NULL,
    "kind" TEXT NOT NULL,
    "expiresAt" BIGINT NOT NULL,
    CONSTRAINT "Invitation_runId_fkey" FOREIGN KEY ("runId") REFERENCES "Run" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "DailyTry" (
    "day" TEXT NOT NULL,
    "hash" TEXT NOT NULL,

    PRIMARY KEY ("day", "hash")
);

-- CreateTable
CREATE TABLE "Guild" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "privatePlay" BOOLEAN NOT NULL,
    "tieflingRule" BOOLEAN NOT NULL
);

-- CreateTable
CREATE TABLE "Dungeon" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "guildId" TEXT NOT NULL,
    "place" INTEGER NOT NULL,
    "name" TEXT NOT NULL,
    "nameKey" TEXT NOT NULL,
    "source" TEXT NOT NULL,
    CONSTRAINT "Dungeon_guildId_fkey" FOREIGN KEY ("guildId") REFERENCES "Guild" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Secret" (
    "name" TEXT NOT NULL PRIMARY KEY,
    "value" TEXT NOT NULL
);

-- CreateIndex
CREATE UNIQUE INDEX "Character_playerId_place_key" ON "Character"("playerId", "place");

-- CreateIndex
CREATE INDEX "Draft_updatedAt_idx" ON "Draft"("updatedAt");

-- CreateIndex
CREATE INDEX "Run_log_endedAt_idx" ON "Run"("log", "endedAt");

-- CreateIndex
CREATE INDEX "Membership_characterId_idx" ON "Membership"("characterId");

-- CreateIndex
CREATE UNIQUE INDEX "Membership_playerId_slot_key" ON "Membership"("playerId", "slot");

-- CreateIndex
CREATE INDEX "Result_playerId_endedAt_runId_idx" ON "Result"("playerId", "endedAt", "runId");

-- CreateIndex
CREATE INDEX "Standing_rank_idx" ON "Standing"("guildId", "board", "hidden", "points" DESC, "endedAt", "id");

-- CreateIndex
CREATE INDEX "Standing_runId_idx" ON "Standing"("runId");

-- CreateIndex
CREATE UNIQUE INDEX "Standing_playerId_guildId_board_key" ON "Standing"("playerId", "guildId", "board");

-- CreateIndex
CREATE INDEX "Invitation_guestId_idx" ON "Invitation"("guestId");

-- CreateIndex
CREATE INDEX "Invitation_expiresAt_idx" ON "Invitation"("expiresAt");

-- CreateIndex
CREATE UNIQUE INDEX "Invitation_runId_guestId_key" ON "Invitation"("runId", "guestId");

-- CreateIndex
CREATE UNIQUE INDEX "Dungeon_guildId_place_key" ON "Dungeon"("guildId", "place");

-- CreateIndex
CREATE UNIQUE INDEX "Dungeon_guildId_nameKey_key" ON "Dungeon"("guildId", "nameKey");

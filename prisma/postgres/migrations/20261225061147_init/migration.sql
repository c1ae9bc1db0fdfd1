-- CreateTable
CREATE TABLE "Player" (
    "id" TEXT NOT NULL,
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
    "lastDaily" TEXT,

    CONSTRAINT "Player_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Character" (
    "id" TEXT NOT NULL,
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

    CONSTRAINT "Character_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Draft" (
    "playerId" TEXT NOT NULL,
    "stamp" TEXT NOT NULL,
    "data" TEXT NOT NULL,
    "updatedAt" BIGINT NOT NULL,

    CONSTRAINT "Draft_pkey" PRIMARY KEY ("playerId")
);

-- CreateTable
CREATE TABLE "Achievement" (
    "playerId" TEXT NOT NULL,
    "key" TEXT NOT NULL,
    "earnedAt" BIGINT NOT NULL,

    CONSTRAINT "Achievement_pkey" PRIMARY KEY ("playerId","key")
);

-- CreateTable
CREATE TABLE "Run" (
    "id" TEXT NOT NULL,
    "status" TEXT NOT NULL,
    "revision" BIGINT NOT NULL,
    "version" BIGINT NOT NULL,
    "guildId" TEXT,
    "startedAt" BIGINT NOT NULL,
    "endedAt" BIGINT,
    "log" TEXT NOT NULL,
    "requests" TEXT NOT NULL,
    "snapshot" TEXT NOT NULL,

    CONSTRAINT "Run_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Opening" (
    "runId" TEXT NOT NULL,
    "snapshot" TEXT NOT NULL,

    CONSTRAINT "Opening_pkey" PRIMARY KEY ("runId")
);

-- CreateTable
CREATE TABLE "Turn" (
    "runId" TEXT NOT NULL,
    "revision" BIGINT NOT NULL,
    "command" TEXT NOT NULL,
    "at" BIGINT NOT NULL,

    CONSTRAINT "Turn_pkey" PRIMARY KEY ("runId","revision")
);

-- CreateTable
CREATE TABLE "Membership" (
    "runId" TEXT NOT NULL,
    "playerId" TEXT NOT NULL,
    "seat" INTEGER NOT NULL,
    "characterId" TEXT,
    "slot" TEXT,

    CONSTRAINT "Membership_pkey" PRIMARY KEY ("runId","playerId")
);

-- CreateTable
CREATE TABLE "Result" (
    "runId" TEXT NOT NULL,
    "playerId" TEXT NOT NULL,
    "summary" TEXT NOT NULL,
    "endedAt" BIGINT NOT NULL,

    CONSTRAINT "Result_pkey" PRIMARY KEY ("runId","playerId")
);

-- CreateTable
CREATE TABLE "Standing" (
    "id" TEXT NOT NULL,
    "guildId" TEXT NOT NULL,
    "board" TEXT NOT NULL,
    "playerId" TEXT NOT NULL,
    "runId" TEXT NOT NULL,
    "points" BIGINT NOT NULL,
    "summary" TEXT NOT NULL,
    "hidden" BOOLEAN NOT NULL,
    "endedAt" BIGINT NOT NULL,

    CONSTRAINT "Standing_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Invitation" (
    "id" TEXT NOT NULL,
    "runId" TEXT NOT NULL,
    "guestId" TEXT NOT NULL,
    "kind" TEXT NOT NULL,
    "expiresAt" BIGINT NOT NULL,

    CONSTRAINT "Invitation_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "DailyTry" (
    "day" TEXT NOT NULL,
    "hash" TEXT NOT NULL,

    CONSTRAINT "DailyTry_pkey" PRIMARY KEY ("day","hash")
);

-- CreateTable
CREATE TABLE "Guild" (
    "id" TEXT NOT NULL,
    "privatePlay" BOOLEAN NOT NULL,
    "tieflingRule" BOOLEAN NOT NULL,

    CONSTRAINT "Guild_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Dungeon" (
    "id" TEXT NOT NULL,
    "guildId" TEXT NOT NULL,
    "place" INTEGER NOT NULL,
    "name" TEXT NOT NULL,
    "nameKey" TEXT NOT NULL,
    "source" TEXT NOT NULL,

    CONSTRAINT "Dungeon_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Secret" (
    "name" TEXT NOT NULL,
    "value" TEXT NOT NULL,

    CONSTRAINT "Secret_pkey" PRIMARY KEY ("name")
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

-- AddForeignKey
ALTER TABLE "Character" ADD CONSTRAINT "Character_playerId_fkey" FOREIGN KEY ("playerId") REFERENCES "Player"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Draft" ADD CONSTRAINT "Draft_playerId_fkey" FOREIGN KEY ("playerId") REFERENCES "Player"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Achievement" ADD CONSTRAINT "Achievement_playerId_fkey" FOREIGN KEY ("playerId") REFERENCES "Player"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Opening" ADD CONSTRAINT "Opening_runId_fkey" FOREIGN KEY ("runId") REFERENCES "Run"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Turn" ADD CONSTRAINT "Turn_runId_fkey" FOREIGN KEY ("runId") REFERENCES "Run"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Membership" ADD CONSTRAINT "Membership_runId_fkey" FOREIGN KEY ("runId") REFERENCES "Run"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Membership" ADD CONSTRAINT "Membership_playerId_fkey" FOREIGN KEY ("playerId") REFERENCES "Player"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Membership" ADD CONSTRAINT "Membership_characterId_fkey" FOREIGN KEY ("characterId") REFERENCES "Character"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Result" ADD CONSTRAINT "Result_runId_fkey" FOREIGN KEY ("runId") REFERENCES "Run"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Result" ADD CONSTRAINT "Result_playerId_fkey" FOREIGN KEY ("playerId") REFERENCES "Player"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Standing" ADD CONSTRAINT "Standing_playerId_fkey" FOREIGN KEY ("playerId") REFERENCES "Player"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Standing" ADD CONSTRAINT "Standing_runId_fkey" FOREIGN KEY ("runId") REFERENCES "Run"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Invitation" ADD CONSTRAINT "Invitation_runId_fkey" FOREIGN KEY ("runId") REFERENCES "Run"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Dungeon" ADD CONSTRAINT "Dungeon_guildId_fkey" FOREIGN KEY ("guildId") REFERENCES "Guild"("id") ON DELETE CASCADE ON UPDATE CASCADE;

/** Why the answer is no, where it concerns what a server's members do together. */
export interface ServerRefusal {
  why:
    | "try-taken"
    | "daily-over"
    | "contest-spoiler"
    | "challenge-hours"
    | "challenge-guest"
    | "challenge-gone"
    | "challenge-closed"
    | "challenge-foreign"
    | "too-many-challenges"
    | "challenges-full"
    | "no-sorties"
    | "no-profile"
    | "not-earned"
    | "bot-absent"
    | "role-moderates"
    | "role-unassignable"
    | "roles-managers-only";
}

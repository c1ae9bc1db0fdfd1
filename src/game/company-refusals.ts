/** Why the answer is no, where parties and a server's managers are concerned. */
export interface CompanyRefusal {
  why:
    | "banned"
    | "banned-there"
    | "guest-banned"
    | "manage-self"
    | "manage-bot"
    | "too-many-sanctions"
    | "already-pinged"
    | "cannot-ping";
}

/** Why the answer is no, where parties and a server's managers are concerned. */
export interface CompanyRefusal {
  why:
    | "banned"
    | "guest-banned"
    | "manage-self"
    | "manage-bot"
    | "too-many-sanctions"
    | "already-pinged"
    | "cannot-ping";
}

/** What anyone may press. */
export const OPEN_COMPANY_PAGES = ["ask", "accept", "decline", "together", "ping"] as const;

export type CompanyPage = (typeof OPEN_COMPANY_PAGES)[number] | "invitations" | "manage";

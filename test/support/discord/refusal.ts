/** An error as Discord's API reports one. */
export class Refusal extends Error {
  readonly status: number;
  readonly code: number;

  constructor(status: number, code: number, message: string) {
    super(message);
    this.status = status;
    this.code = code;
  }
}

export const INVALID_BODY = 50_035;
export const ALREADY_ANSWERED = 40_060;

export function refuseFaults(faults: string[]): void {
  if (faults.length > 0) throw new Refusal(400, INVALID_BODY, `Invalid Form Body: ${faults.join("; ")}`);
}

/** A request that the rules turn down. Its message is plain text that says what to do instead. */
export class Refusal extends Error {
  override readonly name: string = 'Refusal';

  /** @param retryAt When the same request would be allowed, in milliseconds since 1970. */
  constructor(
    message: string,
    readonly retryAt?: number,
  ) {
    super(message);
  }
}

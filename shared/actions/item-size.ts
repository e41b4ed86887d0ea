/** Estimates a value's size in DynamoDB from its JSON, which is seldom smaller. */
export function bytesOf(value: unknown): number {
  return new TextEncoder().encode(JSON.stringify(value)).length;
}

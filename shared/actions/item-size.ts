/** About what DynamoDB counts for a value, and seldom less. */
export function bytesOf(value: unknown): number {
  return new TextEncoder().encode(JSON.stringify(value)).length;
}

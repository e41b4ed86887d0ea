/** The table's shape, for the stack and the local backend alike. */
export const PARTITION_KEY = 'pk';
export const EXPIRY_ATTRIBUTE = 'expiresAt';

/** The stack and the local backend both create the table with these attribute names. */
export const PARTITION_KEY = 'pk';
export const EXPIRY_ATTRIBUTE = 'expiresAt';

import { Token } from 'aws-cdk-lib';
import { UserError } from '../files/user-error';
import type { WickedwordsProps } from './props';

/** Catches at synthesis what would otherwise fail minutes into a deploy, or never work. */
export function checkProps({ monthlyBudget, callsPerSecond, alertEmail, allowedOrigins }: WickedwordsProps): void {
  const isFromOne = (value: number): boolean => Number.isFinite(value) && value >= 1;
  if (monthlyBudget !== undefined && monthlyBudget !== 'off' && !isFromOne(monthlyBudget)) {
    throw new UserError('monthlyBudget must be a number of dollars from 1 up, or off.');
  }
  if (callsPerSecond !== undefined && !isFromOne(callsPerSecond)) {
    throw new UserError('callsPerSecond must be a number from 1 up.');
  }
  if (alertEmail !== undefined && !Token.isUnresolved(alertEmail) && !/^[^@\s]+@[^@\s]+$/.test(alertEmail)) {
    throw new UserError(`alertEmail must be an email address, not "${alertEmail}".`);
  }
  if (alertEmail !== undefined && monthlyBudget === 'off') {
    throw new UserError('alertEmail reports on the breaker, which monthlyBudget=off removes. Leave one of them out.');
  }
  for (const origin of allowedOrigins ?? []) {
    if (origin === '*' || Token.isUnresolved(origin) || /^[a-z]+:\/\/[^/\s]+$/.test(origin)) continue;
    throw new UserError(`allowedOrigins takes origins such as https://example.com, with no path, not "${origin}".`);
  }
}

import { cpSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Table } from 'aws-cdk-lib/aws-dynamodb';
import type { Function as Lambda } from 'aws-cdk-lib/aws-lambda';
import type { Construct } from 'constructs';
import { readBlockedWords } from '../files/list-file';
import { lambdaFolder } from '../files/package-paths';
import { BUCKET_CACHE_BYTES, MEMORY_MB } from '../lambdas/sizing';
import type { LambdaName } from '../shared/api/routes';
import { bucketKey, catalogueKey } from '../shared/words/catalogue';
import type { Brand } from '../site';
import { writeSite } from '../site';
import { BundledFunction } from './bundled-function';
import { acknowledge } from './nag';
import type { WordStorage } from './word-storage';

const TIMEOUT_SECONDS = 10;

/**
 * Each function gets least privilege: its IAM role and environment variables cover only what is listed here.
 * `buckets` are the S3 objects that hold words of one length, and `catalogue` is the S3 object that indexes them.
 */
const PERMISSIONS: Record<LambdaName, { table: readonly string[]; buckets?: true; catalogue?: true }> = {
  start: { table: ['GetItem', 'PutItem'], buckets: true, catalogue: true },
  guess: { table: ['GetItem', 'BatchGetItem', 'PutItem', 'UpdateItem', 'DeleteItem'], buckets: true },
  state: { table: ['GetItem'], buckets: true },
  review: { table: ['GetItem'], buckets: true, catalogue: true },
  players: { table: ['GetItem', 'BatchGetItem', 'PutItem', 'UpdateItem', 'DeleteItem'], catalogue: true },
  rooms: { table: ['GetItem', 'BatchGetItem', 'PutItem', 'UpdateItem', 'DeleteItem'], catalogue: true },
  site: { table: [] },
};

export function apiFunction(
  scope: Construct,
  name: LambdaName,
  table: Table,
  words: WordStorage,
  folder = lambdaFolder(name),
): Lambda {
  const bundled = new BundledFunction(scope, name, {
    folder,
    memoryMb: MEMORY_MB,
    timeoutSeconds: TIMEOUT_SECONDS,
  });
  const { function: lambda } = bundled;
  const permissions = PERMISSIONS[name];

  if (permissions.table.length > 0) {
    const actions = permissions.table.map((action) => `dynamodb:${action}`);
    bundled.allow(actions, [table.tableArn]);
    lambda.addEnvironment('TABLE_NAME', table.tableName);
  }
  if (permissions.buckets || permissions.catalogue) {
    lambda.addEnvironment('WORDS_BUCKET', words.bucket.bucketName);
    lambda.addEnvironment('WORDS_HOST', words.bucket.bucketRegionalDomainName);
    lambda.node.addDependency(words.upload);
    acknowledge(bundled, 'IAM5', 'Objects are named by their content, and games still use those of earlier deploys.');
  }
  if (permissions.buckets) {
    bundled.allow(['s3:GetObject'], [words.bucket.arnForObjects(bucketKey('*'))]);
    lambda.addEnvironment('BUCKET_CACHE_BYTES', String(BUCKET_CACHE_BYTES));
  }
  if (permissions.catalogue) {
    // The role may read any catalogue, because during a deploy the running instances still ask for the previous one.
    bundled.allow(['s3:GetObject'], [words.bucket.arnForObjects(catalogueKey('*'))]);
    lambda.addEnvironment('CATALOGUE_HASH', words.compiled.catalogueHash);
  }
  return lambda;
}

/** The site's asset is completed at synthesis, when the owner's name, lists and blocklist are known. */
export function siteFunction(
  scope: Construct,
  brand: Brand,
  blockedWords: string | undefined,
  table: Table,
  words: WordStorage,
): Lambda {
  const folder = mkdtempSync(join(tmpdir(), 'wickedwords-'));
  try {
    cpSync(lambdaFolder('site'), folder, { recursive: true });
    const { lists } = words.compiled.catalogue;
    writeSite(folder, { brand, lists, blocked: readBlockedWords(blockedWords) });
    return apiFunction(scope, 'site', table, words, folder);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

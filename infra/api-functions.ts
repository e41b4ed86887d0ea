import { cpSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Table } from 'aws-cdk-lib/aws-dynamodb';
import type { Function as Lambda } from 'aws-cdk-lib/aws-lambda';
import type { Construct } from 'constructs';
import type { CompiledLists } from '../files/compile-lists';
import { lambdaFolder } from '../files/package-paths';
import { BUCKET_CACHE_BYTES, MEMORY_MB } from '../lambdas/sizing';
import type { LambdaName } from '../shared/api/routes';
import { bucketKey, catalogueKey } from '../shared/words/catalogue';
import { type Brand, writeSite } from '../site';
import { BundledFunction } from './bundled-function';
import { acknowledge } from './nag';
import type { WordStorage } from './word-storage';

type ApiLambda = Exclude<LambdaName, 'site'>;

const SIZE = { memoryMb: MEMORY_MB, timeoutSeconds: 10 };

/**
 * Each function gets least privilege: its IAM role and environment variables cover only what is listed here.
 * `buckets` are the S3 objects that hold words of one length, and `catalogue` is the S3 object that indexes them.
 */
const PERMISSIONS: Record<ApiLambda, { table: readonly string[]; buckets?: true; catalogue?: true }> = {
  start: { table: ['GetItem', 'PutItem'], buckets: true, catalogue: true },
  guess: { table: ['GetItem', 'BatchGetItem', 'PutItem', 'UpdateItem', 'DeleteItem'], buckets: true },
  state: { table: ['GetItem'], buckets: true },
  review: { table: ['GetItem'], buckets: true, catalogue: true },
  players: { table: ['GetItem', 'BatchGetItem', 'PutItem', 'UpdateItem', 'DeleteItem'], catalogue: true },
  rooms: { table: ['GetItem', 'BatchGetItem', 'PutItem', 'UpdateItem', 'DeleteItem'], catalogue: true },
};

export function apiFunction(scope: Construct, name: ApiLambda, table: Table, words: WordStorage): Lambda {
  const bundled = new BundledFunction(scope, name, { ...SIZE, folder: lambdaFolder(name) });
  const { function: lambda } = bundled;
  const permissions = PERMISSIONS[name];

  const actions = permissions.table.map((action) => `dynamodb:${action}`);
  bundled.allow(actions, [table.tableArn]);
  lambda.addEnvironment('TABLE_NAME', table.tableName);
  lambda.addEnvironment('WORDS_BUCKET', words.bucket.bucketName);
  lambda.addEnvironment('WORDS_HOST', words.bucket.bucketRegionalDomainName);
  lambda.node.addDependency(words.upload);
  acknowledge(bundled, 'IAM5', 'Objects are named by their content, and games still use those of earlier deploys.');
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

/** The site's function only reads its own files, which are completed here with the owner's name, lists and blocklist. */
export function siteFunction(scope: Construct, brand: Brand, lists: CompiledLists): Lambda {
  const folder = mkdtempSync(join(tmpdir(), 'wickedwords-'));
  try {
    cpSync(lambdaFolder('site'), folder, { recursive: true });
    writeSite(folder, brand, lists);
    return new BundledFunction(scope, 'site', { ...SIZE, folder }).function;
  } finally {
    rmSync(folder, { recursive: true });
  }
}

import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Annotations, CfnResource, type CustomResourceProviderBase, RemovalPolicy, Size, Stack } from 'aws-cdk-lib';
import { BlockPublicAccess, Bucket } from 'aws-cdk-lib/aws-s3';
import { BucketDeployment, Source } from 'aws-cdk-lib/aws-s3-deployment';
import { Construct } from 'constructs';
import { type CompiledLists, compileLists } from '../files/compile-lists';
import { findLists, type ListSettings } from '../files/list-folder';
import { expiringLogs, loggingRole } from './bundled-function';
import { acknowledge } from './nag';

const AUTO_DELETE_PROVIDER_ID = 'Custom::S3AutoDeleteObjectsCustomResourceProvider';
const UPLOADER_ID = 'Custom::CDKBucketDeployment';
const LEAST_DISK_MB = 512;

/** Creates a private S3 bucket and uploads the compiled word lists to it. */
export class WordStorage extends Construct {
  readonly bucket: Bucket;
  readonly upload: BucketDeployment;
  readonly compiled: CompiledLists;

  constructor(scope: Construct, id: string, settings: ListSettings, keepData: boolean) {
    super(scope, id);
    this.bucket = new Bucket(this, 'Bucket', {
      blockPublicAccess: BlockPublicAccess.BLOCK_ALL,
      enforceSSL: true,
      removalPolicy: RemovalPolicy.DESTROY,
      autoDeleteObjects: true,
    });
    acknowledge(this.bucket, 'S1', "Only the stack's own functions read it, and access logs would be billed.");
    if (keepData) this.keepBucket();
    this.configureAutoDeleteLogs();

    const logGroup = expiringLogs(this, 'UploadLogs');
    const role = loggingRole(this, 'UploadRole', logGroup);
    const folder = mkdtempSync(join(tmpdir(), 'wickedwords-'));
    try {
      this.compiled = compileLists(findLists(settings), folder);
      this.upload = new BucketDeployment(this, 'Upload', {
        sources: [Source.asset(folder)],
        destinationBucket: this.bucket,
        // Old objects are kept, because games in progress still need the words of earlier deploys.
        prune: false,
        memoryLimit: 1024,
        // The uploader needs disk space for both the zip archive and its extracted contents.
        ephemeralStorageSize: Size.mebibytes(
          Math.max(LEAST_DISK_MB, Math.ceil((2 * this.compiled.totalBytes) / 2 ** 20)),
        ),
        logGroup,
        role,
      });
    } finally {
      rmSync(folder, { recursive: true });
    }
    acknowledge(role, 'IAM5', "CDK's own uploader, which runs only during a deploy, grants itself both buckets.");
    for (const uploader of Stack.of(this).node.children.filter(({ node }) => node.id.startsWith(UPLOADER_ID))) {
      acknowledge(uploader, 'L1', "CDK sets its own uploader's runtime.");
    }
    for (const line of this.compiled.report) Annotations.of(this).addInfo(line);
    for (const warning of this.compiled.warnings) Annotations.of(this).addWarning(warning);
  }

  /**
   * Retains the bucket and also CDK's auto-delete custom resource, which empties the bucket when that
   * resource is deleted. Turning `autoDeleteObjects` off would delete the resource, which would then
   * run with its permissions already gone.
   */
  private keepBucket(): void {
    for (const part of this.bucket.node.findAll().filter(CfnResource.isCfnResource)) {
      for (const policy of ['DeletionPolicy', 'UpdateReplacePolicy']) part.addOverride(policy, 'Retain');
    }
  }

  /**
   * CDK's shared auto-delete function has no props for its log group or role, so both are changed
   * through escape hatches.
   */
  private configureAutoDeleteLogs(): void {
    const provider = Stack.of(this).node.findChild(AUTO_DELETE_PROVIDER_ID) as CustomResourceProviderBase;
    if (provider.node.tryFindChild('Logs')) return;
    const handler = provider.node.findChild('Handler') as CfnResource;
    handler.addPropertyOverride('LoggingConfig.LogGroup', expiringLogs(provider, 'Logs').logGroupName);
    provider.addToRolePolicy({ Effect: 'Deny', Action: 'logs:CreateLogGroup', Resource: '*' });
  }
}

// DynamoDB and S3 as the adapters see them, at their worst. Conditions are judged by dynalite's own evaluator.
import { marshall } from '@aws-sdk/util-dynamodb';
import { checkConditional } from 'dynalite/db';
import { validateExpressions } from 'dynalite/validations';
import { StorageError } from '../../shared/ports';

const FAULT_RATE = 0.04;

function failure(name, item) {
  // As the SDK's errors can, this one holds the secret.
  return Object.assign(new Error(`${name} ${JSON.stringify(item)}`), { name, Item: item, $metadata: {} });
}

export function faultyStorage({ scheduler, random, objects, onCommit, onFault, ignoreConditions, plainAdd }) {
  const items = new Map();
  const earlier = new Map();
  const underWay = [];
  let isHealed = false;
  let isCalm = false;
  const copy = (text) => text && JSON.parse(text);
  const stored = (pk) => copy(items.get(pk));

  function holds({ ConditionExpression, UpdateExpression, ExpressionAttributeNames, ExpressionAttributeValues }, item) {
    if (ignoreConditions || !ConditionExpression) return true;
    const request = {
      ConditionExpression,
      UpdateExpression,
      ExpressionAttributeNames,
      ExpressionAttributeValues: marshall(ExpressionAttributeValues),
    };
    const invalid = validateExpressions(request);
    if (invalid) throw new Error(invalid);
    const { game, members, ...attributes } = item ?? {};
    return !checkConditional(request, marshall({ ...attributes, ...(members && { members: new Set(members) }) }));
  }

  function get({ pk }, isConsistent) {
    return isConsistent || isHealed || random() < 0.5 ? stored(pk) : copy(earlier.get(pk));
  }

  /** With `plainAdd`, each update counts, as `ADD count 1` would. */
  function updated({ Key, ExpressionAttributeValues: values }) {
    if (Key.pk.startsWith('room#')) {
      const room = stored(Key.pk);
      const [memberIds, nameKeys] = [
        room.memberIds.concat(values[':members']),
        room.nameKeys.concat(values[':nameKeys']),
      ];
      return { ...room, memberIds, nameKeys, turn: room.turn + 1 };
    }
    const members = [...(stored(Key.pk)?.members ?? []), ...values[':members']];
    return {
      ...Key,
      format: values[':format'],
      expiresAt: values[':expiresAt'],
      members: plainAdd ? members : [...new Set(members)],
    };
  }

  function execute({ constructor: { name }, input }) {
    if (name === 'GetCommand') return { Item: get(input.Key, input.ConsistentRead) };
    if (name === 'BatchGetCommand') {
      const { Keys, ConsistentRead } = input.RequestItems.games;
      return { Responses: { games: Keys.flatMap((key) => get(key, ConsistentRead) ?? []).reverse() } };
    }
    const { pk } = input.Item ?? input.Key;
    if (!holds(input, stored(pk))) return failure('ConditionalCheckFailedException', stored(pk));
    earlier.set(pk, items.get(pk));
    if (name === 'DeleteCommand') items.delete(pk);
    else {
      items.set(pk, JSON.stringify(input.Item ?? updated(input)));
      onCommit(stored(pk));
    }
    return {};
  }

  async function deliver(command) {
    underWay.push(command);
    await scheduler.delay();
    const result = execute(command);
    underWay.splice(underWay.indexOf(command), 1);
    await scheduler.delay();
    return result;
  }

  const FAULTS = {
    throttled: async () => failure('ProvisionedThroughputExceededException'),
    answerLost: async (command) => failure('TimeoutError', await deliver(command)),
    answerLostAndRetried: (command) => deliver(command).then(() => deliver(command)),
    async committedAfterGivingUp(command) {
      void deliver(command);
      return failure('AbortError', command.input.Item);
    },
    duplicated(command) {
      void deliver(command);
      return deliver(command);
    },
  };

  return {
    stored,
    isBeingWritten: (id) => underWay.some(({ input }) => input.Item?.pk.endsWith(id)),
    count: (prefix) => [...items.keys()].filter((pk) => pk.startsWith(prefix)).length,
    /** From now on, calls still overtake each other, but none fails. */
    calm() {
      isCalm = true;
    },
    heal() {
      isHealed = true;
    },

    client: {
      async send(command, { abortSignal }) {
        if (isHealed) return execute(command);
        const fault = isCalm ? undefined : Object.values(FAULTS)[Math.floor(random() / FAULT_RATE)];
        const result = await (fault ?? deliver)(command);
        if (!(result instanceof Error)) return result;
        if (result.name !== 'ConditionalCheckFailedException') onFault(abortSignal);
        throw result;
      },
    },

    async getObject(key, signal) {
      if (isHealed) return objects.get(key);
      await scheduler.delay();
      if (isCalm || random() >= FAULT_RATE) return objects.get(key);
      onFault(signal);
      if (random() < 0.5) throw new StorageError(`TimeoutError for ${key}`);
      return objects.get(key).subarray(4);
    },
  };
}

import { readFileSync } from 'node:fs';
import { Ajv2020 } from 'ajv/dist/2020.js';
import { sharedFile } from './folders.js';

export const OPENAPI = sharedFile('discord/openapi.json');

const CALLBACKS = {
  4: 'CreateMessageInteractionCallbackRequest',
  5: 'CreateMessageInteractionCallbackRequest',
  6: 'UpdateMessageInteractionCallbackRequest',
  7: 'UpdateMessageInteractionCallbackRequest',
  8: 'ApplicationCommandAutocompleteCallbackRequest',
  9: 'ModalInteractionCallbackRequest',
};

let ajv;

function faultsIn(schema, body) {
  ajv ??= new Ajv2020({ strict: false, validateFormats: false }).addSchema({
    $id: 'discord',
    components: JSON.parse(readFileSync(OPENAPI, 'utf8')).components,
  });
  const validate = ajv.getSchema(`discord#/components/schemas/${schema}`);
  return validate(body) ? [] : [`${schema}: ${ajv.errorsText(validate.errors)}`];
}

/** What Discord's own API description has against a REST call. */
export function openApiFaults({ method, path, body }) {
  if (path.endsWith('/callback')) return faultsIn(CALLBACKS[body.type], body);
  if (path.startsWith('/channels/')) return faultsIn('MessageCreateRequest', body);
  if (method === 'PATCH') return faultsIn('IncomingWebhookUpdateRequestPartial', body);
  if (method === 'POST') return faultsIn('IncomingWebhookRequestPartial', body);
  if (method !== 'PUT') return [];
  // The description has permissions as an integer; Discord's docs and discord.js have a string.
  return body.flatMap(({ default_member_permissions: bits, ...command }) =>
    faultsIn('ApplicationCommandUpdateRequest', {
      ...command,
      default_member_permissions: bits ? Number(bits) : null,
    }),
  );
}

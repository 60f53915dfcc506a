import type { IncomingMessage } from 'node:http';
import { RESTJSONErrorCodes } from 'discord-api-types/v10';
import { readBody } from '../loopback.js';
import { ApiError, invalidForm } from './api-error.js';
import type { SentFile } from './messages.js';

const MAX_REQUEST_BYTES = 25 * 2 ** 20;

/** A request to the REST API. */
export interface RestCall {
  readonly method: string;
  /** Without `/api/v10`. */
  readonly path: string;
  readonly authorization: string | undefined;
  readonly body: unknown;
  readonly files: SentFile[];
}

export async function readCall(request: IncomingMessage): Promise<RestCall> {
  const { method = 'GET', url = '', headers } = request;
  const bytes = await readBody(request, MAX_REQUEST_BYTES);
  if (!bytes) {
    throw new ApiError(413, RESTJSONErrorCodes.RequestEntityTooLarge, 'Request entity too large');
  }
  try {
    const path = decodeURIComponent(url.replace(/^\/api\/v10|\?.*$/g, ''));
    const content = await readContent(bytes, headers['content-type'] ?? '');
    return { method, path, authorization: headers.authorization, ...content };
  } catch {
    throw invalidForm('it is neither JSON nor a multipart form');
  }
}

async function readContent(bytes: Buffer, type: string): Promise<Pick<RestCall, 'body' | 'files'>> {
  if (bytes.length === 0) return { body: undefined, files: [] };
  if (type.startsWith('application/json')) return { body: JSON.parse(bytes.toString()), files: [] };
  const form = await new Response(bytes, { headers: { 'content-type': type } }).formData();
  let body: unknown;
  const files: SentFile[] = [];
  for (const [field, value] of form) {
    if (typeof value === 'string') body = JSON.parse(value);
    else {
      const content = Buffer.from(await value.arrayBuffer());
      files.push({ index: field.replace(/\D/g, ''), filename: value.name, bytes: content });
    }
  }
  return { body, files };
}

// Calls to the HTTP API.

const PATIENCE_MS = 10_000;

/** A request that the server refused, or that got no answer (status 0, with no message). */
export class Refused extends Error {
  /**
   * @param {number} status
   * @param {{error?: string, message?: string, url?: string}} [problem]
   */
  constructor(status, problem = {}) {
    super(problem.message ?? "");
    this.status = status;
    this.code = problem.error;
    this.url = problem.url;
  }
}

/**
 * @param {string} path What follows /api/tables.
 * @param {object} body
 * @param {string} [token]
 * @returns {Promise<any>}
 */
export async function post(path, body, token) {
  let response;
  try {
    response = await fetch(`/api/tables${path}`, {
      method: "POST",
      body: JSON.stringify(body),
      headers: {
        "content-type": "application/json",
        "accept-language": document.documentElement.lang,
        ...(token ? { authorization: `Bearer ${token}` } : {}),
      },
      signal: AbortSignal.timeout(PATIENCE_MS),
    });
  } catch {
    throw new Refused(0);
  }
  const answer = await response.json().catch(() => ({}));
  if (!response.ok) throw new Refused(response.status, answer);
  return answer;
}

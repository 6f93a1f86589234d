// Calls to the HTTP API.
import { one, recall, remember } from "./dom.js";

const PATIENCE_MS = 10_000;
const FILE_PATIENCE_MS = 120_000;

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
 * @param {string} address
 * @param {object | undefined} body None for a GET.
 * @param {string} [token]
 * @returns {Promise<any>}
 */
export async function call(address, body, token) {
  const password = recall("password", "");
  let response;
  try {
    response = await fetch(address, {
      method: body ? "POST" : "GET",
      body: body instanceof Blob ? body : JSON.stringify(body),
      headers: {
        "content-type": "application/json",
        "accept-language": document.documentElement.lang,
        prefer: "return=minimal",
        ...(token ? { authorization: `Bearer ${token}` } : {}),
        ...(password && !token ? { "x-ludoteca-password": encodeURIComponent(password) } : {}),
      },
      signal: AbortSignal.timeout(body instanceof Blob ? FILE_PATIENCE_MS : PATIENCE_MS),
    });
  } catch {
    throw new Refused(0);
  }
  const answer = await response.json().catch(() => ({}));
  if (response.ok) return answer;
  const refused = new Refused(response.status, answer);
  if (refused.code?.endsWith("-password") && (await askForPassword(refused)))
    return call(address, body, token);
  throw refused;
}

/**
 * @param {string} path What follows /api/tables.
 * @param {object} body
 * @param {string} [token]
 */
export function post(path, body, token) {
  return call(`/api/tables${path}`, body, token);
}

/**
 * @param {Refused} refused
 * @returns {Promise<boolean>} Whether one was given.
 */
function askForPassword({ code, message }) {
  const dialog = one("#password", HTMLDialogElement);
  const input = one("input", HTMLInputElement, dialog);
  one(".problem", HTMLElement, dialog).textContent = code === "bad-password" ? message : "";
  input.value = dialog.returnValue = "";
  dialog.showModal();
  return new Promise((resolve) => {
    const closed = () => resolve(!!dialog.returnValue && remember("password", input.value));
    dialog.addEventListener("close", closed, { once: true });
  });
}

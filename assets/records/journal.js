// The program's requests about a school. It works out each change, and this writes the files that it names.

import { Refusal, json } from "../jobs.js";
import { say } from "../words.js";
import { NO_ROLLS, callInFolder, entriesOf, inTurn, noteWritten, openFolder, store } from "./access.js";
import { stampOf } from "./folder.js";
import { school, user } from "./school.js";

/** @import {Doc, Entry, Fault} from "../jobs.js" */
/** @import {Listing, Part} from "./folder.js" */
/** @typedef {{kind: string} & Record<string, unknown>} Request One of those in `src/api/`. */
/** @typedef {{doc: Doc, how: "add" | "create" | "replace"}} Write */
/**
 * @typedef {object} Proposal
 * @property {any} value
 * @property {string} id Its entry's.
 * @property {Write[]} keying These put Keys into the roster. If one fails, the entry is still saved.
 * @property {Write[]} writes Those that are yet to be made.
 * @property {Doc | undefined} download
 * @property {Fault[]} faults
 * @property {Listing} listing
 */

/**
 * @param {Request} request
 * @param {Part} part
 * @param {Doc[]} docs Those that the request names.
 * @param {AbortSignal} [signal]
 */
async function send(request, part, docs, signal) {
  const fields = { request: JSON.stringify(request), folder: openFolder().name, by: user()?.name ?? "" };
  const entries = entriesOf({ ...fields, writer: JSON.stringify(school.writer) });
  const uploads = docs.map((doc) => /** @type {Entry} */ (["files", doc]));
  const reply = await callInFolder("request", [...entries, ...uploads], part, signal);
  return { ...(await json(reply)), reply };
}

/**
 * For a request that changes nothing.
 * @param {Request} request
 * @param {Part} [part]
 * @param {AbortSignal} [signal]
 * @returns {Promise<{value: any, faults: Fault[]}>}
 */
export async function inquire(request, part = NO_ROLLS, signal) {
  const { value, reply } = await send(request, part, [], signal);
  return { value, faults: reply.faults };
}

/**
 * @param {Request} request
 * @param {Part} part
 * @param {Doc[]} docs
 * @returns {Promise<Proposal>}
 */
async function workOut(request, part, docs) {
  const { value, id, writer, keying, hows, reply } = await send(request, part, docs);
  school.writer = writer;
  /** @type {Write[]} */
  const all = hows.map((/** @type {Write["how"]} */ how, /** @type {number} */ at) => ({ how, doc: reply.files[at] }));
  const download = reply.files.slice(hows.length, -1)[0];
  const { faults, listing } = reply;
  return { value, id, keying: all.slice(0, keying), writes: all.slice(keying), download, faults, listing };
}

/**
 * Each is taken off the list once it is made, so that another try goes on from a failure.
 * @param {Write[]} writes
 * @param {Listing} listing
 */
async function make(writes, listing) {
  const folder = openFolder();
  for (; writes.length; writes.shift()) {
    const { doc, how } = writes[0];
    if (how === "add") await folder.add(doc);
    else if (how === "replace") await store(doc, listing.get(doc.name));
    else if (!(await folder.find(doc.name))?.size) await store(doc, undefined);
    noteWritten();
  }
}

/** @param {Proposal} proposal */
async function write({ keying, writes, listing }) {
  // A file that has changed since it was read must refuse the change before its entry is made.
  for (const { doc } of writes.filter(({ how }) => how === "replace")) {
    if (stampOf(await openFolder().find(doc.name)) !== stampOf(listing.get(doc.name)))
      throw new Refusal([{ place: doc.name, what: say("page-changed"), is_passing: true }]);
  }
  await make(keying, listing).catch(() => {});
  await make(writes, listing).catch((error) => {
    school.writer = null;
    throw error;
  });
}

/**
 * Works a change out, to be shown before it is saved.
 * @param {Request} request
 * @param {Doc[]} [docs]
 * @param {Part} [part]
 */
export const propose = (request, docs = [], part = NO_ROLLS) => inTurn(() => workOut(request, part, docs));

/** @param {Proposal} proposal */
export const commit = (proposal) => inTurn(() => write(proposal));

/**
 * @param {Request} request
 * @param {Part} [part]
 * @param {Doc[]} [docs]
 */
export const record = (request, part = NO_ROLLS, docs = []) =>
  inTurn(async () => {
    const proposal = await workOut(request, part, docs);
    await write(proposal);
    return proposal;
  });

/**
 * An entry's ID begins with its day, if it is about one. Undoing a change to the roster checks every day.
 * @param {string} entry
 * @param {string} [pupil] A Key.
 */
export function undo(entry, pupil) {
  const [day] = entry.match(/^\d{4}-\d\d-\d\d/) ?? [];
  return record({ kind: "undo", entry, pupil }, day ? { from: day, until: day } : {});
}

// Saving the whole folder as one zip, and adding from such a zip.

import { download } from "../files.js";
import { commit, propose } from "./journal.js";
import { school } from "./school.js";

/** @import {Doc} from "../jobs.js" */

const WHOLE = { isWhole: true };

export async function saveBackup() {
  const proposal = await propose({ kind: "backup" }, [], WHOLE);
  if (proposal.download) download(proposal.download);
  await commit(proposal);
  if (school.folder) school.folder.isUnsaved = false;
  return proposal.faults;
}

/**
 * @param {Doc} doc
 * @param {string[]} ticked The files outside the journal that are to be added too.
 */
export const proposeAdding = (doc, ticked) =>
  propose({ kind: "add-from-backup", backup: doc.name, ticked }, [doc], WHOLE);

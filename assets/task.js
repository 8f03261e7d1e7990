// A page that is one form and its result.

import { form, onSend } from "./form.js";
import { showResult } from "./result.js";

onSend((job, fields) => showResult(form, job, fields, form.dataset.formats?.split(" ") ?? []));

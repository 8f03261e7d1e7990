//! `POST /run/{job}`: runs a job on the request's own files, off the async thread.

use std::sync::Arc;

use axum::Json;
use axum::extract::{Multipart, Path, State};
use axum::http::{HeaderMap, StatusCode, header};
use axum::response::{IntoResponse, Response};
use tokio::sync::Semaphore;

use super::form::{Form, UPLOAD_LIMIT};
use super::reply::{Refusal, Reply};
use crate::diagnostic::Diagnostic;
use crate::job::{self, Context, Output};
use crate::output::Format;
use crate::output::file::{File, archive};

/// Room for a form's boundaries and field names, beside what it uploads.
const WRAPPING: usize = 1 << 20;

pub(super) async fn handle(
    State(turns): State<Arc<Semaphore>>,
    Path(job): Path<String>,
    headers: HeaderMap,
    mut parts: Multipart,
) -> Result<Response, Refusal> {
    let declared = headers.get(header::CONTENT_LENGTH).and_then(|length| length.to_str().ok()?.parse::<usize>().ok());
    let turn = turns.acquire_owned().await;
    let form = if declared > Some(UPLOAD_LIMIT + WRAPPING) { Ok(None) } else { Form::read(&mut parts).await };
    let form = form.map_err(|error| Refusal::new(error.status(), "the upload did not arrive whole", "try again"))?;
    let Some(form) = form else {
        tokio::spawn(async move { while let Ok(Some(_)) = parts.next_field().await {} });
        let what = "the upload is larger than the limit of 64 MiB";
        return Err(Refusal::new(StatusCode::PAYLOAD_TOO_LARGE, what, "choose fewer or smaller files"));
    };
    let work = tokio::task::spawn_blocking(move || {
        let _turn = turn;
        run(&job, form).map(|output| Json(Reply::from(output)).into_response())
    });
    work.await.map_err(|_| {
        Refusal::new(StatusCode::INTERNAL_SERVER_ERROR, "the program failed on this input", "please report it")
    })?
}

fn run(job: &str, mut form: Form) -> Result<Output, Refusal> {
    let context = &Context::from(jiff::ZonedDateTime::now());
    Ok(match job {
        "roll-call" => {
            let (format, roster) = (form.format(job::roll_call::FORMATS)?, form.roster.take());
            named("roll-call", format, job::roll_call::run(&form.options()?, form.sources()?, roster, format, context)?)
        }
        "term" => {
            let (format, roster) = (form.format(job::roll_call::FORMATS)?, form.roster.take());
            named("term", format, job::term::run(&form.options()?, form.sources()?, roster, format, context)?)
        }
        "wifi" => {
            let format = form.format(job::wifi::FORMATS)?;
            named("password", format, job::wifi::run(&form.options()?, form.source()?, format)?)
        }
        "messages" => {
            let format = form.format(job::messages::FORMATS)?;
            named("follow-up", format, job::messages::run(&form.options()?, form.sources()?, format)?)
        }
        "puzzles" => {
            let format = form.format(job::puzzles::FORMATS)?;
            named("passwords", format, job::puzzles::run(&form.options()?, form.sources()?, format, true, context)?)
        }
        "register" => {
            let mut output = job::register::run(&form.options()?, form.source()?, context)?;
            if output.files.len() > 1 {
                output.files.insert(0, archive("registers", &output.files)?);
            }
            output
        }
        "circle" => job::circle::run(&form.options()?, form.source()?, context)?,
        "classes" => named("classes", Format::Json, job::marking::classes(&form.options()?, form.source()?, context)?),
        "seatings" => named("seatings", Format::Json, job::marking::seatings(&form.options()?, form.source()?)?),
        "table" => {
            let rows: Result<Vec<Vec<String>>, _> = serde_json::from_str(&form.take("rows").unwrap_or_default());
            let rows = rows.map_err(|_| {
                Refusal::of_setting(&Diagnostic::new("the marks did not arrive whole", "try again"), None)
            })?;
            job::marking::table(&form.take("name").unwrap_or_default(), &rows)?
        }
        _ => return Err(Refusal::new(StatusCode::NOT_FOUND, "there is no such job", "reload the page")),
    })
}

/// Makes the report the last of the files, as `-o` would save it.
fn named(stem: &str, format: Format, mut output: Output) -> Output {
    output.files.push(File::new(stem, format, std::mem::take(&mut output.report)));
    output
}

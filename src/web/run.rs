//! `POST /run/{job}`: runs a job on the request's own files, off the async thread.

use std::io;
use std::sync::Arc;
use std::time::Duration;

use axum::Json;
use axum::extract::{Multipart, Path, State};
use axum::http::{HeaderMap, StatusCode, header};
use axum::response::{IntoResponse, Response};
use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::Value;
use tokio::runtime::{Builder, Runtime};
use tokio::sync::{OwnedSemaphorePermit, Semaphore};
use tokio::time::timeout;

use crate::language::Language;
use crate::output::file::File;
use crate::page;
use crate::page::form::{Form, UPLOAD_LIMIT, World};
use crate::page::reply::{Answer, Verdict};

/// Room for a form's boundaries and field names, beside what it uploads.
const WRAPPING: usize = 1 << 20;
/// How long an upload may pause.
const PATIENCE: Duration = Duration::from_secs(20);
const A_YEAR: Duration = Duration::from_hours(365 * 24);

/// Threads for jobs, and turns at them.
struct Lane {
    threads: Runtime,
    turns: Semaphore,
}

impl Lane {
    /// A job whose client has gone away gives up its turn at once, but keeps its thread until it ends.
    fn new(turns: usize, threads: usize) -> io::Result<Self> {
        let threads = Builder::new_current_thread().max_blocking_threads(threads).thread_keep_alive(A_YEAR).build()?;
        Ok(Self { threads, turns: Semaphore::new(turns) })
    }
}

/// What bounds the server's memory.
pub(super) struct Room {
    /// An upload takes these only as its bytes arrive, so one that stalls holds up no other.
    bytes: Arc<Semaphore>,
    /// A workbook takes over a kilobyte a row, and freed memory may be kept for its thread, so they all share one.
    workbooks: Lane,
    others: Lane,
}

impl Room {
    pub(super) fn new() -> io::Result<Self> {
        Ok(Self {
            bytes: Semaphore::new(8 * UPLOAD_LIMIT).into(),
            workbooks: Lane::new(1, 1)?,
            others: Lane::new(4, 16)?,
        })
    }
}

/// A status, and the ID of the message that explains it.
type Refusal = (StatusCode, &'static str);

const TOO_LARGE: Refusal = (StatusCode::PAYLOAD_TOO_LARGE, "form-too-large");

pub(super) async fn handle(
    State(room): State<Arc<Room>>,
    Path(job): Path<String>,
    headers: HeaderMap,
    mut parts: Multipart,
) -> Response {
    let declared = headers.get(header::CONTENT_LENGTH).and_then(|length| length.to_str().ok()?.parse::<usize>().ok());
    let form = if declared > Some(UPLOAD_LIMIT + WRAPPING) { Err(TOO_LARGE) } else { read(&mut parts, &room).await };
    let answer = match form {
        Ok((form, held)) => {
            let is_workbook =
                form.field("format").map_or(job == "register", |it| it.trim().eq_ignore_ascii_case("xlsx"));
            let lane = if is_workbook { &room.workbooks } else { &room.others };
            let _turn = lane.turns.acquire().await;
            let work = lane.threads.spawn_blocking(move || {
                let _held = held;
                let mut random = [0; 20];
                let random = getrandom::fill(&mut random).ok().map(|()| random);
                respond(page::answer(&job, form, World { now: jiff::ZonedDateTime::now(), random }))
            });
            work.await.map_err(|_| (StatusCode::INTERNAL_SERVER_ERROR, "form-failed"))
        }
        Err(refusal) => {
            // The rest is discarded, so that its sender can read the refusal.
            tokio::spawn(timeout(PATIENCE, async move { while let Ok(Some(_)) = parts.next_field().await {} }));
            Err(refusal)
        }
    };
    answer.unwrap_or_else(|(status, id)| {
        (status, Json(Answer::refusal(Verdict::Refused, &fault!(id).into(), Language::default()).json)).into_response()
    })
}

fn respond(Answer { verdict, mut json, files }: Answer) -> Response {
    let status = match verdict {
        Verdict::Done => {
            json["files"] = files.into_iter().map(download).collect();
            StatusCode::OK
        }
        Verdict::Refused => StatusCode::UNPROCESSABLE_ENTITY,
        Verdict::NoSuchJob => StatusCode::NOT_FOUND,
    };
    (status, Json(json)).into_response()
}

pub(super) fn download(File { name, bytes, .. }: File) -> Value {
    Value::from_iter([("name", name), ("base64", BASE64_STANDARD.encode(bytes))])
}

async fn read(parts: &mut Multipart, room: &Room) -> Result<(Form, Vec<OwnedSemaphorePermit>), Refusal> {
    async fn next<T>(
        step: impl Future<Output = Result<T, axum::extract::multipart::MultipartError>>,
    ) -> Result<T, Refusal> {
        timeout(PATIENCE, step)
            .await
            .map_err(|_| (StatusCode::REQUEST_TIMEOUT, "form-broken"))?
            .map_err(|error| (error.status(), "form-broken"))
    }
    let mut form = Form::default();
    let mut held = Vec::new();
    let mut size = 0;
    while let Some(mut part) = next(parts.next_field()).await? {
        let mut bytes = Vec::new();
        while let Some(chunk) = next(part.chunk()).await? {
            size += chunk.len();
            if size > UPLOAD_LIMIT {
                return Err(TOO_LARGE);
            }
            held.push(
                room.bytes
                    .clone()
                    .try_acquire_many_owned(chunk.len() as u32)
                    .map_err(|_| (StatusCode::SERVICE_UNAVAILABLE, "form-busy"))?,
            );
            bytes.extend_from_slice(&chunk);
        }
        form.add(part.name().unwrap_or_default(), part.file_name(), bytes);
    }
    Ok((form, held))
}

//! The pages, styles and scripts, all of which are inside the binary.

use std::collections::BTreeMap;

use askama::Template;
use axum::http::{StatusCode, Uri, header};
use axum::response::{Html, IntoResponse, Response};
use clap::{Args, Command};

use super::form::UPLOAD_LIMIT;
use crate::job;
use crate::roll_call::rule::{Attempt, Attempts, Outcome};

struct Routine {
    name: &'static str,
    summary: &'static str,
    /// The page that shows its example.
    example: &'static str,
    /// The path and title of each of its pages, in the order that a teacher needs them.
    pages: &'static [(&'static str, &'static str)],
}

const ROUTINES: [Routine; 3] = [
    Routine {
        name: "Roll-call question",
        summary: "Five attempts at the day's question show who is here, who should study at home and who needs help.",
        example: "/roll-call",
        pages: &[
            ("/register", "Make blank registers"),
            ("/take-roll", "Take the roll"),
            ("/roll-call", "Morning and term reports"),
        ],
    },
    Routine {
        name: "Wi-Fi quiz",
        summary: "The answers to a short quiz make the Wi-Fi password, and a new quiz comes every two days.",
        example: "/puzzles",
        pages: &[("/puzzles", "Make puzzles"), ("/wifi", "Password of your own quiz")],
    },
    Routine {
        name: "Message circle",
        summary: "Children write kind words on one another's sheets. If some are hurtful, you learn whom to talk to.",
        example: "/messages",
        pages: &[
            ("/circle", "Make the sheets"),
            ("/mark-circle", "Mark the circle"),
            ("/messages", "Report from a tally"),
        ],
    },
];

macro_rules! assets {
    ($($name:literal),+) => { [$((concat!("/", $name), include_str!(concat!("../../assets/", $name)))),+] };
}

const ASSETS: [(&str, &str); 11] = assets!(
    "app.css",
    "icon.svg",
    "api.js",
    "dom.js",
    "draft.js",
    "form.js",
    "problems.js",
    "result.js",
    "task.js",
    "take-roll.js",
    "mark-circle.js"
);

#[derive(Template)]
#[template(path = "web/frame.html")]
struct Page<'a> {
    path: &'a str,
    title: &'a str,
    routine: Option<&'a Routine>,
}

pub(super) async fn handle(uri: Uri) -> Response {
    let path = uri.path();
    if let Some((_, text)) = ASSETS.iter().find(|(asset, _)| *asset == path) {
        let kind = match path.rsplit('.').next() {
            Some("css") => "text/css; charset=utf-8",
            Some("svg") => "image/svg+xml",
            _ => "text/javascript; charset=utf-8",
        };
        return ([(header::CONTENT_TYPE, kind)], *text).into_response();
    }
    let mut pages = ROUTINES.iter().flat_map(|routine| routine.pages.iter().map(move |page| (routine, page)));
    let (status, page) = match pages.find(|(_, page)| page.0 == path) {
        Some((routine, (_, title))) => (StatusCode::OK, Page { path, title, routine: Some(routine) }),
        None => {
            let status = if path == "/" { StatusCode::OK } else { StatusCode::NOT_FOUND };
            (status, Page { path: "/", title: "Three school routines", routine: None })
        }
    };
    page.render().map(|html| (status, Html(html))).map_err(|_| StatusCode::INTERNAL_SERVER_ERROR).into_response()
}

/// An option's default, from the job that defines it.
fn default_of(flag: &str) -> String {
    let jobs =
        [job::term::Options::augment_args, job::puzzles::Options::augment_args, job::circle::Options::augment_args];
    let default = jobs.into_iter().find_map(|options| {
        let command = options(Command::new("homeroom"));
        let argument = command.get_arguments().find(|argument| argument.get_long() == Some(flag))?;
        Some(argument.get_default_values().first()?.to_string_lossy().into_owned())
    });
    default.unwrap_or_default()
}

/// Every run of attempts that counts and its outcome, as JSON, so that the script needs no rule.
fn outcomes() -> String {
    let (mut outcomes, mut open) = (BTreeMap::new(), vec![Attempts::default()]);
    while let Some(attempts) = open.pop() {
        outcomes.insert(attempts.letters(), attempts.outcome().code());
        open.extend([Attempt::Wrong, Attempt::Right].into_iter().filter_map(|attempt| {
            let mut next = attempts;
            next.push(attempt).then_some(next)
        }));
    }
    serde_json::to_string(&outcomes).unwrap_or_default()
}

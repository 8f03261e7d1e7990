//! A running `homeroom serve`, called over a plain socket on loopback.

use std::io::{BufRead, BufReader, Write};
use std::net::TcpStream;
use std::process::{Child, ChildStdout};
use std::sync::atomic::{AtomicUsize, Ordering};

use serde_json::{Value, json};

use crate::support::{Folder, between};

pub(crate) struct Server {
    child: Child,
    links: BufReader<ChildStdout>,
    pub(crate) host: String,
    /// The secret of the link that it printed first.
    pub(crate) first_secret: String,
}

pub(crate) struct Response {
    pub(crate) status: u16,
    pub(crate) head: String,
    pub(crate) body: String,
}

/// A browser that has been let in, or has a cookie that once was.
#[derive(Clone)]
pub(crate) struct Device {
    pub(crate) host: String,
    pub(crate) cookie: String,
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.child.kill().and_then(|()| self.child.wait());
    }
}

pub(crate) fn send(host: &str, request: &str, headers: &str, body: &str) -> Response {
    let mut stream = TcpStream::connect(host).unwrap();
    let length = body.len();
    write!(stream, "{request} HTTP/1.1\r\n{headers}\r\nContent-Length: {length}\r\nConnection: close\r\n\r\n{body}")
        .unwrap();
    let text = std::io::read_to_string(stream).unwrap();
    let (head, body) = text.split_once("\r\n\r\n").unwrap();
    Response { status: head[9..12].parse().unwrap(), head: head.into(), body: body.into() }
}

fn secret_in(link: &str) -> String {
    link.trim().rsplit('/').next().unwrap().into()
}

impl Server {
    /// The user's own configuration is in the folder `home`.
    pub(crate) fn start(folder: &Folder, school: &str) -> Self {
        let mut command = folder.command(&format!("serve {school} --no-open"));
        let home = folder.path("home");
        let mut child = command.env("HOME", &home).env("XDG_CONFIG_HOME", &home).spawn().unwrap();
        let (mut links, mut link) = (BufReader::new(child.stdout.take().unwrap()), String::new());
        links.read_line(&mut link).unwrap();
        let host = between(&link, "http://", "/")[0].to_owned();
        assert!(host.starts_with("127.0.0.1:"));
        Self { child, links, host, first_secret: secret_in(&link) }
    }

    pub(crate) fn join(&self, secret: &str) -> Response {
        let body = json!({"secret": secret, "name": "Clerk"}).to_string();
        send(&self.host, "POST /join", &format!("Host: {}", self.host), &body)
    }

    fn device(&self, link: &str) -> Device {
        let cookie = between(&self.join(&secret_in(link)).head, "set-cookie: ", ";")[0].into();
        Device { host: self.host.clone(), cookie }
    }

    /// By the link that Enter prints.
    pub(crate) fn office(&mut self) -> Device {
        let mut link = String::new();
        writeln!(self.child.stdin.as_mut().unwrap()).unwrap();
        self.links.read_line(&mut link).unwrap();
        self.device(&link)
    }

    pub(crate) fn tutor(&self, office: &Device, name: &str, class: &str) -> Device {
        let link = office.general(&json!({"kind": "add-device", "user": {"name": name, "role": {"tutor": [class]}}}));
        self.device(link["address"].as_str().unwrap())
    }

    /// Stops it, and gives all that it logged.
    pub(crate) fn log(mut self) -> String {
        self.child.kill().unwrap();
        std::io::read_to_string(self.child.stderr.take().unwrap()).unwrap()
            + &std::io::read_to_string(&mut self.links).unwrap()
    }
}

/// A request for a change, with a press that no other has.
pub(crate) fn pressed(change: &Value) -> Value {
    static PRESSES: AtomicUsize = AtomicUsize::new(0);
    json!({"change": {"press": format!("a{:015}", PRESSES.fetch_add(1, Ordering::Relaxed)), "change": change}})
}

impl Device {
    /// It claims to be the office, which a server must not believe.
    pub(crate) fn send(&self, request: &Value) -> Response {
        let call =
            json!({"language": "en", "user": {"name": "Claimed", "role": "office"}, "tab": null, "request": request});
        send(&self.host, "POST /api", &format!("Host: {}\r\nCookie: {}", self.host, self.cookie), &call.to_string())
    }

    /// The value of a request that must succeed.
    #[track_caller]
    pub(crate) fn ask(&self, request: &Value) -> Value {
        let reply: Value = serde_json::from_str(&self.send(request).body).unwrap();
        assert!(reply["outcome"]["done"].is_object(), "{request}: {reply}");
        reply["outcome"]["done"]["value"].clone()
    }

    #[track_caller]
    pub(crate) fn general(&self, request: &Value) -> Value {
        self.ask(&json!({"general": request}))
    }

    #[track_caller]
    pub(crate) fn read(&self, request: &Value) -> Value {
        self.ask(&json!({"read": request}))
    }

    #[track_caller]
    pub(crate) fn change(&self, change: &Value) -> Value {
        self.ask(&pressed(change))
    }

    /// A step that gives one verdict to all of a class today.
    pub(crate) fn step(&self, class: &str, verdict: &str) -> Value {
        let roll = self.read(&json!({"kind": "roll", "class": class, "day": null}));
        let given = |tile: &Value| json!({"key": tile["key"], "shown": tile["shown"], "verdict": verdict});
        let pupils: Vec<Value> = roll["tiles"].as_array().unwrap().iter().map(given).collect();
        json!({"kind": "step", "day": roll["day"], "class": class, "allowed": roll["allowed"], "round": null, "pupils": pupils})
    }
}

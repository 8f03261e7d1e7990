//! The server's guards, over a plain socket. `tests/browser/` uses the page itself.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::process::Child;

use base64::prelude::{BASE64_STANDARD, Engine};

use crate::support::{Folder, between};

struct Server {
    child: Child,
    host: String,
    folder: Folder,
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.child.kill().and_then(|()| self.child.wait());
    }
}

impl Server {
    fn start() -> Self {
        let folder = Folder::new();
        let mut line = String::new();
        let mut child = folder.command("serve --no-open").spawn().unwrap();
        BufReader::new(child.stdout.as_mut().unwrap()).read_line(&mut line).unwrap();
        let host = between(&line, "http://", "/")[0].to_owned();
        assert!(host.starts_with("127.0.0.1:"));
        Self { child, host, folder }
    }

    fn send(&self, request: &str, headers: &str, body: &[u8]) -> String {
        let mut stream = TcpStream::connect(&self.host).unwrap();
        let head =
            format!("{request} HTTP/1.1\r\n{headers}\r\nContent-Length: {}\r\nConnection: close\r\n\r\n", body.len());
        stream.write_all(&[head.as_bytes(), body].concat()).unwrap();
        std::io::read_to_string(stream).unwrap()
    }

    fn upload(&self, job: &str, marks: &[u8], origin: &str) -> String {
        let part = "--cut\r\nContent-Disposition: form-data; name=\"files\"; filename=\"m.csv\"\r\n\r\n";
        let headers =
            format!("Host: {}\r\nOrigin: {origin}\r\nContent-Type: multipart/form-data; boundary=cut", self.host);
        self.send(&format!("POST /run/{job}"), &headers, &[part.as_bytes(), marks, b"\r\n--cut--\r\n"].concat())
    }

    fn origin(&self) -> String {
        format!("http://{}", self.host)
    }
}

#[test]
fn a_foreign_host_or_origin_is_forbidden() {
    let server = Server::start();
    let own = server.send("GET /", &format!("Host: {}", server.host), b"");
    assert!(own.starts_with("HTTP/1.1 200") && own.contains("content-security-policy: default-src 'none'"), "{own}");
    for host in ["school.example", "127.0.0.1:1", &server.host.replace("127.0.0.1", "127.0.0.1.school.example")] {
        assert!(server.send("GET /", &format!("Host: {host}"), b"").starts_with("HTTP/1.1 403"), "{host}");
    }
    for origin in ["http://school.example", "null", "http://127.0.0.1:1"] {
        assert!(server.upload("roll-call", b"Name,Marks\nAda,y\n", origin).starts_with("HTTP/1.1 403"), "{origin}");
    }
}

#[test]
fn an_upload_past_the_limit_is_refused_clearly() {
    let server = Server::start();
    for size in [(64 << 20) + 1, 70 << 20] {
        let reply = server.upload("term", &vec![b'x'; size], &server.origin());
        assert!(reply.starts_with("HTTP/1.1 413") && reply.contains("64 MiB"), "{reply}");
    }
}

#[test]
fn stalled_uploads_hold_up_no_other() {
    let server = Server::start();
    let head = format!(
        "POST /run/term HTTP/1.1\r\nHost: {}\r\nContent-Type: multipart/form-data; boundary=cut\r\n\
         Content-Length: 999\r\n\r\n--cut\r\nContent-Disposition: form-data; name=\"text\"\r\n\r\nName",
        server.host
    );
    let stalled = [(); 20].map(|()| TcpStream::connect(&server.host).unwrap());
    stalled.iter().for_each(|mut stream| stream.write_all(head.as_bytes()).unwrap());
    assert!(server.upload("roll-call", b"Name,Marks\nAda,y\n", &server.origin()).starts_with("HTTP/1.1 200"));
    // None of them has been answered, so the job did not wait for them to be given up on.
    for mut stream in stalled {
        stream.set_nonblocking(true).unwrap();
        assert_eq!(stream.read(&mut [0]).unwrap_err().kind(), std::io::ErrorKind::WouldBlock);
    }
}

#[test]
fn a_port_in_use_is_a_clear_error() {
    let taken = TcpListener::bind("127.0.0.1:0").unwrap();
    let port = taken.local_addr().unwrap().port();
    Folder::new().fails(&format!("serve --no-open --port {port}"), 1, &format!("port {port} is already in use"));
}

#[test]
fn a_job_gives_the_commands_bytes_and_leaves_no_file_or_log() {
    let mut server = Server::start();
    let marks = "Name,Marks\nAda Alder,ny\n";
    let reply = server.upload("roll-call", marks.as_bytes(), &server.origin());
    let report = BASE64_STANDARD.decode(between(&reply, r#""base64":""#, "\"")[0]).unwrap();
    assert_eq!(report, Folder::new().with("m.csv", marks).ok("roll-call m.csv --format html").into_bytes());
    assert!(server.upload("roll-call", b"Name,Marks\nAda Alder,maybe\n", &server.origin()).starts_with("HTTP/1.1 422"));

    server.child.kill().unwrap();
    let out = server.child.stdout.take().unwrap();
    let err = server.child.stderr.take().unwrap();
    assert!(!std::io::read_to_string(out.chain(err)).unwrap().contains("Alder"));
    assert_eq!(std::fs::read_dir(server.folder.path("")).unwrap().count(), 0);
}

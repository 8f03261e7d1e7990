//! The server's guards. After each refusal it must still answer. `tests/browser/` uses the page itself.

use std::io::{Read, Write};
use std::net::{TcpListener, TcpStream};

use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::{Value, json};

use crate::server::{Device, Server, pressed, send};
use crate::support::{Folder, files_in};

fn school() -> Folder {
    let folder = Folder::new().with("school/homeroom.toml", "roster = \"roster.csv\"\n");
    folder.with("school/roster.csv", "Class,Name\n7A,Ada Alder\n7A,Bram Birch\n")
}

fn summary() -> Value {
    json!({"general": {"kind": "school"}})
}

#[test]
fn without_a_cookie_only_the_empty_page_is_served() {
    let folder = school();
    let server = Server::start(&folder, "school");
    let get = |path: &str| send(&server.host, &format!("GET {path}"), &format!("Host: {}", server.host), "");
    for path in ["/", "/page.js", "/page.css"] {
        let page = get(path);
        assert!(page.status == 200 && page.body.len() > 1000 && !page.body.contains("Alder"), "{path}");
        assert!(
            page.head.contains("content-security-policy: default-src 'none'")
                && !page.head.contains("strict-transport")
        );
    }
    for path in ["/roster.csv", "/../school/roster.csv", "/run/term", "/example/"] {
        assert_eq!(get(path).status, 404, "{path}");
    }
    assert_eq!(Device { host: server.host.clone(), cookie: "a=b".into() }.send(&summary()).status, 401);
}

#[test]
fn a_foreign_host_or_origin_is_forbidden() {
    let folder = school();
    let mut server = Server::start(&folder, "school");
    let Device { host, cookie } = server.office();
    let status = |headers: String| send(&host, "POST /api", &format!("{headers}\r\nCookie: {cookie}"), "{}").status;
    for other in ["school.example", "127.0.0.1:1", &host.replace("127.0.0.1", "127.0.0.1.school.example")] {
        assert_eq!(status(format!("Host: {other}")), 403, "{other}");
    }
    for origin in ["http://school.example", "null", "http://127.0.0.1:1", &format!("https://{host}")] {
        assert_eq!(status(format!("Host: {host}\r\nOrigin: {origin}")), 403, "{origin}");
    }
    assert_eq!(status(format!("Host: {host}\r\nOrigin: http://{host}")), 200);
}

#[test]
fn a_link_works_once_and_not_after_a_restart() {
    let folder = school();
    let unused = Server::start(&folder, "school").first_secret.clone();
    let server = Server::start(&folder, "school");
    assert_eq!(server.join(&unused).status, 401);
    let joined = server.join(&server.first_secret);
    for part in ["HttpOnly", "SameSite=Strict", "Max-Age=34560000"] {
        assert!(joined.head.contains(part), "{}", joined.head);
    }
    assert_eq!([joined.status, server.join(&server.first_secret).status], [204, 401]);
    assert_eq!(server.first_secret.len(), 32);
}

#[test]
fn another_schools_cookie_is_refused_and_devices_are_kept_hashed_outside_the_folder() {
    let folder = school();
    let [mut own, mut other] = ["school", "other"].map(|name| Server::start(&folder, name));
    let (office, stranger) = (own.office(), other.office());
    let ((name, secret), (other_name, other_secret)) =
        (office.cookie.split_once('=').unwrap(), stranger.cookie.split_once('=').unwrap());
    assert_ne!(name, other_name);
    for cookie in [stranger.cookie.clone(), format!("{name}={other_secret}")] {
        assert_eq!(Device { host: own.host.clone(), cookie }.send(&summary()).status, 401);
    }
    assert_eq!(office.ask(&summary())["user"]["name"], "Clerk");
    assert_eq!(files_in(&folder.path("school")).len(), 2);
    let kept = files_in(&folder.path("home"));
    assert_eq!(kept.len(), 2);
    for path in kept {
        assert!(!std::fs::read_to_string(&path).unwrap().contains(secret));
        #[cfg(unix)]
        assert_eq!(std::os::unix::fs::MetadataExt::mode(&path.metadata().unwrap()) & 0o077, 0);
    }
}

#[test]
fn a_path_outside_the_folder_is_refused() {
    let folder = school().with("private.csv", "Name\nZoe Outside\n").with("school/registers/7A.csv", "Name,Marks\n");
    let mut server = Server::start(&folder, "school");
    let office = server.office();
    let absolute = folder.path("private.csv").display().to_string();
    let mut zip = zip::ZipWriter::new(std::io::Cursor::new(Vec::new()));
    office.change(&office.step("7A", "here"));
    for (name, text) in [("roster.csv", folder.read("school/roster.csv")), ("../planted.csv", "x".into())] {
        zip.start_file(name, zip::write::SimpleFileOptions::default()).unwrap();
        zip.write_all(text.as_bytes()).unwrap();
    }
    let zip = BASE64_STANDARD.encode(zip.finish().unwrap().into_inner());
    let before = files_in(&folder.path("")).len();
    for path in ["../private.csv", "registers/../../private.csv", &absolute] {
        let answer = json!({"about": "month", "subject": "", "value": "2026-09"});
        for request in [
            pressed(&json!({"kind": "setting", "edit": {"settle": {"file": path, "answer": answer}}})),
            pressed(&json!({"kind": "setting", "edit": {"field": {"key": "roster", "value": path}}})),
            pressed(&json!({"kind": "version", "file": path, "hash": "0"})),
            pressed(&json!({"kind": "add-from-backup", "zip": zip, "ticked": [path, "../planted.csv"]})),
            json!({"read": {"kind": "tally", "class": "7A", "id": path}}),
        ] {
            let reply = office.send(&request).body;
            assert!(reply.contains("\"refused\"") && !reply.contains("Zoe"), "{path}: {reply}");
        }
    }
    assert_eq!(files_in(&folder.path("")).len(), before);
    assert_eq!(office.ask(&summary())["classes"], json!(["7A"]));
}

#[test]
fn an_oversized_or_stalled_body_is_refused_and_holds_up_no_other() {
    let folder = school();
    let mut server = Server::start(&folder, "school");
    let office = server.office();
    let begin = |device: &Device, length: usize| {
        let mut stream = TcpStream::connect(&device.host).unwrap();
        let Device { host, cookie } = device;
        write!(stream, "POST /api HTTP/1.1\r\nHost: {host}\r\nCookie: {cookie}\r\nContent-Length: {length}\r\n\r\n{{")
            .unwrap();
        stream
    };
    let status = |mut stream: TcpStream| {
        let mut start = [0; 12];
        stream.read_exact(&mut start).unwrap();
        String::from_utf8_lossy(&start[9..]).into_owned()
    };
    let stalled = [(); 20].map(|()| begin(&office, 999));
    assert_eq!(status(begin(&office, 100 << 20)), "413");
    assert_eq!(status(begin(&server.tutor(&office, "Tutor", "7A"), 5 << 20)), "413");
    assert_eq!(office.send(&summary()).status, 200);
    assert_eq!(stalled.map(status), ["408"; 20]);
    assert_eq!(office.send(&summary()).status, 200);
}

#[test]
fn a_press_is_entered_once_even_across_a_restart_and_by_the_devices_own_name() {
    let folder = school();
    let mut server = Server::start(&folder, "school");
    let office = server.office();
    let tutor = server.tutor(&office, "Tutor", "7A");
    let request = pressed(&tutor.step("7A", "here"));
    let saved =
        std::thread::scope(|scope| [(); 8].map(|()| scope.spawn(|| tutor.ask(&request))).map(|it| it.join().unwrap()));
    assert!(!server.log().contains("Alder"));
    let server = Server::start(&folder, "school");
    assert_eq!(saved, [(); 8].map(|()| Device { host: server.host.clone(), ..tutor.clone() }.ask(&request)));
    let history = folder.json("history school");
    let rolls = history["entries"].as_array().unwrap().iter().filter(|entry| entry["kind"] == "roll");
    assert_eq!(rolls.map(|entry| &entry["by"]).collect::<Vec<_>>(), ["Tutor"]);
}

#[test]
fn with_no_folder_the_example_is_served() {
    let folder = Folder::new();
    let mut server = Server::start(&folder, "");
    let school = server.office().ask(&summary());
    assert_eq!((&school["kept"], &school["today"]), (&json!("example"), &json!("2026-11-10")));
}

#[test]
fn a_port_in_use_or_an_address_with_no_name_is_a_clear_error() {
    let taken = TcpListener::bind("127.0.0.1:0").unwrap();
    let port = taken.local_addr().unwrap().port();
    Folder::new().fails(&format!("serve --no-open --port {port}"), 1, &format!("port {port} is already in use"));
    // It is refused before anything listens.
    assert!(Folder::new().run(&format!("serve --no-open --listen 0.0.0.0:{port}")).err.contains("--name"));
}

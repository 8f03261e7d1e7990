//! Takes a call as JSON, checks who is asking, answers it, and stores what it changes.

use std::hash::BuildHasher;
use std::sync::{Arc, Mutex};

use super::access::{self, Role, User};
use super::devices::Devices;
use super::folder::{Folder, root};
use super::memo::Memo;
use super::request::{Call, Changing, General, Outcome, Reading, Refusal, Reply, Request, Response, Saved};
use super::tab::{InTab, Tab, locked};
use super::{Asked, cards, faults, opening, preview, summary, words};
use crate::diagnostic::{Batch, Error, Notes, Result};
use crate::language::Language;
use crate::school::School;
use crate::school::change::roll::OnScreen;
use crate::school::change::{Change, repeat};
use crate::school::context::Context;
use crate::school::host::Host;
use crate::school::journal::shelf::Shelf;
use crate::school::journal::writer::{self, Writer};
use crate::school::settings::Settings;

/// A tab whose school has been dropped opens it again.
const MOST_TABS: usize = 4;
const TURNS: usize = 64;

/// One load of the page, or one running server.
pub(crate) struct Desk {
    /// That of its files in the journal.
    writer: Mutex<Option<String>>,
    /// The latest used comes last.
    tabs: Mutex<Vec<(String, Arc<Tab>)>>,
    memo: Memo,
    /// A press waits for an earlier sending of itself, and a change to the whole school for any other.
    turns: [Mutex<()>; TURNS],
}

/// What a server knows of a call, besides what the call says.
pub(crate) struct Served<'a> {
    pub(crate) user: User,
    pub(crate) devices: &'a dyn Devices,
}

struct Caller<'a> {
    user: User,
    language: Language,
    tab: Option<String>,
    devices: Option<&'a dyn Devices>,
}

type Answered = Result<(Response, Notes), (Refusal, Error)>;

fn refused(error: impl Into<Error>) -> (Refusal, Error) {
    (Refusal::Input, error.into())
}

pub(crate) fn refusal(why: Refusal, error: &Error, language: Language) -> String {
    written(Outcome::Refused(why), &error.faults, language)
}

fn written(outcome: Outcome, batch: &Batch, language: Language) -> String {
    let reply = Reply { outcome, faults: faults::all(batch, language), more: batch.more };
    serde_json::to_string(&reply).unwrap_or_default()
}

pub(super) fn in_school<T>(host: &dyn Host, language: Language, work: impl FnOnce(&School) -> Result<T>) -> Result<T> {
    let context = Context::new(host, Settings::of_school(root(), host)?);
    work(&School::new(root(), language, &context)?)
}

impl Default for Desk {
    fn default() -> Self {
        let turns = std::array::from_fn(|_| Mutex::default());
        Self { writer: Mutex::default(), tabs: Mutex::default(), memo: Memo::default(), turns }
    }
}

impl Desk {
    pub(crate) fn answer(&self, json: &str, home: &dyn Folder, served: Option<Served>) -> String {
        let Ok(Call { language, user, tab, request }) = serde_json::from_str(json) else {
            return refusal(Refusal::Input, &fault!("request-broken").into(), Language::default());
        };
        let language = Language::find(&language).unwrap_or_default();
        let (of_device, devices) = served.map(|served| (served.user, served.devices)).unzip();
        let user = of_device.or(user).unwrap_or(User { name: String::new(), role: Role::Office });
        let caller = Caller { user, language, tab, devices };
        let needs_tab = !matches!(request, Request::General(General::Open { .. } | General::Close));
        let Some(id) = caller.tab.as_ref().filter(|_| needs_tab) else {
            if !matches!(request, Request::Read(_)) || home.kind() != super::folder::Kept::InFolder {
                return self.reply(request, &caller, home);
            }
            let key = serde_json::to_string(&caller.user.role).unwrap_or_default() + json;
            return self.memo.answer(key, home, |folder| self.reply(request, &caller, folder));
        };
        match self.tab(id) {
            Some(tab) => self.reply(request, &caller, &InTab { tab: &tab, world: home }),
            None => refusal(Refusal::Closed, &fault!("request-closed").into(), language),
        }
    }

    /// For a host that finds out later that a write has failed.
    pub(crate) fn take_new_name(&self) {
        *locked(&self.writer) = None;
    }

    fn tab(&self, id: &str) -> Option<Arc<Tab>> {
        let mut tabs = locked(&self.tabs);
        let at = tabs.iter().position(|(own, _)| own == id)?;
        tabs[at..].rotate_left(1);
        tabs.last().map(|(_, tab)| tab.clone())
    }

    fn hold(&self, id: &str, tab: Option<Tab>) {
        let mut tabs = locked(&self.tabs);
        tabs.retain(|(own, _)| own != id);
        tabs.extend(tab.map(|tab| (id.into(), tab.into())));
        let extra = tabs.len().saturating_sub(MOST_TABS);
        tabs.drain(..extra);
    }

    fn reply(&self, request: Request, caller: &Caller, folder: &dyn Folder) -> String {
        let Caller { user, language, .. } = caller;
        match self.allowed(request, caller, folder) {
            Ok((response, notes)) => {
                let notes = if user.is_office() { notes.warnings } else { Batch::default() };
                written(Outcome::Done(response.into()), &notes, *language)
            }
            Err((why, error)) => {
                let mut faults = user.may_read(error.faults);
                if faults.kept.is_empty() {
                    faults.kept.push(fault!("request-ask-office"));
                }
                written(Outcome::Refused(why), &faults, *language)
            }
        }
    }

    fn allowed(&self, request: Request, caller: &Caller, folder: &dyn Folder) -> Answered {
        let class_of = |id: &str| in_school(folder, caller.language, |it| Ok(access::class_of_entry(it, id))).ok()?;
        caller.user.check(request.rule(), class_of).map_err(refused)?;
        match request {
            Request::General(request) => self.general(request, caller, folder),
            Request::Read(request) => read(request, caller, folder).map_err(refused),
            Request::Change { press, change } => self.change(&press, change, caller, folder),
        }
    }

    fn general(&self, request: General, caller: &Caller, folder: &dyn Folder) -> Answered {
        let (language, mut notes) = (caller.language, Notes::default());
        let devices = || caller.devices.ok_or_else(|| fault!("request-not-served"));
        let tab = || caller.tab.as_deref().ok_or_else(|| fault!("request-broken"));
        let mut answer = |request| {
            Ok(match request {
                General::Words => Response::Words(words::all(language)),
                General::School => Response::School(summary::read(&caller.user, language, folder)?),
                General::Frame { photo, way } => Response::Frame(cards::in_photo(photo, way)?),
                General::Preview { file } => Response::Preview(preview::of(file, language, folder, &mut notes)?),
                General::Open { files } => {
                    let (school, opened) = opening::open(files, language, folder)?;
                    self.hold(tab()?, Some(school));
                    Response::Open(opened)
                }
                General::Close => {
                    self.hold(tab()?, None);
                    Response::Close(())
                }
                General::Devices => Response::Devices(devices()?.list()),
                General::AddDevice { user } => Response::AddDevice(devices()?.add(user)?),
                General::RemoveDevice { id } => Response::RemoveDevice(devices()?.remove(&id)?),
                General::SetUp { press, school } => {
                    let _turn = locked(&self.turns[0]);
                    let change = school.record(language, &self.writer(&press, caller, folder)?, folder)?;
                    Response::SetUp(self.store(change, folder).map(drop)?)
                }
            })
        };
        let response: Result<Response> = answer(request);
        Ok((response.map_err(refused)?, notes))
    }

    fn writer(&self, press: &str, caller: &Caller, host: &dyn Host) -> Result<Writer> {
        let mut kept = locked(&self.writer);
        let name = kept.clone().map_or_else(|| writer::new_name(host), Ok)?;
        Writer::for_press(kept.insert(name).clone(), &caller.user.name, press)
    }

    fn store(&self, mut change: Change, folder: &dyn Folder) -> Result<Change> {
        folder.store(&mut change).inspect_err(|_| self.take_new_name())?;
        Ok(change)
    }

    fn change(&self, press: &str, request: Changing, caller: &Caller, folder: &dyn Folder) -> Answered {
        let shelf = request.shelf();
        let own_turn = foldhash::fast::FixedState::default().hash_one(press) as usize % TURNS;
        let _turn = locked(&self.turns[if matches!(shelf, Shelf::Day(_)) { own_turn } else { 0 }]);
        let marks: Vec<_> = if let Changing::Step(step) = &request { step.marks().collect() } else { Vec::new() };
        let change = in_school(folder, caller.language, |school| {
            let writer = self.writer(press, caller, folder)?;
            match repeat::rest(&school.journal()?, root(), shelf, &writer, folder)? {
                Some(rest) => Ok(rest),
                None => request.work_out(&mut Asked { school, user: &caller.user, notes: Notes::default() }, &writer),
            }
        });
        let Change { id, notes, .. } =
            self.store(change.map_err(refused)?, folder).map_err(|error| (Refusal::Unsaved, error))?;
        let saw = || id.iter().cloned().collect();
        let marks = marks.into_iter().map(|(key, mark)| (key.to_string(), OnScreen { mark, saw: saw() })).collect();
        Ok((Response::Saved(Saved { id, marks }), notes))
    }
}

fn read(request: Reading, caller: &Caller, folder: &dyn Folder) -> Result<(Response, Notes)> {
    in_school(folder, caller.language, |school| {
        let mut asked = Asked { school, user: &caller.user, notes: Notes::default() };
        Ok((request.answer(&mut asked)?, asked.notes))
    })
}

//! The devices that may ask, and the links that add one. Only the hashes of their secrets are kept.

use std::sync::Mutex;

use axum::http::StatusCode;
use jiff::{SignedDuration, Timestamp};
use serde::{Deserialize, Serialize};

use super::Server;
use super::calls::Refused;
use super::home::Home;
use crate::api::access::{Role, User};
use crate::api::devices::{Device, Devices, Link};
use crate::api::tab::locked;
use crate::diagnostic::Result;
use crate::school::journal::writer::author;

const FILE: &str = "devices.json";
const LINK_LIFE: SignedDuration = SignedDuration::from_mins(10);
/// The longest that a browser keeps a cookie.
pub(super) const DAYS_KEPT: i64 = 400;

#[derive(Clone, Serialize, Deserialize)]
struct Known {
    hash: String,
    user: User,
    added: Timestamp,
}

struct Invitation {
    hash: String,
    /// With none it is for the office, under the name that is then typed.
    user: Option<User>,
    made: Timestamp,
}

pub(super) struct Register {
    home: Home,
    known: Mutex<Vec<Known>>,
    invitations: Mutex<Vec<Invitation>>,
}

/// Of 128 bits.
fn new_secret() -> Result<String> {
    let mut bytes = [0; 16];
    getrandom::fill(&mut bytes).map_err(|_| fault!("journal-no-chance"))?;
    Ok(format!("{:032x}", u128::from_be_bytes(bytes)))
}

/// How long it takes to compare two of these tells nothing of a secret.
fn hash(secret: &str) -> String {
    blake3::hash(secret.as_bytes()).to_hex().to_string()
}

impl Known {
    fn id(&self) -> String {
        self.hash.chars().take(12).collect()
    }

    fn is_current(&self) -> bool {
        Timestamp::now().duration_since(self.added) < SignedDuration::from_hours(DAYS_KEPT * 24)
    }
}

impl Register {
    pub(super) fn open(home: Home) -> Result<Self> {
        let known: Vec<Known> = home.read(FILE)?.unwrap_or_default();
        Ok(Self { home, known: known.into(), invitations: Mutex::default() })
    }

    /// The ID and the user of the device whose cookie has this secret.
    pub(super) fn find(&self, secret: &str) -> Option<(String, User)> {
        let (hash, known) = (hash(secret), locked(&self.known));
        known.iter().find(|it| it.hash == hash && it.is_current()).map(|it| (it.id(), it.user.clone()))
    }

    /// A link's secret.
    pub(super) fn invite(&self, user: Option<User>) -> Result<String> {
        let secret = new_secret()?;
        locked(&self.invitations).push(Invitation { hash: hash(&secret), user, made: Timestamp::now() });
        Ok(secret)
    }

    /// Spends a link, and gives the secret for its device's cookie.
    pub(super) fn join(&self, link: &str, name: &str, now: Timestamp) -> Result<String, Refused> {
        let mut invitations = locked(&self.invitations);
        invitations.retain(|invitation| now.duration_since(invitation.made) < LINK_LIFE);
        let at = invitations.iter().position(|invitation| invitation.hash == hash(link));
        let at = at.ok_or((StatusCode::UNAUTHORIZED, "request-link-spent"))?;
        let typed = || Some(User { name: author(name).ok()?, role: Role::Office });
        let user = invitations[at].user.clone().or_else(typed).ok_or((StatusCode::BAD_REQUEST, "page-who-needed"))?;
        let added = new_secret().and_then(|secret| {
            self.change(|known| known.push(Known { hash: hash(&secret), user, added: now })).map(|()| secret)
        });
        let secret = added.map_err(|_| (StatusCode::INTERNAL_SERVER_ERROR, "request-failed"))?;
        invitations.remove(at);
        Ok(secret)
    }

    /// It takes effect only once it is on disk.
    fn change(&self, edit: impl FnOnce(&mut Vec<Known>)) -> Result<()> {
        let mut known = locked(&self.known);
        let mut changed: Vec<Known> = known.iter().filter(|it| it.is_current()).cloned().collect();
        edit(&mut changed);
        self.home.write(FILE, &changed)?;
        *known = changed;
        Ok(())
    }
}

/// The register, as one of its devices sees it.
pub(super) struct Asking<'a> {
    pub(super) server: &'a Server,
    pub(super) id: String,
}

impl Devices for Asking<'_> {
    fn list(&self) -> Vec<Device> {
        let device = |known: &Known| Device {
            id: known.id(),
            user: known.user.clone(),
            added: jiff::tz::TimeZone::system().to_datetime(known.added).date(),
            is_own: known.id() == self.id,
        };
        locked(&self.server.devices.known).iter().filter(|known| known.is_current()).map(device).collect()
    }

    fn add(&self, User { name, role }: User) -> Result<Link> {
        if matches!(&role, Role::Tutor(classes) if classes.is_empty() || classes.iter().any(|it| it.trim().is_empty()))
        {
            return Err(fault!("request-no-classes").into());
        }
        let secret = self.server.devices.invite(Some(User { name: author(&name)?, role }))?;
        let address = format!("{}/#/device/{secret}", self.server.addresses.for_devices());
        let code = crate::output::qr::runs(&address).ok_or_else(|| fault!("request-failed"))?;
        Ok(Link { address, code, fingerprint: self.server.fingerprint.clone() })
    }

    /// Links that are not yet used end too, since that device may have made them.
    fn remove(&self, id: &str) -> Result<()> {
        locked(&self.server.devices.invitations).retain(|invitation| invitation.user.is_none());
        self.server.devices.change(|known| known.retain(|device| device.id() != id))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_link_works_once_and_for_ten_minutes() {
        let folder = tempfile::tempdir().unwrap();
        let register = Register::open(Home::at(folder.path())).unwrap();
        let after = |minutes| Timestamp::now() + SignedDuration::from_mins(minutes);
        let link = register.invite(None).unwrap();
        assert_eq!(register.join(&link, " ", after(0)).unwrap_err().1, "page-who-needed");
        let cookie = register.join(&link, "Office", after(9)).unwrap();
        assert_eq!(register.join(&link, "Office", after(9)).unwrap_err().1, "request-link-spent");
        let old = register.invite(None).unwrap();
        assert_eq!(register.join(&old, "Office", after(11)).unwrap_err().1, "request-link-spent");
        assert!(register.find(&link).is_none());
        assert_eq!(Register::open(Home::at(folder.path())).unwrap().find(&cookie).unwrap().1.name, "Office");
        assert!(!std::fs::read_to_string(folder.path().join(FILE)).unwrap().contains(&cookie));
    }
}

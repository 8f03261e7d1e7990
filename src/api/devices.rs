//! The devices that a server answers, as the office's screen has them.

use serde::Serialize;

use super::access::User;
use crate::diagnostic::Result;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Device {
    pub(crate) id: String,
    pub(crate) user: User,
    #[cfg_attr(test, ts(type = "string"))]
    pub(crate) added: jiff::civil::Date,
    /// It is the one that is asking.
    pub(crate) is_own: bool,
}

/// It adds one device, if it is used in time.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Link {
    pub(crate) address: String,
    /// The QR code's width, and the column, row and length of each run of dark squares.
    pub(crate) code: (usize, Vec<(usize, usize, usize)>),
    /// That of the server's certificate, if it has one.
    pub(crate) fingerprint: Option<String>,
}

pub(crate) trait Devices {
    fn list(&self) -> Vec<Device>;

    fn add(&self, user: User) -> Result<Link>;

    fn remove(&self, id: &str) -> Result<()>;
}

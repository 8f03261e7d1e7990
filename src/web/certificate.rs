//! The certificate for HTTPS: the school's own, or one that is made here and used again.

use std::path::Path;

use jiff::ToSpan;
use jiff::civil::Date;
use rcgen::{CertificateParams, DnType, ExtendedKeyUsagePurpose, IsCa, KeyPair, KeyUsagePurpose};
use rustls::ServerConfig;
use rustls::pki_types::pem::PemObject;
use rustls::pki_types::{CertificateDer, PrivateKeyDer};
use serde::{Deserialize, Serialize};

use super::Options;
use super::addresses::LOOPBACK;
use super::home::Home;
use crate::diagnostic::{Error, Place, Result};
use crate::input::lines::unreadable;

const FILE: &str = "certificate.json";
/// Apple's devices refuse one that lasts over 825 days. It also begins a day early, for a clock that is behind.
const DAYS_VALID: i32 = 820;
/// One that has fewer left is made again at the next start.
const DAYS_TO_SPARE: i32 = 60;

pub(super) struct Certificate {
    pub(super) config: ServerConfig,
    /// SHA-256, as a browser shows it.
    pub(super) fingerprint: String,
}

#[derive(Serialize, Deserialize)]
struct Made {
    names: Vec<String>,
    last_day: Date,
    /// Both are PEM.
    certificate: String,
    key: String,
}

fn unusable(reason: impl ToString) -> Error {
    fault!("serve-certificate", reason = reason.to_string()).option("--cert FILE").into()
}

fn make(names: &[String], today: Date) -> Result<Made, rcgen::Error> {
    let at = |day: Date| rcgen::date_time_ymd(day.year().into(), day.month() as u8, day.day() as u8);
    let last_day = today.saturating_add(DAYS_VALID.days());
    let mut all: Vec<String> = names.iter().cloned().chain(LOOPBACK.map(String::from)).collect();
    all.sort_unstable();
    all.dedup();
    let mut params = CertificateParams::new(all)?;
    (params.not_before, params.not_after) = (at(today.saturating_sub(1.day())), at(last_day));
    params.distinguished_name.push(DnType::CommonName, "homeroom");
    params.is_ca = IsCa::ExplicitNoCa;
    params.key_usages = vec![KeyUsagePurpose::DigitalSignature];
    params.extended_key_usages = vec![ExtendedKeyUsagePurpose::ServerAuth];
    let key = KeyPair::generate()?;
    Ok(Made { names: names.into(), last_day, certificate: params.self_signed(&key)?.pem(), key: key.serialize_pem() })
}

fn own(names: &[String], home: &Home) -> Result<Made> {
    let today = jiff::ZonedDateTime::now().date();
    let still_does = |made: &Made| {
        names.iter().all(|name| made.names.contains(name)) && (made.last_day - today).get_days() > DAYS_TO_SPARE
    };
    if let Some(made) = home.read(FILE)?.filter(still_does) {
        return Ok(made);
    }
    let made = make(names, today).map_err(unusable)?;
    home.write(FILE, &made).map(|()| made)
}

pub(super) fn find(options: &Options, names: &[String], home: &Home) -> Result<Certificate> {
    let read = |path: &Path| std::fs::read(path).map_err(|error| unreadable(&Place::path(path), &error));
    let (chain, key) = match &options.certificate {
        Some((certificate, key)) => (read(certificate)?, read(key)?),
        None => own(names, home).map(|made| (made.certificate.into_bytes(), made.key.into_bytes()))?,
    };
    let chain = CertificateDer::pem_slice_iter(&chain).collect::<Result<Vec<_>, _>>().map_err(unusable)?;
    let digest = ring::digest::digest(&ring::digest::SHA256, chain.first().map_or(&[], |own| own));
    let fingerprint = digest.as_ref().iter().map(|byte| format!("{byte:02X}")).collect::<Vec<_>>().join(":");
    let key = PrivateKeyDer::from_pem_slice(&key).map_err(unusable)?;
    #[allow(deprecated, reason = "the provider that rustls prefers needs more than a C compiler to build")]
    let builder = ServerConfig::builder_with_provider(rustls::crypto::ring::default_provider().into());
    let builder = builder.with_safe_default_protocol_versions().map_err(unusable)?;
    let config = builder.with_no_client_auth().with_single_cert(chain, key).map_err(unusable)?;
    Ok(Certificate { config, fingerprint })
}

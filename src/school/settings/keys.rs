//! The keys and tables that a settings file may have. The commands know them as their flags and their names.

use super::Settings;
use crate::diagnostic::Notes;
use crate::typed::quoted;

impl Settings {
    pub(crate) const KEYS: &str = "\
        absence-run absent assume-class assume-date bank by-class cautions class class-level closed column count \
        date-order deal details encoding every export force format from full-marks hide-options ignore-roll \
        keep-going keep-order language late-after letters level mark max min-days month names numerals on out-dir \
        output persistent-absence pupil questions remedial-window repeated-remedial roster school secret settled \
        severe-absence sheet shuffle ssid strict time-zone topic until week weekdays written year-start";
    pub(crate) const TABLES: &str =
        "actions bank cards circle messages puzzles questions register roll-call roster scan term wifi";

    /// A key that is misspelt would otherwise be passed over in silence.
    pub(crate) fn note_unknown(&self, notes: &mut Notes) {
        let tables: Vec<&str> = Self::TABLES.split(' ').collect();
        for setting in &self.all {
            if !setting.table.is_empty() && !tables.contains(&setting.table.as_str()) {
                notes.warn(fault!("setting-table", table = quoted(&setting.table), tables).at(setting.place.clone()));
            } else if !Self::KEYS.split(' ').any(|key| key == setting.key) {
                notes.warn(fault!("setting-unknown", key = quoted(&setting.key)).at(setting.place.clone()));
            }
        }
    }
}

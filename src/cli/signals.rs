//! Makes Ctrl-C, or a terminal that is closed, wait until staged files have been put in place or removed.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use signal_hook::consts::TERM_SIGNALS;
use signal_hook::flag;

#[cfg(unix)]
const HANG_UP: &[i32] = &[signal_hook::consts::SIGHUP];
#[cfg(not(unix))]
const HANG_UP: &[i32] = &[];

/// The signals act as usual again once this is dropped.
pub(super) struct HeldSignals {
    any_came: Arc<AtomicBool>,
    are_released: Arc<AtomicBool>,
}

impl HeldSignals {
    pub(super) fn new() -> Self {
        let held = Self { any_came: Arc::default(), are_released: Arc::default() };
        for &signal in TERM_SIGNALS.iter().chain(HANG_UP) {
            // A signal that cannot be held is no reason not to save.
            let _ = flag::register_conditional_default(signal, held.are_released.clone());
            let _ = flag::register(signal, held.any_came.clone());
        }
        held
    }

    pub(super) fn any_came(&self) -> bool {
        self.any_came.load(Ordering::Relaxed)
    }
}

impl Drop for HeldSignals {
    fn drop(&mut self) {
        self.are_released.store(true, Ordering::Relaxed);
    }
}

//! Ctrl-C. The first asks the command to stop after a whole record, and a second ends it at once.

use std::sync::atomic::{AtomicBool, Ordering};

use crate::exit::INTERRUPTED;

static IS_REQUESTED: AtomicBool = AtomicBool::new(false);

/// From now on the command must poll [`is_requested`].
pub fn catch() {
    // Without a handler, Ctrl-C still ends the process, only less tidily.
    let _ = ctrlc::set_handler(|| {
        if IS_REQUESTED.swap(true, Ordering::SeqCst) {
            std::process::exit(INTERRUPTED.into());
        }
    });
}

pub fn is_requested() -> bool {
    IS_REQUESTED.load(Ordering::SeqCst)
}

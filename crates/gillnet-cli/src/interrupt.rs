//! Ctrl-C, or a request to terminate. The first asks the command to stop after a whole record, and a
//! second ends it at once.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, LazyLock};

use signal_hook::consts::{SIGINT, SIGTERM};
use signal_hook::flag;

use crate::exit::INTERRUPTED;

static IS_REQUESTED: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);

/// From now on the command must poll [`is_requested`].
pub fn catch() {
    for signal in [SIGINT, SIGTERM] {
        // Without a handler the signal still ends the process, only less tidily.
        let _ = flag::register_conditional_shutdown(signal, INTERRUPTED.into(), Arc::clone(&IS_REQUESTED));
        let _ = flag::register(signal, Arc::clone(&IS_REQUESTED));
    }
}

pub fn is_requested() -> bool {
    IS_REQUESTED.load(Ordering::SeqCst)
}

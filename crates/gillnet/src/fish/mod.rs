//! Fish searches beyond the ordinary steps.

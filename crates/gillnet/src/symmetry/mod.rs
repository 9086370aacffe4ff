//! A puzzle's hidden symmetry.

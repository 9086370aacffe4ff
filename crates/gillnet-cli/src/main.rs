//! The `gillnet` command.

fn main() {}

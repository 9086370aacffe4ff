//! How often techniques occur in a collection.

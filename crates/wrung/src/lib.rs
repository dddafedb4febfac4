//! WRUNG.

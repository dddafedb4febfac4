//! DreamKatz.

//! Cooperate.

//! A bot that plays Walris.

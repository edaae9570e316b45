//! Compares states field by field.

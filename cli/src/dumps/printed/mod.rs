//! What a program prints: its states, among lines of its log.

pub mod marks;
#[cfg(any(feature = "standalone", test))]
pub mod output;
pub mod records;
pub mod tail;
#[cfg(test)]
mod tests;

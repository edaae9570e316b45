//! The suites as a test, linked as their program is.

include!("main.rs");

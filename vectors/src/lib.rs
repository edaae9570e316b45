//! The golden vectors of samebits, embedded, and their file format.

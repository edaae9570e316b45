//! samebits for C, C++ and C#.

//! The program, run as its users run it.

mod classic;
mod deduce;
mod faults;
mod files;
mod fill;
mod flags;
mod handouts;
mod hunt;
mod leaks;
mod lessons;
mod make;
mod released;
mod report;
mod saves;
mod signs;
mod solve;
mod support;
mod words;

//! The program, run as its users run it.

mod classic;
mod files;
mod make;
mod support;

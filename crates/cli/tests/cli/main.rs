//! The program, run as its users run it.

mod classic;
mod files;
mod flags;
mod hunt;
mod make;
mod saves;
mod solve;
mod support;

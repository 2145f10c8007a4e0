//! The `crosshunt` program. It is all in the library, so that the Python package can carry it too.

fn main() -> std::process::ExitCode {
    crosshunt::run(std::env::args_os().collect()).into()
}

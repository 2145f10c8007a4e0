//! Builds a day's board and sets its par.

use criterion::Criterion;
use crosshunt_core::{Game, Rules};

fn main() {
    let mut days = (20_000..23_650).cycle();
    let mut criterion = Criterion::default().configure_from_args();
    criterion.bench_function("daily with par", |bencher| {
        bencher.iter(|| Game::new(crosshunt_maker::daily(days.next().unwrap_or_default()), Rules::Hunt));
    });
    criterion.final_summary();
}

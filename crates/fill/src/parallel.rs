//! Does jobs on several threads, with the result that one thread would give.

use std::ops::ControlFlow;
use std::sync::OnceLock;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;
use std::thread;

pub(crate) fn map<Item: Sync, Output: Send + Sync>(
    items: &[Item],
    threads: usize,
    job: impl Fn(&Item) -> Output + Sync,
) -> Vec<Output> {
    until(items, threads, job, |_| false, || ControlFlow::Continue(()))
}

/// The results for the items in order, up to the first that `is_last`. The calling thread asks `watch` after each
/// job of its own, and if that breaks no more are begun.
pub(crate) fn until<Item: Sync, Output: Send + Sync>(
    items: &[Item],
    threads: usize,
    job: impl Fn(&Item) -> Output + Sync,
    is_last: impl Fn(&Output) -> bool + Sync,
    mut watch: impl FnMut() -> ControlFlow<()>,
) -> Vec<Output> {
    let outputs: Vec<_> = items.iter().map(|_| OnceLock::new()).collect();
    let (next, end) = (AtomicUsize::new(0), AtomicUsize::new(items.len()));
    let work = |watch: &mut dyn FnMut() -> ControlFlow<()>| {
        while let Some(index) = Some(next.fetch_add(1, Relaxed)).filter(|&index| index < end.load(Relaxed)) {
            if is_last(outputs[index].get_or_init(|| job(&items[index]))) || watch().is_break() {
                end.fetch_min(index + 1, Relaxed);
            }
        }
    };
    thread::scope(|scope| {
        for _ in 1..threads.min(items.len()) {
            // If the system has no thread to give, this one does the work.
            let _ = thread::Builder::new().spawn_scoped(scope, || work(&mut || ControlFlow::Continue(())));
        }
        work(&mut watch);
    });
    outputs.into_iter().take(end.into_inner()).filter_map(OnceLock::into_inner).collect()
}

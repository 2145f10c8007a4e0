//! Does jobs on several threads, with the result that one thread would give.

use std::num::NonZero;
use std::ops::ControlFlow;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Mutex, OnceLock, PoisonError};
use std::thread;

/// As many threads as the user allows, or else one for each core.
pub fn thread_count(limit: Option<NonZero<usize>>) -> usize {
    limit.or_else(|| thread::available_parallelism().ok()).map_or(1, NonZero::get)
}

pub fn map<Items, Output: Send + Sync>(
    items: Items,
    threads: usize,
    job: impl Fn(Items::Item) -> Output + Sync,
) -> Vec<Output>
where
    Items: IntoIterator<IntoIter: ExactSizeIterator + Send>,
{
    until(items, threads, job, |_| false, || ControlFlow::Continue(()))
}

/// The results for the items in order, up to the first that `is_last`. The calling thread asks `watch` after each
/// job of its own, and if that breaks no more are begun.
pub fn until<Items, Output: Send + Sync>(
    items: Items,
    threads: usize,
    job: impl Fn(Items::Item) -> Output + Sync,
    is_last: impl Fn(&Output) -> bool + Sync,
    mut watch: impl FnMut() -> ControlFlow<()>,
) -> Vec<Output>
where
    Items: IntoIterator<IntoIter: ExactSizeIterator + Send>,
{
    let items = items.into_iter();
    let outputs: Vec<_> = (0..items.len()).map(|_| OnceLock::new()).collect();
    let (queue, end) = (Mutex::new(items.enumerate()), AtomicUsize::new(outputs.len()));
    // A function of its own, so that the lock is released before the job starts.
    let next = || queue.lock().unwrap_or_else(PoisonError::into_inner).next();
    let work = |watch: &mut dyn FnMut() -> ControlFlow<()>| {
        while let Some((index, item)) = next().filter(|(index, _)| *index < end.load(Relaxed)) {
            if is_last(outputs[index].get_or_init(|| job(item))) || watch().is_break() {
                end.fetch_min(index + 1, Relaxed);
            }
        }
    };
    thread::scope(|scope| {
        for _ in 1..threads.min(outputs.len()) {
            // If the system has no thread to give, this one does the work.
            let _ = thread::Builder::new().spawn_scoped(scope, || work(&mut || ControlFlow::Continue(())));
        }
        work(&mut watch);
    });
    outputs.into_iter().take(end.into_inner()).filter_map(OnceLock::into_inner).collect()
}

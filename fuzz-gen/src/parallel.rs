//! Works on many items at once and hands the results over in order, in bounded memory.

use std::ops::ControlFlow;
use std::sync::{Mutex, mpsc};
use std::thread;

/// How far each thread may run ahead of the oldest unfinished item.
const ITEMS_AHEAD: usize = 64;

/// Calls `work` on every item, on `jobs` threads, and `take` on each result in the items' order
/// until it breaks. `items` may be endless.
pub fn in_order<T, R: Send, B>(
    items: impl Iterator<Item = T> + Send,
    jobs: usize,
    work: impl Fn(T) -> R + Sync,
    take: impl FnMut(R) -> ControlFlow<B>,
) -> ControlFlow<B> {
    if jobs <= 1 {
        return items.map(work).try_for_each(take);
    }
    let (items, work) = (&Mutex::new(items.fuse()), &work);
    thread::scope(|scope| {
        let (queue, promised) = mpsc::sync_channel(jobs * ITEMS_AHEAD);
        for queue in std::iter::repeat_n(queue, jobs) {
            // An item's place in the queue is taken under the lock, which keeps the order.
            let claim = move || {
                let mut items = items.lock().ok()?;
                let (item, (fulfil, promise)) = (items.next()?, mpsc::sync_channel(1));
                queue.send(promise).ok().map(|()| (item, fulfil))
            };
            scope.spawn(move || {
                std::iter::from_fn(claim)
                    .try_for_each(|(item, fulfil)| fulfil.send(work(item)).ok())
            });
        }
        promised.into_iter().map_while(|promise| promise.recv().ok()).try_for_each(take)
    })
}

/// The results of `work` on every item, in order.
pub fn map_in_order<T, R: Send>(
    items: impl Iterator<Item = T> + Send,
    jobs: usize,
    work: impl Fn(T) -> R + Sync,
) -> Vec<R> {
    let mut results = Vec::new();
    let _: ControlFlow<()> = in_order(items, jobs, work, |result| {
        results.push(result);
        ControlFlow::Continue(())
    });
    results
}

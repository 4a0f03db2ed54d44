//! Work on every core, with the results taken in order.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::sync::mpsc;
use std::thread;

use super::process::Cancel;

/// Runs `work` on each item on up to `threads` threads, and passes the results to `take` in the
/// items' order. Stops when `take` returns false or an error, and cancels the work under way.
pub fn for_each<T: Sync, R: Send, E>(
    items: &[T],
    threads: usize,
    work: impl Fn(&T, Cancel) -> R + Sync,
    mut take: impl FnMut(R) -> Result<bool, E>,
) -> Result<(), E> {
    if threads == 1 {
        // With one thread, an item is started only after `take` has asked for more.
        for item in items {
            if !take(work(item, &|| false))? {
                break;
            }
        }
        return Ok(());
    }
    let next = AtomicUsize::new(0);
    let is_over = AtomicBool::new(false);
    let cancel = || is_over.load(Ordering::Relaxed);
    let (sender, results) = mpsc::channel();
    thread::scope(|scope| {
        for sender in vec![sender; threads.min(items.len())] {
            let next = &next;
            let work = &work;
            let cancel = &cancel;
            scope.spawn(move || {
                loop {
                    let index = next.fetch_add(1, Ordering::Relaxed);
                    let Some(item) = items.get(index) else { return };
                    if cancel() {
                        return;
                    }
                    sender.send((index, work(item, cancel))).ok();
                }
            });
        }
        // Results that arrived before their turn, by index.
        let mut early = BTreeMap::new();
        let mut outcome = Ok(true);
        for index in 0..items.len() {
            while !early.contains_key(&index) {
                let Ok((other, result)) = results.recv() else { return Ok(()) };
                early.insert(other, result);
            }
            outcome = early.remove(&index).map_or(Ok(false), &mut take);
            if !matches!(outcome, Ok(true)) {
                break;
            }
        }
        is_over.store(true, Ordering::Relaxed);
        outcome.map(drop)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn results_come_in_order_and_the_rest_are_cancelled() {
        let items: Vec<usize> = (0..100).collect();
        let work = |&item: &usize, cancel: Cancel| {
            while item > 40 && !cancel() {
                thread::yield_now();
            }
            item
        };
        let mut taken = Vec::new();
        let take = |item| {
            taken.push(item);
            Ok(item < 40)
        };
        assert_eq!(for_each(&items, 5, work, take), Ok::<_, ()>(()));
        assert_eq!(taken, items[..=40]);
    }
}

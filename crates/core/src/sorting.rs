//! A stable sort for short lists, in the code that a browser fetches before its first game.
//!
//! The standard library's is compiled anew for each list and key, at some 4 KB a time. This one is compiled once.

use std::cmp::Ordering;

pub fn sort_by_key<T, Key: Ord>(items: &mut Vec<T>, key: impl FnMut(&T) -> Key) {
    let keys: Vec<Key> = items.iter().map(key).collect();
    let order = order_of(keys.len(), &|a, b| keys[a].cmp(&keys[b]));
    let mut unsorted: Vec<_> = items.drain(..).map(Some).collect();
    items.extend(order.into_iter().filter_map(|index| unsorted[index].take()));
}

#[inline(never)]
fn order_of(count: usize, compare: &dyn Fn(usize, usize) -> Ordering) -> Vec<usize> {
    let mut order: Vec<usize> = (0..count).collect();
    order.sort_by(|&a, &b| compare(a, b));
    order
}

//! The filler, seen from outside. Every fill is checked by `support`, which has none of the search's code.

mod brute_force;
mod building;
mod dictionaries;
mod filling;
mod support;

//! The filler, seen from outside. Every fill is checked by `support`, which has none of the search's code.

mod brute_force;
mod building;
mod dictionaries;
mod editing;
mod filling;
mod forms;
mod own_words;
mod report;
mod support;

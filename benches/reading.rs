//! Times each reader on a usual file and on one ten times as long.

use std::hint::black_box;

use criterion::{Criterion, criterion_group, criterion_main};
use walris_core::{Config, text};

fn compare<T>(
    criterion: &mut Criterion,
    name: &str,
    text: fn(usize) -> String,
    read: fn(&str) -> T,
) {
    for times in [1, 10] {
        let text = text(times);
        let id = format!("reading/{name}/{}B", text.len());
        criterion.bench_function(&id, |bencher| bencher.iter(|| read(black_box(&text))));
    }
}

/// A file with a fixed number of values can only grow by its comments.
fn commented(data: &str, times: usize) -> String {
    "# a note about the values below\n".repeat(4 * times) + data
}

fn reading(criterion: &mut Criterion) {
    compare(criterion, "config", |n| commented("10 25 12 20 1", n), text::read_config);
    compare(criterion, "keys", |n| commented("wsqadikujl=phrm", n), text::read_keys);
    let read_shapes = |text: &str| text::read_shapes(text, Config::default());
    compare(criterion, "shapes", |n| "0 0  1 0  2 0  2 1\n".repeat(20 * n), read_shapes);
    compare(criterion, "demo", |n| "25 2\n".repeat(2000 * n), text::read_script);
    compare(criterion, "bad demo", |n| "0 99 ".repeat(2000 * n), text::read_script);
    compare(criterion, "scores", |n| "1. Ann Lee 120\n".repeat(10 * n), text::read_scores);
}

criterion_group!(benches, reading);
criterion_main!(benches);

//! Markdown tables, printed a row at a time so that a slow suite shows its progress.

use std::time::Duration;

use crate::rival::Rival;

/// A table whose first column is text and whose others are figures.
pub(crate) struct Table<'a> {
    columns: usize,
    /// Adds its own cells to each row.
    rival: Option<&'a Rival>,
}

impl<'a> Table<'a> {
    pub(crate) fn start(
        title: &str,
        headings: &[impl AsRef<str>],
        rival: Option<&'a Rival>,
    ) -> Self {
        let mut all = Vec::from_iter(headings.iter().map(AsRef::as_ref));
        all.extend(rival.into_iter().flat_map(|_| Rival::HEADINGS));
        println!("\n### {title}\n");
        println!("| {} |", all.join(" | "));
        println!("|---|{}", "--:|".repeat(all.len() - 1));
        Self { columns: headings.len(), rival }
    }

    /// Prints the row of all that has run since the last.
    pub(crate) fn row(&self, cells: &[String]) {
        let mut all = cells.to_vec();
        all.resize(self.columns, String::new());
        all.extend(self.rival.into_iter().flat_map(Rival::take_cells));
        println!("| {} |", all.join(" | "));
    }
}

pub(crate) fn time(time: Duration) -> String {
    match time.as_secs_f64() {
        seconds @ 1.0.. => format!("{} s", figure(seconds)),
        seconds => format!("{} ms", figure(seconds * 1e3)),
    }
}

pub(crate) fn memory(bytes: u64) -> String {
    format!("{} MB", figure(bytes as f64 / 1e6))
}

pub(crate) fn ratio(time: Duration, to: Duration) -> String {
    format!("{}x", figure(time.div_duration_f64(to)))
}

/// Two significant digits, or all before the point: the measurements are no more exact.
fn figure(value: f64) -> String {
    match value {
        10.0.. => format!("{value:.0}"),
        1.0.. => format!("{value:.1}"),
        _ => format!("{value:.2}"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn figures_have_a_fitting_unit_and_precision() {
        let times = [420, 1_340, 386_400, 14_200_000].map(Duration::from_micros);
        assert_eq!(times.map(time), ["0.42 ms", "1.3 ms", "386 ms", "14 s"]);
        assert_eq!(memory(2_460_000), "2.5 MB");
        assert_eq!(ratio(times[2], times[0]), "920x");
    }
}

//! The results, as a Markdown table.

use std::fmt;

use crate::jobs::Target;

pub const HEADER: &str = "\
| Job | Items | Gillnet | Rival | Its time | Ratio | Target | Met |
|---|--:|--:|---|--:|---|---|---|";

pub struct Row {
    pub title: &'static str,
    pub items: usize,
    pub cost: Cost,
}

/// Times are for one item.
pub enum Cost {
    Alone { milliseconds: f64 },
    Compared { milliseconds: f64, rival: String, rival_milliseconds: f64, target: Option<Target> },
    Memory { megabytes: f64, limit: u64 },
}

impl fmt::Display for Row {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "| {} | {} | ", self.title, self.items)?;
        match self.cost {
            Cost::Alone { milliseconds } => write!(f, "{} | | | | | |", time(milliseconds)),
            Cost::Memory { megabytes, limit } => {
                let met = verdict(megabytes < limit as f64);
                write!(f, "{} MB | | | | under {limit} MB | {met} |", rounded(megabytes))
            }
            Cost::Compared { milliseconds: own, ref rival, rival_milliseconds: theirs, target } => {
                write!(f, "{} | {rival} | {} | ", time(own), time(theirs))?;
                let (speed, share) = (theirs / own, own / theirs);
                match target {
                    None => write!(f, "{}× as fast | | |", rounded(speed)),
                    Some(Target::Speed(least)) => {
                        let met = verdict(speed >= least);
                        write!(f, "{}× as fast | at least {least}× | {met} |", rounded(speed))
                    }
                    Some(Target::Time(most)) => {
                        let met = verdict(share <= most);
                        write!(f, "{}× the time | at most {most}× | {met} |", rounded(share))
                    }
                }
            }
        }
    }
}

fn verdict(is_met: bool) -> &'static str {
    if is_met { "yes" } else { "**no**" }
}

fn time(milliseconds: f64) -> String {
    match milliseconds {
        ..1.0 => format!("{} µs", rounded(milliseconds * 1000.0)),
        1000.0.. => format!("{} s", rounded(milliseconds / 1000.0)),
        _ => format!("{} ms", rounded(milliseconds)),
    }
}

/// Three significant digits, or all those before the point.
fn rounded(value: f64) -> String {
    let decimals = (2.0 - value.log10().floor()).clamp(0.0, 6.0) as usize;
    format!("{value:.decimals$}")
}

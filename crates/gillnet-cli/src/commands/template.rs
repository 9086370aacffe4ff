//! The `--format` of `gillnet rate`, which is serate's.

use std::fmt::Display;
use std::time::Duration;

use gillnet::rating::Rating;

use crate::batch::Record;
use crate::input::Entry;

pub const HELP: &str = "\
The layout of each line, as in serate:
  %r %p %d  ER, EP and ED          %g  the input line, unchanged
  %R %P %D  their techniques       %i  the grid in 81 characters
  %L        the level              %m  the candidates in 729 characters
  %n        the puzzle's number    %e  the time that it took
  %t %l %%  a tab, a new line and a percent sign";

/// Writes `template` with its specifiers filled in. As in serate, an unknown one gives just `%`.
pub fn write(template: &str, entry: &Entry, rating: &Rating, record: &mut Record<'_>) {
    let position = entry.game.position();
    let mut rest = template;
    while let Some((literal, after)) = rest.split_once('%') {
        let mut symbols = after.chars();
        let value: &dyn Display = match symbols.next() {
            Some('r') => &rating.er,
            Some('p') => &rating.ep,
            Some('d') => &rating.ed,
            Some('R') => or_dash(&rating.er_technique),
            Some('P') => or_dash(&rating.ep_technique),
            Some('D') => or_dash(&rating.ed_technique),
            Some('L') => or_dash(&rating.level),
            Some('g') => &entry.text.clone().unwrap_or_else(|| entry.game.puzzle().to_string()),
            Some('i') => &position.to_line(),
            Some('m') => &position.to_candidate_line(),
            Some('n') => &record.number(),
            Some('e') => &elapsed(record.elapsed()),
            Some('t') => &'\t',
            Some('l') => &'\n',
            _ => &'%',
        };
        write!(record, "{literal}{value}");
        rest = symbols.as_str();
    }
    write!(record, "{rest}");
}

fn or_dash<T: Display>(value: &Option<T>) -> &dyn Display {
    value.as_ref().map_or(&'-' as &dyn Display, |value| value)
}

fn elapsed(time: Duration) -> String {
    let (seconds, minutes, hours) = (time.as_secs(), time.as_secs() / 60, time.as_secs() / 3600);
    match seconds {
        ..60 => format!("{seconds}.{:02}s", time.subsec_millis() / 10),
        60..3600 => format!("{minutes}m{:02}s", seconds % 60),
        3600..86_400 => format!("{hours}h{:02}m", minutes % 60),
        _ => format!("{}d{:02}h", hours / 24, hours % 24),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn elapsed_time_uses_two_units() {
        let written = [3_070, 125_000, 3_720_000, 97_200_000].map(|ms| elapsed(Duration::from_millis(ms)));
        assert_eq!(written, ["3.07s", "2m05s", "1h02m", "1d03h"]);
    }
}

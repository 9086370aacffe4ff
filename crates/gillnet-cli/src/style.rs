//! Colour, and small pieces of layout.

use std::fmt::{self, Display};

use anstyle::{AnsiColor, Style};

/// Styles text by its role, or leaves it plain.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Palette {
    is_coloured: bool,
}

impl Palette {
    pub const PLAIN: Self = Self { is_coloured: false };
    pub const COLOURED: Self = Self { is_coloured: true };

    /// Coloured on a terminal, unless the environment says otherwise.
    pub fn for_stdout() -> Self {
        let choice = anstream::AutoStream::choice(&std::io::stdout());
        Self { is_coloured: choice != anstream::ColorChoice::Never }
    }

    pub fn strong<T>(self, text: T) -> Styled<T> {
        self.paint(Style::new().bold(), text)
    }

    pub fn faint<T>(self, text: T) -> Styled<T> {
        self.paint(Style::new().dimmed(), text)
    }

    pub fn technique<T>(self, text: T) -> Styled<T> {
        self.paint(AnsiColor::Cyan.on_default().bold(), text)
    }

    pub fn good<T>(self, text: T) -> Styled<T> {
        self.paint(AnsiColor::Green.on_default(), text)
    }

    pub fn caution<T>(self, text: T) -> Styled<T> {
        self.paint(AnsiColor::Yellow.on_default().bold(), text)
    }

    pub fn bad<T>(self, text: T) -> Styled<T> {
        self.paint(AnsiColor::Red.on_default().bold(), text)
    }

    fn paint<T>(self, style: Style, text: T) -> Styled<T> {
        Styled { style: if self.is_coloured { style } else { Style::new() }, text }
    }
}

/// Text in a style. A width in the format string pads the text alone.
pub struct Styled<T> {
    style: Style,
    text: T,
}

impl<T: Display> Display for Styled<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.style)?;
        self.text.fmt(f)?;
        write!(f, "{:#}", self.style)
    }
}

/// "1 step" or "2 steps".
pub fn counted<N: Display + PartialEq + From<u8>>(count: N, noun: &str) -> String {
    format!("{count} {noun}{}", if count == N::from(1) { "" } else { "s" })
}

/// Text from outside, made safe for one line of a terminal.
pub fn one_line(text: &str) -> String {
    text.replace(char::is_control, " ")
}

//! Colours. They only repeat what shapes, dashes and hatching already say.

/// The colours of a diagram.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Theme {
    /// Dark on white, which also suits print.
    #[default]
    Light,
    /// Light on dark.
    Dark,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Hue {
    Blue,
    Amber,
    Green,
    Red,
    Violet,
    Teal,
    Grey,
}

pub(super) struct Palette {
    pub paper: &'static str,
    pub ink: &'static str,
    /// Digits that are not clues.
    pub entry: &'static str,
    pub candidate: &'static str,
    /// Candidates that the argument does not concern.
    pub faint: &'static str,
    /// The lines between cells.
    pub rule: &'static str,
    /// For each hue, a colour that stands out from the paper and one that ink stands out from.
    hues: [[&'static str; 2]; 7],
}

impl Palette {
    pub fn strong(&self, hue: Hue) -> &'static str {
        self.hues[hue as usize][0]
    }

    pub fn pale(&self, hue: Hue) -> &'static str {
        self.hues[hue as usize][1]
    }
}

impl Theme {
    pub(super) fn palette(self) -> &'static Palette {
        match self {
            Self::Light => &LIGHT,
            Self::Dark => &DARK,
        }
    }
}

const LIGHT: Palette = Palette {
    paper: "#fff",
    ink: "#17212b",
    entry: "#1f5f9e",
    candidate: "#3d4955",
    faint: "#8a95a1",
    rule: "#c3cad2",
    hues: [
        ["#1660b0", "#cfe3fa"],
        ["#a85c00", "#ffdf9e"],
        ["#0b7344", "#c5edd5"],
        ["#cc2418", "#ffdad5"],
        ["#7139b3", "#e4d4f8"],
        ["#00747e", "#c0ebee"],
        ["#56616d", "#e2e6ea"],
    ],
};

const DARK: Palette = Palette {
    paper: "#161d26",
    ink: "#eef2f6",
    entry: "#8cc0f5",
    candidate: "#c1cad4",
    faint: "#727f8d",
    rule: "#3a4552",
    hues: [
        ["#7db8fa", "#1d3f68"],
        ["#f5b94f", "#5c3f0a"],
        ["#62d69b", "#124a30"],
        ["#ff8578", "#641f19"],
        ["#c5a0f7", "#432a69"],
        ["#5ad0da", "#0c464c"],
        ["#a5b0bc", "#323c48"],
    ],
};

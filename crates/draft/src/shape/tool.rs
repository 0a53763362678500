//! How the editor offers each part of a shape.

use serde::Serialize;

use super::Part;

/// How a part is drawn and erased.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Handling {
    /// What a stroke gives it: each cell that is passed, in order and with any repeats; the two ends; the two cells
    /// at each edge; or cells, as for any brush.
    #[cfg_attr(feature = "typescript", tsify(type = "'path' | 'ends' | 'edges' | 'cells'"))]
    pub takes: &'static str,
    /// How to draw one.
    pub about: &'static str,
    /// The brush that erases it and nothing else.
    pub eraser: String,
}

impl Part {
    pub(crate) const fn label(self) -> &'static str {
        if matches!(self, Self::Flow) { "gravity" } else { self.name() }
    }

    pub(crate) fn handling(self) -> Handling {
        let (takes, about) = match self {
            Self::Flow => ("path", "Gravity: drag the way that pieces fall."),
            Self::Belt => ("path", "Belt: drag the way that it runs."),
            Self::Portal => ("ends", "Portal: choose the way in, then the way out."),
            Self::Fence => ("edges", "Fence: choose an edge between two cells."),
            Self::Source => ("cells", "Source: choose where new tiles enter."),
        };
        Handling { takes, about, eraser: format!("erase {}", self.name()) }
    }
}
